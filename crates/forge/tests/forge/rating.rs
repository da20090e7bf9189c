//! The simulated players, against cases worked by hand and against their definitions read literally.

use std::collections::BTreeSet;

use pinbloom_core::level::Tier;
use pinbloom_core::rules::Color::{Cornflower, Marigold, Poppy};
use pinbloom_core::rules::{BoardState, Color, MoveValidator, PinRule, PinSet, Puzzle};
use pinbloom_forge::rating;
use pinbloom_forge::rating::{Band, Dice, Lookahead, Player, Rating};
use pinbloom_testkit::{boards, sample};

/// Each pin is its colour, its brace and the braces over it. Poppy and cornflower share a tray.
fn puzzle(pins: &[(Color, usize, &[usize])]) -> Puzzle {
    let rule = |&(color, brace, under): &(Color, usize, &[usize])| PinRule {
        color,
        brace,
        under: under.iter().copied().collect(),
    };
    Puzzle::new(pins.iter().map(rule).collect(), [vec![Poppy, Cornflower], vec![Marigold], vec![]])
}

/// Two poppies and two cornflowers are free. The cornflowers hold the lid over the third of each, so
/// starting poppy loses and starting cornflower wins.
fn coin_toss() -> Puzzle {
    puzzle(&[
        (Poppy, 0, &[2]),
        (Cornflower, 0, &[2]),
        (Poppy, 1, &[]),
        (Poppy, 1, &[]),
        (Cornflower, 2, &[]),
        (Cornflower, 2, &[]),
    ])
}

/// Every pin that a player picks from a position, given many tries.
fn picks(player: Player, puzzle: &Puzzle, state: &BoardState) -> BTreeSet<usize> {
    let (mut ahead, mut dice) = (Lookahead::new(puzzle), Dice::new(1, 0));
    (0..200).filter_map(|_| player.pick(puzzle, state, &mut ahead, &mut dice)).collect()
}

#[test]
fn careful_wins_a_coin_toss_half_the_time_and_the_others_always() {
    let rating = rating::rate(&coin_toss());
    assert!((46.0..54.0).contains(&rating.percent(Player::Careful)), "{rating:?}");
    for player in [Player::Plan1, Player::Plan2, Player::Tidy] {
        assert_eq!(rating.percent(player), 100.0, "{player:?}");
    }
    assert_eq!(rating.lag, Some(2), "the losing poppy, then the other");
    assert_eq!((rating.games, rating.build.layers, rating.build.covered), (2_000, 2, 2));
}

#[test]
fn openings_name_the_pins_that_lose() {
    let openings = rating::openings(&coin_toss()).unwrap();
    let verdicts: Vec<_> = openings.iter().map(|opening| (opening.pin, opening.loses)).collect();
    assert_eq!(verdicts, [(2, true), (3, true), (4, false), (5, false)]);
}

#[test]
fn careful_continues_any_started_tray_before_the_commonest_colour() {
    let pins = [Poppy, Poppy, Poppy, Marigold, Marigold, Marigold].map(|color| (color, 0, &[][..]));
    let puzzle = puzzle(&pins);
    let start = BoardState::start(&puzzle);
    assert_eq!(picks(Player::Careful, &puzzle, &start), (0..6).collect());
    assert_eq!(picks(Player::Careful, &puzzle, &start.after(&puzzle, 3)), [4, 5].into());
}

#[test]
fn tidy_takes_a_lone_colour_then_a_covering_brace_then_the_emptiest() {
    let puzzle = puzzle(&[
        (Poppy, 0, &[2]),
        (Poppy, 0, &[3]),
        (Marigold, 1, &[]),
        (Marigold, 2, &[]),
        (Marigold, 3, &[]),
        (Poppy, 3, &[]),
    ]);
    let mut state = BoardState::start(&puzzle);
    for expected in [3, 4, 2, 5] {
        assert_eq!(picks(Player::Tidy, &puzzle, &state), [expected].into());
        state = state.after(&puzzle, expected);
    }
}

fn can_match(puzzle: &Puzzle, state: BoardState, seeds: usize) -> bool {
    let onward = |pin| can_match(puzzle, state.after(puzzle, pin), seeds);
    state.seeds(puzzle) >= seeds || state.pins().is_empty() || MoveValidator::clean(puzzle, &state).iter().any(onward)
}

