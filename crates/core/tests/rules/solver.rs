//! The solver and its advice, against plain exhaustive search.

use pinbloom_core::rules::{BoardState, Finish, JamDetector, MoveValidator, Playthrough, Puzzle, Status};
use pinbloom_core::solver::{Deliberation, Mistake, Purpose, Reason, Solver, Undecided};
use pinbloom_forge::rating::Dice;
use pinbloom_testkit::{boards, plain, sample, seeded};
use proptest::prelude::*;

fn wins(puzzle: &Puzzle, state: BoardState, line: &[usize]) -> bool {
    let end = line.iter().try_fold(state, |state, &pin| state.release(puzzle, pin).map(|outcome| outcome.after));
    end.is_ok_and(|end| JamDetector::status(puzzle, &end) == Status::Solved)
}

fn positions(game: &Playthrough) -> impl DoubleEndedIterator<Item = BoardState> {
    game.history().iter().map(|step| step.before).chain([*game.state()])
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn agrees_with_plain_search_from_any_position(seed: u64, triples in 2..=5usize, careful: bool) {
        let level = boards::random(seed, triples);
        let puzzle = level.puzzle();
        let game = boards::wander(puzzle, seed, 15, if careful { MoveValidator::clean } else { MoveValidator::legal });
        // One solver answers every question, so a wrong memory would show too.
        let mut solver = Solver::new(puzzle);
        for state in positions(&game).rev() {
            let (line, hint) = (solver.solve(&state).unwrap(), solver.hint(&state).unwrap());
            prop_assert_eq!(line.is_some(), plain::winnable(puzzle, state));
            prop_assert_eq!(hint.is_some(), line.is_some() && !state.pins().is_empty());
            prop_assert!(line.is_none_or(|line| wins(puzzle, state, &line)));
            prop_assert!(hint.is_none_or(|pin| plain::winnable(puzzle, state.release(puzzle, pin).unwrap().after)));
        }
    }

    #[test]
    fn no_winning_move_matters_more_than_the_hint(seed: u64, triples in 2..=5usize) {
        let level = boards::random(seed, triples);
        let puzzle = level.puzzle();
        for state in positions(&boards::wander(puzzle, seed, 15, MoveValidator::clean)) {
            let winning = MoveValidator::clean(puzzle, &state).filter(|pin| plain::winnable(puzzle, state.after(puzzle, pin)));
            let purpose = |pin| Purpose::of(puzzle, &state, pin);
            prop_assert_eq!(Solver::new(puzzle).hint(&state).unwrap().map(purpose), winning.iter().map(purpose).min());
        }
    }

    #[test]
    fn where_finish_is_offered_its_moves_are_clean_and_win(seed: u64, triples in 2..=8usize, careful: bool) {
        let level = boards::random(seed, triples);
        let puzzle = level.puzzle();
        let game = boards::wander(puzzle, seed, 24, if careful { MoveValidator::clean } else { MoveValidator::legal });
        for mut state in positions(&game).filter(|state| Finish::is_offered(puzzle, state)) {
            prop_assert!(state.pins().len() > 3 && state.pins().iter().all(|pin| state.covering(puzzle, pin).is_empty()));
            while let Some(pin) = Finish::next(puzzle, &state) {
                let outcome = state.release(puzzle, pin).unwrap();
                prop_assert!(!outcome.mixes);
                state = outcome.after;
            }
            prop_assert_eq!(JamDetector::status(puzzle, &state), Status::Solved);
        }
    }

    #[test]
    fn the_mistake_is_the_first_move_after_which_nothing_wins(seed: u64, triples in 2..=5usize, careful: bool) {
        let level = boards::random(seed, triples);
        let puzzle = level.puzzle();
        let game = boards::wander(puzzle, seed, 12, if careful { MoveValidator::clean } else { MoveValidator::legal });
        let first_lost = positions(&game).position(|state| !plain::winnable(puzzle, state));
        let mistake = Solver::new(puzzle).mistake(&game).unwrap();
        prop_assert_eq!(mistake.map(|mistake| mistake.after_moves), first_lost.and_then(|moves| moves.checked_sub(1)));
        if let Some(Mistake { after_moves, pin, reason }) = mistake {
            let step = game.history()[after_moves];
            prop_assert_eq!(pin, step.pin);
            prop_assert_eq!(reason == Reason::Mixed, step.mixes);
            if let Reason::LeftWaiting(waiting) = reason {
                prop_assert_eq!(puzzle.color(waiting.pin), waiting.color);
                prop_assert!(puzzle.shares_tray(waiting.color));
                prop_assert!(step.after.covering(puzzle, waiting.pin).contains(waiting.under));
            }
        }
    }
}

