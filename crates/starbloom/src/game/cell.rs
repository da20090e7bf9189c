use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

pub const ROWS: usize = 7;
pub const COLUMNS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change in row and in column.
    pub fn step(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

/// A place on the board. Row 0 is the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub const CENTRE: Self = Self { row: 3, column: 2 };

    pub fn new(row: i32, column: i32) -> Option<Self> {
        ((0..ROWS as i32).contains(&row) && (0..COLUMNS as i32).contains(&column))
            .then_some(Self { row: row as u8, column: column as u8 })
    }

    /// Reads `<row>,<column>`.
    pub fn parse(text: &str) -> Option<Self> {
        let (row, column) = text.split_once(',')?;
        Self::new(row.parse().ok()?, column.parse().ok()?)
    }

    /// In reading order.
    pub fn all() -> CellSet {
        CellSet::ALL
    }

    pub fn row(self) -> i32 {
        self.row.into()
    }

    pub fn column(self) -> i32 {
        self.column.into()
    }

    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let (rows, columns) = direction.step();
        Self::new(self.row() + rows, self.column() + columns)
    }

    /// Steps along rows and columns; neighbours are 1 apart.
    pub fn distance(self, other: Self) -> u32 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{},{}", self.row, self.column)
    }
}

/// Cells as bits, eight to a row. The two spare bits keep a run from wrapping into the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(u64);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    const ALL: Self = Self(0x003f_3f3f_3f3f_3f3f);
    pub(super) const ACROSS: u32 = 1;
    pub(super) const DOWN: u32 = 8;

    pub fn of(cell: Cell) -> Self {
        Self(1 << (cell.row * 8 + cell.column))
    }

    pub fn matching(test: impl Fn(Cell) -> bool) -> Self {
        Self::ALL.filter(|&cell| test(cell)).collect()
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & Self::of(cell)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The members that lie in a straight run of at least `length`, along `ACROSS` or `DOWN`.
    pub(super) fn runs(self, length: u32, stride: u32) -> Self {
        let starts = (1..length).fold(self.0, |starts, step| starts & self.0 >> (step * stride));
        Self((0..length).fold(0, |cells, step| cells | starts << (step * stride)))
    }

    /// The members and the cells next to them along a stride.
    pub(super) fn spread(self, stride: u32) -> Self {
        Self(self.0 | self.0 << stride | self.0 >> stride) & Self::ALL
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(Cell { row: bit / 8, column: bit % 8 })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
