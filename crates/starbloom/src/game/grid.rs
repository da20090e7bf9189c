use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Cell, CellSet, Charm, Color, Direction, ROWS};

/// One value for each cell, as rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerCell<T>(pub [[T; COLUMNS]; ROWS]);

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.row() as usize][cell.column() as usize]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.row() as usize][cell.column() as usize]
    }
}

/// The layers of blight under each charm.
pub type Blight = PerCell<u8>;

impl Blight {
    pub fn cells(&self) -> CellSet {
        CellSet::matching(|cell| self[cell] > 0)
    }
}

pub type Grid = PerCell<Charm>;

fn in_a_line(cells: CellSet) -> CellSet {
    cells.runs(3, CellSet::ACROSS) | cells.runs(3, CellSet::DOWN)
}

impl Grid {
    #[must_use]
    pub fn swapped(mut self, a: Cell, b: Cell) -> Self {
        (self[a], self[b]) = (self[b], self[a]);
        self
    }

    pub fn find(&self, id: u32) -> Option<Cell> {
        Cell::all().find(|&cell| self[cell].id == id)
    }

    /// Where each colour is, in the order of `Color::ALL`.
    pub fn by_color(&self) -> [CellSet; Color::ALL.len()] {
        let mut sets = [CellSet::EMPTY; Color::ALL.len()];
        for cell in Cell::all() {
            if let Some(color) = self[cell].color {
                sets[color as usize] |= CellSet::of(cell);
            }
        }
        sets
    }

    /// Every cell in a line of three or more alike.
    pub fn matched(&self) -> CellSet {
        self.by_color().into_iter().fold(CellSet::EMPTY, |all, cells| all | in_a_line(cells))
    }

    /// Every valid swap once, on a grid with no match.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let colors = self.by_color();
        let lines_up = move |charm: Charm, from: Cell, to: Cell| {
            charm.color.is_some_and(|color| {
                !in_a_line((colors[color as usize] - CellSet::of(from)) | CellSet::of(to)).is_empty()
            })
        };
        Cell::all()
            .flat_map(|a| [Direction::Right, Direction::Down].map(|way| Some((a, a.neighbour(way)?))))
            .flatten()
            .filter(move |&(a, b)| {
                let (first, second) = (self[a], self[b]);
                first.is_prism()
                    || second.is_prism()
                    || (first.special.is_some() && second.special.is_some())
                    || lines_up(first, a, b)
                    || lines_up(second, b, a)
            })
    }

    pub fn allows(&self, a: Cell, b: Cell) -> bool {
        self.moves().any(|swap| swap == (a.min(b), a.max(b)))
    }

    /// No match, and at least one move: how every turn begins and ends.
    pub fn is_settled(&self) -> bool {
        self.matched().is_empty() && self.moves().next().is_some()
    }
}
