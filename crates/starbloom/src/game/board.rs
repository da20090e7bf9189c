use serde::{Deserialize, Serialize};

use super::blast::{self, Cause};
use super::dice::Dice;
use super::{
    Ability, Blight, COLUMNS, Cascade, Cell, CellSet, Charm, Clearing, Color, Grid, ROWS, Special, Step, Turn,
};

const CHARM_POINTS: u32 = 20;
const BLIGHT_POINTS: u32 = 50;
const TOP_MULTIPLIER: u32 = 5;

fn making_points(special: Special) -> u32 {
    match special {
        Special::Row | Special::Column => 60,
        Special::Burst => 100,
        Special::Prism => 200,
    }
}

/// The board's rules. Deterministic: the same seed and moves give the same game everywhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardModel {
    seed: u32,
    colors: usize,
    turns: u32,
    next_id: u32,
    grid: Grid,
    blight: Blight,
}

impl BoardModel {
    /// Deals a board with no match and at least one move, from the first four to six colours.
    pub fn new(seed: u32, colors: usize, blight: Blight) -> Self {
        let mut board = Self::arranged(seed, colors, Grid::default(), blight);
        let mut dice = Dice::new(seed, 0);
        let mut redeal = Cell::all();
        while !redeal.is_empty() {
            for cell in redeal {
                let id = (cell.row() * COLUMNS as i32 + cell.column() + 1) as u32;
                board.grid[cell] = Charm::new(id, Color::ALL[dice.below(board.colors)], None);
            }
            redeal = board.grid.matched();
            if redeal.is_empty() && !board.grid.is_settled() {
                redeal = Cell::all();
            }
        }
        Self::arranged(seed, colors, board.grid, blight)
    }

    /// A board with its charms placed by the caller.
    pub fn arranged(seed: u32, colors: usize, grid: Grid, blight: Blight) -> Self {
        let next_id = Cell::all().map(|cell| grid[cell].id.saturating_add(1)).max().unwrap_or(1);
        Self { seed, colors: colors.clamp(4, Color::ALL.len()), turns: 0, next_id, grid, blight }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn blight(&self) -> &Blight {
        &self.blight
    }

    /// Swaps and abilities so far.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whether play could have led here, as far as the rules rely on it. For boards read from storage.
    pub(super) fn is_sound(&self) -> bool {
        let charm_is_sound = |cell| {
            let charm: Charm = self.grid[cell];
            charm.id < self.next_id
                && self.grid.find(charm.id) == Some(cell)
                && charm.is_prism() == charm.color.is_none()
        };
        (4..=Color::ALL.len()).contains(&self.colors)
            && self.next_id.max(self.turns) < 1 << 30
            && Cell::all().all(|cell| charm_is_sound(cell) && self.blight[cell] <= 2)
            && self.grid.is_settled()
    }

    /// Plays a swap to its end. `None`, with nothing changed, if it is not valid.
    pub fn swap(&mut self, from: Cell, to: Cell) -> Option<Turn> {
        let before = self.grid;
        if !before.allows(from, to) {
            return None;
        }
        self.grid = before.swapped(from, to);
        let mut steps = vec![Step::Swap { from, to }];
        steps.extend(self.resolve(Some(Cause::Swap { from, to })));
        Some(Turn { before, steps })
    }

    pub fn use_ability(&mut self, ability: Ability, target: Cell) -> Turn {
        let cause = match ability {
            Ability::Shears => Some(Cause::Snip(target)),
            Ability::Comet => Some(Cause::Comet(target)),
            Ability::Breeze => None,
        };
        Turn { before: self.grid, steps: self.resolve(cause) }
    }

    /// What a valid swap would clear before anything falls: all that a player can foresee for certain.
    pub fn foresee(&self, from: Cell, to: Cell) -> Clearing {
        blast::clearing(&self.grid.swapped(from, to), Cause::Swap { from, to })
    }

    /// Cascades until the board is still. With no cause, only reshuffles.
    fn resolve(&mut self, first_cause: Option<Cause>) -> Vec<Step> {
        self.turns += 1;
        let mut dice = Dice::new(self.seed, self.turns);
        let mut steps = Vec::new();
        let mut cause = first_cause;
        while let Some(clearing) = cause.map(|cause| blast::clearing(&self.grid, cause)) {
            steps.push(Step::Cascade(Box::new(self.cascade(clearing, steps.len() as u32 + 1, &mut dice))));
            cause = (!self.grid.matched().is_empty()).then_some(Cause::Gravity);
        }
        if first_cause.is_none() || !self.grid.is_settled() {
            self.reshuffle(&mut dice);
            steps.push(Step::Reshuffle(Box::new(self.grid)));
        }
        steps
    }

    fn mint(&mut self, color: Color, special: Option<Special>) -> Charm {
        self.next_id += 1;
        Charm::new(self.next_id - 1, color, special)
    }

    fn cascade(&mut self, clearing: Clearing, depth: u32, dice: &mut Dice) -> Cascade {
        let mut holes: CellSet = clearing.removed.iter().map(|removed| removed.cell).collect();
        let cleansed = holes & self.blight.cells();
        cleansed.for_each(|cell| self.blight[cell] -= 1);
        let mut points = holes.size() as u32 * CHARM_POINTS * depth.min(TOP_MULTIPLIER);
        points += cleansed.size() as u32 * BLIGHT_POINTS;
        let mut born = Vec::new();
        for &(cell, color, special) in &clearing.makes {
            self.grid[cell] = self.mint(color, Some(special));
            born.push((cell, self.grid[cell]));
            holes = holes - CellSet::of(cell);
            points += making_points(special);
        }
        let falls = self.fall(holes, dice);
        Cascade { depth, clearing, born, cleansed, blight: self.blight, points, after: self.grid, falls }
    }

    fn fall(&mut self, holes: CellSet, dice: &mut Dice) -> Vec<(Cell, i32)> {
        let mut falls = Vec::new();
        for column in 0..COLUMNS as i32 {
            let upward = (0..ROWS as i32).rev().filter_map(move |row| Cell::new(row, column));
            let gaps = upward.clone().filter(|&cell| holes.contains(cell)).count() as i32;
            let mut standing = upward.clone().filter(|&cell| !holes.contains(cell));
            for cell in upward {
                let (charm, rows) = match standing.next() {
                    Some(source) => (self.grid[source], cell.row() - source.row()),
                    None => (self.mint(Color::ALL[dice.below(self.colors)], None), gaps),
                };
                self.grid[cell] = charm;
                falls.extend((rows > 0).then_some((cell, rows)));
            }
        }
        falls
    }

    /// Scatters every charm, then keeps scattering those that landed in a match.
    fn reshuffle(&mut self, dice: &mut Dice) {
        const ROUNDS: usize = 2000;
        let cells: Vec<Cell> = Cell::all().collect();
        let mut grid = self.grid;
        for _ in 0..ROUNDS {
            let matched = grid.matched();
            let loose: Vec<Cell> = matched.collect();
            let mut next = grid;
            for cell in dice.pick(&loose).map_or(Cell::all(), CellSet::of) {
                next = next.swapped(cell, dice.pick(&cells).unwrap_or(cell));
            }
            if matched.is_empty() || next.matched().size() <= matched.size() {
                grid = next;
            }
            if grid.is_settled() {
                self.grid = grid;
                return;
            }
        }
        // One colour so outnumbers the rest that no arrangement turned up. A prism always has a move.
        self.grid[Cell::CENTRE] = Charm { color: None, special: Some(Special::Prism), ..self.grid[Cell::CENTRE] };
    }
}
