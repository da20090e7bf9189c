//! What holds for any play on any board.

use pinbloom_core::level::Board;
use pinbloom_core::rules::{DeadEnd, JamDetector, MoveValidator, Status};
use pinbloom_testkit::{boards, seeded};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::model::Model;

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..150)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn acceptance_2_every_tap_does_what_the_written_rules_say(seed: u64, triples in 1..=14usize, taps in picks()) {
        let level = boards::random(seed, triples);
        let (mut model, mut board) = (Model::new(level.file()), Board::new(level.clone()));
        for tap in taps {
            let pin = tap.get(&level.file().pins).id;
            prop_assert_eq!(board.apply(pin), model.apply(pin));
            prop_assert_eq!(board.snapshot(), model.snapshot());
        }
    }

    #[test]
    fn acceptance_3_undo_returns_to_each_earlier_state(seed: u64, triples in 1..=14usize, picks in picks()) {
        let mut board = Board::new(boards::random(seed, triples));
        let mut path = vec![board.snapshot()];
        for pick in picks {
            let legal = board.snapshot().legal;
            if legal.is_empty() || pick.index(3) == 0 {
                path.truncate((path.len() - 1).max(1));
                prop_assert_eq!(Some(&board.undo()), path.last());
            } else {
                path.push(board.apply(*pick.get(&legal)).unwrap());
            }
        }
    }

    #[test]
    fn acceptance_4_a_jam_is_exactly_an_unsolved_board_that_refuses_every_pin(seed: u64, triples in 1..=14usize) {
        let level = boards::random(seed, triples);
        let puzzle = level.puzzle();
        for step in boards::wander(puzzle, seed, 42, MoveValidator::legal).history() {
            let releases: Vec<_> = (0..42).filter_map(|pin| step.after.release(puzzle, pin).ok()).collect();
            let now = level.snapshot(&step.after);
            let solved = now.pins.is_empty() && now.trays.concat().is_empty();
            prop_assert_eq!(now.status == Status::Solved, solved);
            prop_assert_eq!(now.status == Status::Jammed, !solved && releases.is_empty());
            match JamDetector::dead_end(puzzle, &step.after) {
                Some(DeadEnd::MixedTray(tray)) => prop_assert!(step.after.trays()[tray].is_mixed(puzzle)),
                Some(DeadEnd::OnlyMixingMoves) => prop_assert!(releases.iter().all(|release| release.mixes)),
                None => prop_assert!(solved || releases.iter().any(|release| !release.mixes)),
            }
        }
    }

    #[test]
    fn pins_are_conserved_and_each_outcome_tells_what_changed(seed: u64, triples in 1..=14usize, careful: bool) {
        let level = boards::random(seed, triples);
        let puzzle = level.puzzle();
        let choices = if careful { MoveValidator::clean } else { MoveValidator::legal };
        let mut matched: Vec<u16> = Vec::new();
        for step in boards::wander(puzzle, seed, 42, choices).history() {
            let (before, mut after) = (level.snapshot(&step.before), level.snapshot(&step.after));
            if step.matched {
                matched.extend(&before.trays[step.tray]);
                matched.push(level.pin_id(step.pin));
            } else {
                prop_assert_eq!(after.trays[step.tray][step.slot], level.pin_id(step.pin));
            }
            let mut all = [after.pins, after.trays.concat(), matched.clone()].concat();
            all.sort();
            prop_assert!(all.iter().eq(level.file().pins.iter().map(|pin| &pin.id)));
            prop_assert_eq!(after.seeds as usize * 3, matched.len());

            after.braces.extend(step.freed.map(|brace| level.brace(brace).id));
            after.braces.sort();
            prop_assert_eq!(after.braces, before.braces);
            let uncovered = |pin| !step.before.covering(puzzle, pin).is_empty() && step.after.covering(puzzle, pin).is_empty();
            prop_assert_eq!(step.uncovered, step.after.pins().filter(uncovered));
            prop_assert_eq!(step.mixes, MoveValidator::mixing(puzzle, &step.before).contains(step.pin));
        }
    }
}
