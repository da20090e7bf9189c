//! The simulated players, against cases worked by hand and against their definitions read literally.

use std::collections::{BTreeSet, HashMap};

use pinbloom_core::level::Tier;
use pinbloom_core::rules::Color::{Cornflower, Marigold, Poppy};
use pinbloom_core::rules::{BoardState, Color, MoveValidator, PinRule, PinSet, Puzzle};
use pinbloom_forge::rating;
use pinbloom_forge::rating::{Band, Dice, Lookahead, Player, Rating, Risk};
use pinbloom_testkit::site::SITE;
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
    for player in [Player::Plan1, Player::Plan2, Player::Tidy, Player::Digger] {
        assert_eq!(rating.percent(player), 100.0, "{player:?}");
    }
    assert_eq!(rating.lag, Some(2), "the losing poppy, then the other");
    assert_eq!(rating.tail.map(f64::round), Some(83.0), "all but the first move");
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
fn digger_picks_exactly_what_its_definition_allows() {
    for (seed, level) in (0..600).zip(SITE.levels.iter().cycle()) {
        let puzzle = level.puzzle();
        let state = *boards::wander(puzzle, seed, seed as usize % 11, MoveValidator::clean).state();
        let has_own_tray = |pin: &usize| !puzzle.shares_tray(puzzle.color(*pin));
        let mut allowed: BTreeSet<usize> = MoveValidator::clean(puzzle, &state).iter().filter(has_own_tray).collect();
        if allowed.is_empty() {
            allowed = literal_plan(puzzle, &state, 0);
        }
        let ratio = |pin: usize| {
            let (brace, left) = (puzzle.pins()[pin].brace, || state.pins().iter().map(|other| puzzle.pins()[other]));
            let covered = left().filter(|other| other.under.contains(brace)).count();
            covered as f64 / left().filter(|other| other.brace == brace).count() as f64
        };
        let best = allowed.iter().map(|&pin| ratio(pin)).fold(0.0, f64::max);
        allowed.retain(|&pin| ratio(pin) == best);
        assert_eq!(picks(Player::Digger, puzzle, &state), allowed, "seed {seed}");
    }
}

/// Whether no sequence of clean moves loses, with no shortcuts.
fn literally_safe(puzzle: &Puzzle, state: BoardState, known: &mut HashMap<PinSet, bool>) -> bool {
    if let Some(&safe) = known.get(&state.pins()) {
        return safe;
    }
    let clean = MoveValidator::clean(puzzle, &state);
    let safe = state.pins().is_empty()
        || (!clean.is_empty() && clean.iter().all(|pin| literally_safe(puzzle, state.after(puzzle, pin), known)));
    known.insert(state.pins(), safe);
    safe
}

#[test]
fn a_position_is_safe_exactly_when_no_clean_moves_lose() {
    let mut verdicts = [0; 2];
    for level in &SITE.levels {
        let (puzzle, mut known) = (level.puzzle(), HashMap::new());
        let mut risk = Risk::new(puzzle);
        for seed in 0..40 {
            let moves = puzzle.pins().len().saturating_sub(4 + seed as usize % 11);
            let state = *boards::wander(puzzle, seed, moves, MoveValidator::clean).state();
            let safe = literally_safe(puzzle, state, &mut known);
            assert_eq!(risk.is_safe(&state), Ok(safe), "{}, seed {seed}", level.file().id);
            verdicts[usize::from(safe)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&positions| positions > 200), "{verdicts:?}");
}

#[test]
fn each_sample_is_in_its_own_band_and_no_other() {
    for tier in Tier::ALL {
        let rating = rating::rate(sample(tier.name()).puzzle());
        for band in Tier::ALL {
            assert_eq!(
                Band::of(band).without_depth().misses(&rating).is_empty(),
                band == tier,
                "{tier:?} as {band:?}: {rating:?}"
            );
        }
    }
}

#[test]
fn a_band_includes_its_bounds_and_not_one_game_more() {
    let rating = rating::rate(sample("canopy").puzzle());
    let misses = |careful, digger, lag, tail| {
        let wins = [careful, rating.wins[1], rating.wins[2], rating.wins[3], digger];
        let rating = Rating { wins, lag: Some(lag), tail: Some(tail), ..rating.clone() };
        let misses = Band::of(Tier::Canopy).misses(&rating);
        misses.into_iter().map(|reading| reading.name).collect::<Vec<_>>()
    };
    assert!(misses(700, 1_400, 6, 40.0).is_empty() && misses(1_100, 0, 1, 0.0).is_empty());
    assert_eq!(misses(699, 0, 6, 0.0), ["Careful wins"]);
    assert_eq!(misses(1_101, 1_401, 7, 40.01), ["Careful wins", "Digger wins", "Lag", "Tail"]);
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
        assert_eq!((rating.wins, rating.lag), ([0; 5], None));
        assert_eq!(rating.tail, None);
    }
}

#[test]
fn play_time_counts_releases_and_expected_mistakes() {
    let rating = |careful| Rating { wins: [careful; 5], ..rating::rate(&coin_toss()) };
    assert_eq!(rating(2_000).seconds(), 10 + 6 * 3);
    assert_eq!(rating(1_000).seconds(), 28 + 11, "ln 2 mistakes of 10 s and two moves each");
}
