use pinbloom_starbloom::game::{
    Ability, Blast, Blight, BoardModel, Cascade, Cell, CellSet, Charm, Color, Combination, Special, Step,
};

use super::support::{at, board, grid};

/// The first cascade of dragging the charm at row 2, column 2 down one.
fn drop_in(picture: &str) -> Cascade {
    let turn = board(&format!("...... {picture}")).swap(at(2, 2), at(3, 2)).expect("a valid swap");
    turn.cascades().next().unwrap().clone()
}

fn removed(cascade: &Cascade) -> CellSet {
    cascade.clearing.removed.iter().map(|removed| removed.cell).collect()
}

fn cells(test: impl Fn(i32, i32) -> bool) -> CellSet {
    CellSet::matching(|cell| test(cell.row(), cell.column()))
}

#[test]
fn each_shape_clears_its_charms_and_makes_its_special_under_the_finger() {
    for (shape, picture, count, special) in [
        ("three across", "...... ..r... rr....", 3, None),
        ("three down", "...... ..r... ...... ..r... ..r...", 3, None),
        ("four across", "...... ..r... rr.r..", 4, Some(Special::Row)),
        ("five across", "...... ..r... rr.rr.", 5, Some(Special::Prism)),
        ("T", "...... ..r... .r.r.. ..r... ..r...", 5, Some(Special::Burst)),
        ("L", "...... ..r... rr.... ..r... ..r...", 5, Some(Special::Burst)),
        ("five with a stem", "...... ..r... rr.rr. ..r... ..r...", 7, Some(Special::Prism)),
    ] {
        let cascade = drop_in(picture);
        assert_eq!(removed(&cascade).size(), count, "{shape}");
        let born: Vec<_> = cascade.born.iter().map(|(cell, charm)| (*cell, charm.special)).collect();
        assert_eq!(born, Vec::from_iter(special.map(|special| (at(3, 2), Some(special)))), "{shape}");
    }
}

#[test]
fn four_down_makes_a_column_charm() {
    let turn = board("..r... ..r... .r.... ..r...").swap(at(2, 1), at(2, 2)).unwrap();
    let born = turn.cascades().next().unwrap().born[0].1;
    assert_eq!((born.color, born.special), (Some(Color::Poppy), Some(Special::Column)));
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    assert!(grid("....rr r.....").matched().is_empty());
}

#[test]
fn an_invalid_swap_changes_nothing() {
    let start = board("...... ...... ..r... rr....");
    for (from, to) in [(at(0, 0), at(0, 1)), (at(2, 2), at(2, 2)), (at(2, 2), at(3, 3)), (at(2, 2), at(4, 2))] {
        let mut board = start.clone();
        assert_eq!(board.swap(from, to), None);
        assert_eq!(board, start);
    }
}

#[test]
fn a_matched_special_goes_off() {
    let matched = cells(|row, column| row == 3 && column < 3);
    assert_eq!(removed(&drop_in("...... ..r... r-....")), cells(|row, _| row == 3));
    assert_eq!(removed(&drop_in("...... ..r... r|....")), matched | cells(|_, column| column == 1));
    assert_eq!(removed(&drop_in("...... ..r... r*....")), cells(|row, column| (2..=4).contains(&row) && column < 3));
}

#[test]
fn a_prism_clears_the_colour_it_is_swapped_with_from_either_side() {
    let start = board("...... ...... ..@...");
    let color = start.grid()[at(3, 2)].color;
    let alike = Cell::all().filter(|&cell| start.grid()[cell].color == color).count();
    for (from, to) in [(at(2, 2), at(3, 2)), (at(3, 2), at(2, 2))] {
        let clearing = start.foresee(from, to);
        assert_eq!(clearing.removed.len(), alike + 1);
        assert!(clearing.colors().all(|cleared| Some(cleared) == color));
    }
}

#[test]
fn specials_set_each_other_off() {
    let cascade = drop_in("...... ..r... r-...| ...... ...... ....@*");
    let chain: Vec<_> = cascade.clearing.activations.iter().map(|fired| (fired.blast, fired.link)).collect();
    assert_eq!(
        chain,
        [(Blast::RowBeam, 0), (Blast::ColumnBeam, 1), (Blast::Ring { radius: 1 }, 2), (Blast::PrismWave, 3)]
    );
}

