//! Works out everything that one match, swap or ability clears, as specials set each other off.

use super::matching::find_matches;
use super::{Activation, Blast, Cell, CellSet, Clearing, Color, Combination, Grid, Removed, Special};

/// What starts a clearing, besides any matches on the grid.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Gravity,
    /// The grid already shows the two charms exchanged.
    Swap {
        from: Cell,
        to: Cell,
    },
    Snip(Cell),
    Comet(Cell),
}

struct Chain {
    grid: Grid,
    clearing: Clearing,
    gone: CellSet,
    /// Specials whose power went into a combination, so they do not also go off alone.
    spent: CellSet,
}

pub(super) fn clearing(grid: &Grid, cause: Cause) -> Clearing {
    let mut chain = Chain { grid: *grid, clearing: Clearing::default(), gone: CellSet::EMPTY, spent: CellSet::EMPTY };
    let swapped = if let Cause::Swap { from, to } = cause { [from, to].into_iter().collect() } else { CellSet::EMPTY };
    for found in find_matches(grid, swapped) {
        chain.recognise(found.cells);
        chain.clearing.makes.extend(found.makes.map(|(special, cell)| (cell, found.color, special)));
    }
    match cause {
        Cause::Gravity => {}
        Cause::Swap { from, to } => chain.swap(from, to),
        Cause::Snip(cell) => chain.recognise(CellSet::of(cell)),
        Cause::Comet(cell) => {
            chain.recognise(CellSet::of(cell));
            chain.beams(cell, &[0], &[0]);
        }
    }
    chain.set_off_specials();
    chain.clearing
}

impl Chain {
    fn recognise(&mut self, cells: CellSet) {
        self.clearing.recognised |= cells;
        self.remove(cells, None);
    }

    fn remove(&mut self, cells: CellSet, by: Option<usize>) {
        self.clearing.removed.extend((cells - self.gone).map(|cell| Removed { cell, charm: self.grid[cell], by }));
        self.gone |= cells;
    }

    fn swap(&mut self, from: Cell, to: Cell) {
        let (dragged, other) = (self.grid[to], self.grid[from]);
        let combination = dragged.special.zip(other.special).map(|(a, b)| Combination::of(a, b));
        let pair = CellSet::of(from) | CellSet::of(to);
        self.clearing.combination = combination;
        if dragged.is_prism() != other.is_prism() {
            let (prism, partner) = if dragged.is_prism() { (to, other) } else { (from, dragged) };
            let alike = CellSet::matching(|cell| self.grid[cell].color == partner.color);
            for cell in alike {
                self.grid[cell].special = self.grid[cell].special.or(partner.special);
            }
            self.recognise(CellSet::of(prism));
            self.clearing.recognised |= alike;
            self.spent = CellSet::of(prism);
            return self.wave(prism, partner.color, 0);
        }
        let Some(combination) = combination else { return };
        self.recognise(pair);
        self.spent = pair;
        const WIDE: &[i32] = &[0, -1, 1];
        match combination {
            Combination::Horizon => self.beams(to, WIDE, &[]),
            Combination::Pillars => self.beams(to, &[], WIDE),
            Combination::Crossing => self.beams(to, &[0], &[0]),
            Combination::Tide => self.beams(to, WIDE, &[0]),
            Combination::Geyser => self.beams(to, &[0], WIDE),
            Combination::Nova => self.fire(Blast::Ring { radius: 2 }, to, dragged.color, 0),
            // One prism and another special was dealt with above, which leaves two prisms.
            _ => self.wave(to, None, 0),
        }
    }

    /// Beams along the rows and columns at these distances from a centre.
    fn beams(&mut self, centre: Cell, rows: &[i32], columns: &[i32]) {
        let color = self.grid[centre].color;
        for origin in rows.iter().filter_map(|offset| Cell::new(centre.row() + offset, centre.column())) {
            self.fire(Blast::RowBeam, origin, color, 0);
        }
        for origin in columns.iter().filter_map(|offset| Cell::new(centre.row(), centre.column() + offset)) {
            self.fire(Blast::ColumnBeam, origin, color, 0);
        }
    }

    /// Clears one colour, or with `None` everything.
    fn wave(&mut self, origin: Cell, color: Option<Color>, link: u32) {
        self.fire(Blast::PrismWave, origin, color, link);
    }

    fn fire(&mut self, blast: Blast, origin: Cell, color: Option<Color>, link: u32) {
        let reach = CellSet::matching(|cell| {
            let (rows, columns) = (cell.row().abs_diff(origin.row()), cell.column().abs_diff(origin.column()));
            match blast {
                Blast::RowBeam => rows == 0,
                Blast::ColumnBeam => columns == 0,
                Blast::Ring { radius } => rows.max(columns) <= radius,
                Blast::PrismWave => color.is_none() || self.grid[cell].color == color,
            }
        });
        self.remove(reach, Some(self.clearing.activations.len()));
        self.clearing.activations.push(Activation { blast, origin, color, reach, link });
    }

    /// `removed` is the queue: each special in it goes off once, and adds what it reaches.
    fn set_off_specials(&mut self) {
        let mut next = 0;
        while let Some(&Removed { cell, charm, by }) = self.clearing.removed.get(next) {
            next += 1;
            let link = by.map_or(0, |index| self.clearing.activations[index].link + 1);
            match charm.special.filter(|_| !self.spent.contains(cell)) {
                None => {}
                Some(Special::Row) => self.fire(Blast::RowBeam, cell, charm.color, link),
                Some(Special::Column) => self.fire(Blast::ColumnBeam, cell, charm.color, link),
                Some(Special::Burst) => self.fire(Blast::Ring { radius: 1 }, cell, charm.color, link),
                Some(Special::Prism) => {
                    let standing = (Cell::all() - self.gone).filter_map(|cell| self.grid[cell].color);
                    if let Some(color) = Color::commonest(standing) {
                        self.wave(cell, Some(color), link);
                    }
                }
            }
        }
    }
}