/// Plan-k with no shortcuts. Plan-0 is Careful.
fn literal_plan(puzzle: &Puzzle, state: &BoardState, depth: usize) -> BTreeSet<usize> {
    let clean = MoveValidator::clean(puzzle, state);
    let keep = |more| clean.filter(|pin| can_match(puzzle, state.after(puzzle, pin), state.seeds(puzzle) + more));
    let kept = (0..=depth).rev().map(keep).find(|kept| !kept.is_empty()).unwrap_or(PinSet::EMPTY);
    let continuing = kept.filter(|pin| !state.trays()[puzzle.tray_of(puzzle.color(pin))].is_empty());
    let moves = |pin: usize| (clean & puzzle.of_color(puzzle.color(pin))).len();
    let commonest = kept.filter(|pin| Some(moves(pin)) == kept.iter().map(moves).max());
    if continuing.is_empty() { commonest } else { continuing }.iter().collect()
}

#[test]
fn the_planners_pick_exactly_what_their_definition_allows() {
    let mut told_apart = [0; 2];
    let campaign = pinbloom_testkit::bundled::campaign();
    for seed in 0..1_200 {
        let level = campaign.get(seed as usize % 80).map_or_else(|| boards::random(seed, 5), |board| board.1.clone());
        let puzzle = level.puzzle();
        let game = boards::wander(puzzle, seed, seed as usize % 13, MoveValidator::clean);
        let allowed = [0, 1, 2].map(|depth| literal_plan(puzzle, game.state(), depth));
        for (player, allowed) in [Player::Careful, Player::Plan1, Player::Plan2].into_iter().zip(&allowed) {
            assert_eq!(&picks(player, puzzle, game.state()), allowed, "{player:?}, seed {seed}");
        }
        (0..2).for_each(|depth| told_apart[depth] += usize::from(allowed[depth] != allowed[depth + 1]));
    }
    assert!(told_apart.iter().all(|&positions| positions >= 3), "too few positions need lookahead: {told_apart:?}");
}

#[test]
fn each_sample_is_in_its_own_band_and_no_other() {
    for tier in Tier::ALL {
        let rating = rating::rate(sample(tier.name()).puzzle());
        for band in Tier::ALL {
            assert_eq!(Band::of(band).misses(&rating).is_empty(), band == tier, "{tier:?} as {band:?}: {rating:?}");
        }
    }
}

#[test]
fn a_band_includes_its_bounds_and_not_one_game_more() {
    let rating = rating::rate(sample("canopy").puzzle());
    let misses = |careful, lag| {
        let wins = [careful, rating.wins[1], rating.wins[2], rating.wins[3]];
        let misses = Band::of(Tier::Canopy).misses(&Rating { wins, lag: Some(lag), ..rating.clone() });
        misses.into_iter().map(|reading| reading.name).collect::<Vec<_>>()
    };
    assert!(misses(700, 6).is_empty() && misses(1_100, 1).is_empty());
    assert_eq!(misses(699, 6), ["Careful wins"]);
    assert_eq!(misses(1_101, 7), ["Careful wins", "Lag"]);
}

#[test]
fn a_seed_repeats_its_games_and_another_plays_others() {
    let level = sample("conservatory");
    let wins = |seed| rating::rate_with(level.puzzle(), 500, seed).wins;
    assert_eq!(wins(1), wins(1));
    assert_ne!(wins(1), wins(2));
}

#[test]
fn boards_that_cannot_be_won_are_rated_without_hanging() {
    for level in [sample("unsolvable"), boards::monster(), boards::undecidable()] {
        let rating = rating::rate_with(level.puzzle(), 100, 1);
        assert_eq!((rating.wins, rating.lag), ([0; 4], None));
    }
}

#[test]
fn play_time_counts_releases_and_expected_mistakes() {
    let rating = |careful| Rating { wins: [careful; 4], ..rating::rate(&coin_toss()) };
    assert_eq!(rating(2_000).seconds(), 10 + 6 * 3);
    assert_eq!(rating(1_000).seconds(), 28 + 11, "ln 2 mistakes of 10 s and two moves each");
}