#[test]
fn every_pair_of_specials_has_its_own_combination() {
    use Combination::*;
    let (band, pillar) = (cells(|row, _| (2..=4).contains(&row)), cells(|_, column| (1..=3).contains(&column)));
    let (row, column) = (cells(|row, _| row == 3), cells(|_, column| column == 2));
    // The prism's partner ends at 2,2, and there is one more poppy at 6,5.
    let prism = CellSet::of(at(3, 2));
    let expected = [
        ("--", Horizon, band),
        ("-|", Crossing, row | column),
        ("||", Pillars, pillar),
        ("-*", Tide, band | column),
        ("|*", Geyser, pillar | row),
        ("**", Nova, cells(|row, column| (1..=5).contains(&row) && column < 5)),
        ("@-", MeteorShower, prism | cells(|row, _| row == 2 || row == 6)),
        ("@|", Starfall, cells(|_, column| column == 2 || column == 5)),
        (
            "@*",
            Fireworks,
            (pillar & cells(|row, _| (1..=3).contains(&row))) | cells(|row, column| row > 4 && column > 3),
        ),
        ("@@", Starbloom, Cell::all()),
    ];
    for (pair, combination, reach) in expected {
        let (a, b) = pair.split_at(1);
        let play = |a, b| drop_in(&format!("...... ..{a}... ..{b}... ...... ...... .....r"));
        assert_eq!(removed(&play(a, b)), reach, "{combination:?}");
        assert_eq!([play(a, b), play(b, a)].map(|cascade| cascade.clearing.combination), [Some(combination); 2]);
    }
}

#[test]
fn a_fall_that_lines_up_cascades_for_double_points() {
    let mut start = grid("...... ...... ...... ...... r..... r..... .r....");
    for cell in [at(3, 0), at(6, 2)] {
        start[cell] = Charm { color: Some(Color::Pearl), ..start[cell] };
    }
    start[at(6, 0)].color = Some(Color::Pearl);
    let turn = BoardModel::arranged(1, 6, start, Blight::default()).swap(at(6, 1), at(6, 0)).unwrap();
    let cascades: Vec<_> = turn.cascades().collect();
    assert_eq!((cascades[0].depth, cascades[0].points), (1, 60));
    assert!(removed(cascades[1]).contains(at(6, 0)));
    assert_eq!((cascades[1].depth, cascades[1].points), (2, 40 * removed(cascades[1]).size() as u32));
}

#[test]
fn clearing_a_charm_takes_one_layer_of_blight() {
    let mut blight = Blight::default();
    (blight[at(3, 0)], blight[at(3, 1)], blight[at(3, 3)]) = (1, 2, 1);
    let mut board = BoardModel::arranged(1, 6, grid("...... ...... ..r... rr...."), blight);
    let turn = board.swap(at(2, 2), at(3, 2)).unwrap();
    let first = turn.cascades().next().unwrap();
    assert_eq!((first.blight.0[3], first.points), ([0, 1, 0, 1, 0, 0], 160));
}

#[test]
fn a_dead_board_reshuffles_the_same_charms() {
    let dead = (0..20).find_map(|seed| {
        let mut board = BoardModel::arranged(seed, 6, grid("rr.r.."), Blight::default());
        let turn = board.swap(at(0, 3), at(0, 2))?;
        matches!(turn.steps.last(), Some(Step::Reshuffle(_))).then_some((board, turn))
    });
    let (board, turn) = dead.expect("some refill leaves no move");
    let before = turn.cascades().last().unwrap().after;
    assert_eq!(before.moves().count(), 0);
    assert!(board.grid().is_settled());
    assert!(Cell::all().all(|cell| board.grid()[board.grid().find(before[cell].id).unwrap()] == before[cell]));
}

#[test]
fn charms_that_no_shuffle_can_settle_gain_a_prism() {
    let mut all_poppies = board(&"r".repeat(42));
    all_poppies.use_ability(Ability::Breeze, Cell::CENTRE);
    assert!(all_poppies.grid()[Cell::CENTRE].is_prism());
}

#[test]
fn shears_take_one_charm_and_a_comet_its_row_and_column() {
    let first = |ability, picture| removed(board(picture).use_ability(ability, at(1, 1)).cascades().next().unwrap());
    assert_eq!(first(Ability::Shears, ""), CellSet::of(at(1, 1)));
    assert_eq!(first(Ability::Shears, "...... .-...."), cells(|row, _| row == 1));
    assert_eq!(first(Ability::Comet, ""), cells(|row, column| row == 1 || column == 1));
}