#[test]
fn agrees_with_search_over_clean_moves_on_larger_boards() {
    let mut verdicts = [0; 2];
    for seed in 0..300 {
        let level = boards::random(seed, 8);
        let puzzle = level.puzzle();
        let state = *boards::wander(puzzle, seed, 4, MoveValidator::clean).state();
        let expected = plain::winnable_by(puzzle, state, MoveValidator::clean);
        assert_eq!(Solver::new(puzzle).winnable(&state), Ok(expected), "seed {seed}");
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 50), "the sample is one-sided: {verdicts:?}");
}

#[test]
fn agrees_with_search_over_clean_moves_when_two_trays_are_shared() {
    let (level, mut dice) = (sample("conservatory"), Dice::new(2, 0));
    let mut verdicts = [0; 2];
    for seed in 0..400 {
        let puzzle = boards::recoloured(level.puzzle(), &mut dice);
        let state = *boards::wander(&puzzle, seed, dice.below(6), MoveValidator::clean).state();
        let line = Solver::new(&puzzle).solve(&state).unwrap();
        assert_eq!(line.is_some(), plain::winnable_by(&puzzle, state, MoveValidator::clean), "seed {seed}");
        verdicts[usize::from(line.is_some())] += 1;
        assert!(line.is_none_or(|line| wins(&puzzle, state, &line)), "seed {seed}");
    }
    assert!(verdicts.iter().all(|&count| count >= 40), "the sample is one-sided: {verdicts:?}");
}

#[test]
fn decides_full_boards_within_the_budget() {
    for seed in 0..200 {
        let level = boards::random(seed, 14);
        let start = BoardState::start(level.puzzle());
        let line = Solver::new(level.puzzle()).solve(&start).expect("a verdict");
        assert!(line.is_none_or(|line| wins(level.puzzle(), start, &line)), "seed {seed}");
    }
}

#[test]
fn refutes_a_monster_of_42_pins_in_a_few_thousand_positions() {
    let level = boards::monster();
    let start = BoardState::start(level.puzzle());
    assert_eq!((start.pins().len(), MoveValidator::clean(level.puzzle(), &start).len()), (42, 32));
    assert_eq!(Solver::with_budget(level.puzzle(), 5_000).solve(&start), Ok(None));
}

#[test]
fn says_undecided_at_its_budget_and_never_guesses() {
    for (name, solvable) in [("conservatory", true), ("unsolvable", false)] {
        let level = sample(name);
        let start = BoardState::start(level.puzzle());
        let verdict = |budget| Solver::with_budget(level.puzzle(), budget).winnable(&start);
        let enough = (0..).find(|&budget| verdict(budget) != Err(Undecided)).unwrap();
        assert!(enough > 0);
        assert_eq!(verdict(enough), Ok(solvable));
    }
}

#[test]
fn an_undecided_search_leaves_no_false_memory() {
    let level = sample("conservatory");
    let (puzzle, start) = (level.puzzle(), BoardState::start(level.puzzle()));
    let mut solver = Solver::with_budget(puzzle, 1);
    assert_eq!(solver.hint(&start), Err(Undecided));
    let game = level.replay(&level.solve(&start).unwrap().unwrap()).unwrap();
    assert!(positions(&game).all(|state| solver.winnable(&state) != Ok(false)));
}

#[test]
fn a_search_in_slices_reaches_the_answer_of_a_whole_one() {
    let mut most_slices = 0;
    for level in (0..100).map(|seed| boards::random(seed, 14)).chain([boards::monster()]) {
        let (puzzle, start) = (level.puzzle(), BoardState::start(level.puzzle()));
        let mut deliberation = Deliberation::default();
        let mut slices = (1..).map(|count| (count, deliberation.think(puzzle, |solver| solver.solve(&start))));
        let (count, line) = slices.find_map(|(count, answer)| Some((count, answer?.unwrap()))).unwrap();
        assert_eq!(line.is_some(), Solver::new(puzzle).winnable(&start).unwrap());
        assert!(line.is_none_or(|line| wins(puzzle, start, &line)));
        most_slices = most_slices.max(count);
    }
    assert!(most_slices > 1, "no board needed a second slice");
}
