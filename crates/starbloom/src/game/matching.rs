//! Finds the shapes on a grid, and the special that each earns.

use super::{Cell, CellSet, Color, Grid, Special};

/// Lines of one colour that cross one another.
pub(super) struct Match {
    pub cells: CellSet,
    pub color: Color,
    /// The special it makes, and where.
    pub makes: Option<(Special, Cell)>,
}

/// A special appears under the player's finger when `swapped` is part of its match.
pub(super) fn find_matches(grid: &Grid, swapped: CellSet) -> Vec<Match> {
    let mut matches = Vec::new();
    for (color, alike) in Color::ALL.into_iter().zip(grid.by_color()) {
        let (across, down) = (alike.runs(3, CellSet::ACROSS), alike.runs(3, CellSet::DOWN));
        let mut left = across | down;
        while let Some(start) = left.next() {
            let cells = joined(start, across, down);
            left = left - cells;
            let makes = earned(cells & across, cells & down).and_then(|(special, heart)| {
                let place = (cells & swapped).next().or_else(|| { heart }.nth(heart.size() / 2))?;
                Some((special, place))
            });
            matches.push(Match { cells, color, makes });
        }
    }
    matches
}

/// Grows along lines only, so two lines that merely lie side by side stay two matches.
fn joined(start: Cell, across: CellSet, down: CellSet) -> CellSet {
    let mut cells = CellSet::of(start);
    loop {
        let grown = ((cells & across).spread(CellSet::ACROSS) & across) | ((cells & down).spread(CellSet::DOWN) & down);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}

/// The best special in a shape, with the cells that earn it.
fn earned(across: CellSet, down: CellSet) -> Option<(Special, CellSet)> {
    [
        (Special::Prism, across.runs(5, CellSet::ACROSS) | down.runs(5, CellSet::DOWN)),
        (Special::Burst, across & down),
        (Special::Row, across.runs(4, CellSet::ACROSS)),
        (Special::Column, down.runs(4, CellSet::DOWN)),
    ]
    .into_iter()
    .find(|(_, cells)| !cells.is_empty())
}
