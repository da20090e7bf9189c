use std::collections::BTreeSet;

use pinbloom_starbloom::game::{Ability, Blight, BoardModel, Cell, Charm, Direction, Grid, Special, Step, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn charms(grid: &Grid) -> Vec<Charm> {
    let mut charms = grid.0.concat();
    charms.sort_by_key(|charm| charm.id);
    charms
}

/// Written cell by cell, as a check on the rules' bit sets.
fn has_match(grid: &Grid) -> bool {
    Cell::all().any(|cell| {
        [Direction::Right, Direction::Down].into_iter().any(|way| {
            let line = std::iter::successors(Some(cell), |cell| cell.neighbour(way)).take(3);
            grid[cell].color.is_some() && line.filter(|&other| grid[other].color == grid[cell].color).count() == 3
        })
    })
}

fn valid_swaps(grid: &Grid) -> Vec<(Cell, Cell)> {
    let pairs = Cell::all().flat_map(|a| [Direction::Right, Direction::Down].map(|way| Some((a, a.neighbour(way)?))));
    let valid = |&(a, b): &(Cell, Cell)| {
        let specials = grid[a].special.is_some() && grid[b].special.is_some();
        specials || grid[a].is_prism() || grid[b].is_prism() || has_match(&grid.swapped(a, b))
    };
    pairs.flatten().filter(valid).collect()
}

fn assert_settled(grid: &Grid) {
    assert!(!has_match(grid));
    assert!(!valid_swaps(grid).is_empty());
    assert_eq!(grid.moves().collect::<Vec<_>>(), valid_swaps(grid));
    assert_eq!(charms(grid).iter().map(|charm| charm.id).collect::<BTreeSet<_>>().len(), 42);
    assert!(charms(grid).iter().all(|charm| charm.color.is_none() == charm.is_prism()));
}

/// Rebuilds the board from a turn's steps alone, as the effects do.
fn replay(turn: &Turn, seen: &mut BTreeSet<u32>) -> Grid {
    let mut grid = turn.before;
    for step in &turn.steps {
        match step {
            Step::Swap { from, to } => grid = grid.swapped(*from, *to),
            Step::Cascade(cascade) => {
                let mut standing = grid.0.map(|row| row.map(Some));
                let index = |cell: Cell| (cell.row() as usize, cell.column() as usize);
                for removed in &cascade.clearing.removed {
                    let (row, column) = index(removed.cell);
                    assert_eq!(standing[row][column].take().map(|charm| charm.id), Some(removed.charm.id));
                }
                for &(cell, charm) in &cascade.born {
                    let (row, column) = index(cell);
                    assert!(standing[row][column].replace(charm).is_none() && seen.insert(charm.id));
                }
                for cell in Cell::all() {
                    let fell = cascade.falls.iter().find(|fall| fall.0 == cell).map_or(0, |fall| fall.1);
                    match Cell::new(cell.row() - fell, cell.column()).map(index) {
                        Some((row, column)) => assert_eq!(standing[row][column].take(), Some(cascade.after[cell])),
                        None => assert!(seen.insert(cascade.after[cell].id), "an id came back"),
                    }
                }
                assert!(standing.iter().flatten().all(Option::is_none), "a charm vanished");
                grid = cascade.after;
            }
            Step::Reshuffle(after) => {
                assert_eq!(charms(after), charms(&grid));
                grid = **after;
            }
            Step::Bonus { .. } => {}
        }
    }
    grid
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_turn_ends_on_a_full_board_with_no_match_and_a_move(
        seed: u32,
        colors in 4..=6usize,
        specials in prop::collection::vec((0..42usize, 0..4usize), 0..16),
        choices in prop::collection::vec((0..1000usize, 0..20usize), 20),
    ) {
        let cells: Vec<Cell> = Cell::all().collect();
        let mut grid = *BoardModel::new(seed, colors, Blight::default()).grid();
        assert_settled(&grid);
        for (place, kind) in specials {
            let Charm { id, color: Some(color), .. } = grid[cells[place]] else { continue };
            grid[cells[place]] = Charm::new(id, color, Some(Special::ALL[kind]));
        }
        let mut board = BoardModel::arranged(seed, colors, grid, Blight::default());
        let mut seen = charms(&grid).iter().map(|charm| charm.id).collect();
        for (choice, kind) in choices {
            let swaps = valid_swaps(board.grid());
            let (a, b) = swaps[choice % swaps.len()];
            let play = |board: &mut BoardModel| match Ability::ALL.get(kind) {
                Some(&ability) => board.use_ability(ability, cells[choice % 42]),
                None if kind % 2 == 0 => board.swap(a, b).unwrap(),
                None => board.swap(b, a).unwrap(),
            };
            let mut reloaded = serde_json::from_str(&serde_json::to_string(&board).unwrap()).unwrap();
            let turn = play(&mut board);
            assert_settled(board.grid());
            prop_assert_eq!(&replay(&turn, &mut seen), board.grid());
            prop_assert_eq!(play(&mut reloaded), turn);
        }
    }
}
