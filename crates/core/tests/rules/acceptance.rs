//! The design's acceptance tests for the rules.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Board, Level};
use pinbloom_core::rules::Color::{Marigold, Mint, Poppy};
use pinbloom_core::rules::{DeadEnd, JamDetector, Refusal, Status};
use pinbloom_testkit::boards::{empty, rectangle, stack};
use pinbloom_testkit::{sample, valid};

/// Poppy and marigold share a tray. Pin 1 lies under the brace that pins 7 to 9 hold.
///
/// ```text
/// 1 poppy   7 mint   8 mint   9 mint
/// 2 poppy   3 poppy  4, 5, 6 marigold
/// ```
fn lidded() -> Level {
    let at = |column: i32, row: i32| Point::new(40 + 50 * column, 40 + 60 * row);
    let mut file = empty([&[Poppy, Marigold], &[Mint], &[]]);
    stack(&mut file, rectangle(20, 20, 60, 60), [(at(0, 0), Poppy)]);
    let colors = [Poppy, Poppy, Marigold, Marigold, Marigold];
    stack(&mut file, rectangle(20, 80, 260, 120), (0..).map(|column| at(column, 1)).zip(colors));
    stack(&mut file, rectangle(10, 10, 220, 70), (1..4).map(|column| (at(column, 0), Mint)));
    valid(file)
}

fn after(pins: &[u16]) -> Board {
    let mut board = Board::new(lidded());
    for &pin in pins {
        board.apply(pin).unwrap();
    }
    board
}

#[track_caller]
fn assert_refused(moves: &[u16], pin: u16, refusal: Refusal) {
    let mut board = after(moves);
    let before = board.snapshot();
    assert_eq!(board.apply(pin), Err(refusal));
    assert_eq!(board.snapshot(), before);
}

#[test]
fn acceptance_2_a_covered_pin_is_rejected_until_its_brace_goes() {
    assert_refused(&[], 1, Refusal::Covered);
    assert_refused(&[7, 8], 1, Refusal::Covered);
    assert_eq!(after(&[7, 8, 9, 1]).snapshot().braces, [2]);
}

#[test]
fn acceptance_2_a_full_destination_is_rejected() {
    assert_refused(&[2, 4, 5], 3, Refusal::TrayFull);
    assert_refused(&[2, 4, 5], 6, Refusal::TrayFull);
}

#[test]
fn acceptance_2_refusals_keep_their_precedence() {
    assert_refused(&[2, 4, 5], 1, Refusal::Covered);
    assert_refused(&[2, 4, 5], 4, Refusal::NoSuchPin);
    assert_refused(&[], 65_535, Refusal::NoSuchPin);
}

#[test]
fn acceptance_3_undo_restores_the_state_byte_for_byte() {
    for name in ["seedling", "sprout", "canopy", "conservatory"] {
        let mut board = Board::new(sample(name));
        let mut earlier = Vec::new();
        for pin in board.solve().unwrap().unwrap() {
            earlier.push(serde_json::to_vec(&board.snapshot()).unwrap());
            board.apply(pin).unwrap();
        }
        assert_eq!(board.snapshot().status, Status::Solved);
        for bytes in earlier.iter().rev().chain(earlier.first()) {
            assert_eq!(&serde_json::to_vec(&board.undo()).unwrap(), bytes, "{name}");
        }
    }
}

#[test]
fn acceptance_4_a_full_tray_is_no_jam_while_another_pin_can_move() {
    assert_eq!(after(&[2, 4, 5]).snapshot().status, Status::Playing);
    assert_eq!(after(&[2, 4, 5, 7, 8]).snapshot().status, Status::Playing);
}

#[test]
fn acceptance_4_no_legal_move_is_a_jam_even_with_an_empty_tray() {
    let mut board = after(&[2, 4, 5, 7, 8, 9]);
    let jam = board.snapshot();
    assert_eq!((jam.status, jam.trays), (Status::Jammed, vec![vec![2, 4, 5], vec![], vec![]]));
    assert_eq!(board.undo().status, Status::Playing);
    assert_eq!(board.restart(), after(&[]).snapshot());
}

#[test]
fn a_mixed_tray_is_a_dead_end_before_it_is_a_jam() {
    let level = lidded();
    let dead_end = |moves: &[u16]| JamDetector::dead_end(level.puzzle(), level.replay(moves).unwrap().state());
    assert_eq!(dead_end(&[2, 3]), None);
    assert_eq!(dead_end(&[2, 4]), Some(DeadEnd::MixedTray(0)));
}
