//! Pointer, keys, undo and redo.

use pinbloom_core::geometry::{Point, polygon};
use pinbloom_core::rules::Color;
use pinbloom_shell::Key;
use pinbloom_testkit::seeded;
use pinbloom_workbench::Phase;
use pinbloom_workbench::design::{Design, Frame};
use pinbloom_workbench::editor::{Action, Edit, Selection, Tool};
use proptest::prelude::*;

use crate::bench::Bench;

/// One level brace across the middle, selected, and a point of it between two pins.
fn one_brace() -> (Bench, Point) {
    let mut bench = Bench::new();
    bench.act(Edit::AddBrace(0));
    (bench, Point::new(186, 190))
}

#[test]
fn a_drag_is_one_step_to_undo_and_asks_no_worker_until_it_ends() {
    let (mut bench, grip) = one_brace();
    bench.act(Edit::AddBrace(2));
    bench.act(Action::Select(Selection::Brace(1)));
    bench.work();
    let before = bench.design();
    bench.point(Phase::Down, grip);
    for step in 1..=10 {
        bench.point(Phase::Move, grip + Point::new(0, step * 11));
    }
    assert!(bench.jobs.is_empty());
    bench.point(Phase::Up, grip);
    let after = bench.design();
    assert!(polygon::centre(&after.pieces[0].outline).y > polygon::centre(&before.pieces[0].outline).y + 90);
    assert_eq!(bench.jobs.len(), 1);
    bench.press("ctrl+z");
    assert_eq!(bench.design(), before);
    bench.press("ctrl+shift+z");
    assert_eq!(bench.design(), after);
}

#[test]
fn escape_or_a_lost_touch_abandons_a_drag() {
    for abandon in
        [|bench: &mut Bench| bench.press("escape"), |bench: &mut Bench| bench.point(Phase::Cancel, Point::default())]
    {
        let (mut bench, grip) = one_brace();
        let before = bench.design();
        bench.point(Phase::Down, grip);
        bench.point(Phase::Move, grip + Point::new(0, 60));
        assert_ne!(bench.design(), before);
        abandon(&mut bench);
        bench.point(Phase::Up, grip);
        assert_eq!(bench.design(), before);
    }
}

#[test]
fn snapping_keeps_a_pin_valid_and_without_it_the_fault_is_marked_at_once() {
    let (mut bench, _) = one_brace();
    let pin = bench.design().pieces[0].pins[2].at;
    bench.drag(pin, pin + Point::new(0, 40));
    bench.work();
    bench.shows("Solvable");
    bench.press("ctrl+z");
    bench.act(Action::ToggleSnap);
    bench.point(Phase::Down, pin);
    bench.point(Phase::Move, pin + Point::new(0, 40));
    bench.shows("Pin 3 is less than 14 units inside its own brace 1.");
    bench.shows(&format!("<circle r=\"22\" transform=\"translate({} {})\">", pin.x, pin.y + 40));
}

#[test]
fn the_pin_tool_paints_a_pin_and_adds_one() {
    let (mut bench, _) = one_brace();
    let middle = bench.design().pieces[0].pins[2].at;
    bench.act(Action::Dip(Color::Mint));
    bench.tap(middle);
    assert_eq!((bench.design().count(Color::Mint), &bench.design().trays[2]), (1, &vec![Color::Mint]));
    bench.press("delete");
    assert_eq!(bench.design().pins().count(), 2);
    bench.tap(Point::new(5, 5));
    bench.shows("A pin goes on a brace.");
    bench.tap(middle);
    assert_eq!(bench.design().count(Color::Mint), 1);
}

#[test]
fn a_corner_handle_stretches_a_brace() {
    let (mut bench, _) = one_brace();
    let frame = |bench: &Bench| Frame::of(&bench.design().pieces[0].outline, &Default::default());
    let before = frame(&bench);
    bench.drag(before.corners()[0], before.corners()[0] + Point::new(-15, 20));
    let (length, width) = frame(&bench).half;
    assert!((length - before.half.0 + 15.0).abs() < 2.0 && (width - before.half.1 - 20.0).abs() < 2.0);
}

#[test]
fn corners_can_be_moved_added_and_removed() {
    let (mut bench, _) = one_brace();
    bench.act(Action::Use(Tool::Reshape));
    let outline = bench.design().pieces[0].outline.clone();
    bench.drag(outline[5], outline[5] + Point::new(0, -20));
    assert_eq!(bench.design().pieces[0].outline[5], outline[5] + Point::new(0, -20));
    bench.tap((outline[1] + outline[2]).scaled(1, 2));
    assert_eq!(bench.design().pieces[0].outline.len(), outline.len() + 1);
    bench.press("delete");
    assert_eq!(bench.design().pieces[0].outline.len(), outline.len());
}

#[test]
fn a_release_is_aimed_by_dragging_or_by_its_bearing() {
    let (mut bench, grip) = one_brace();
    bench.act(Action::Use(Tool::Release));
    bench.drag(grip, Point::new(0, 170));
    assert_eq!(bench.design().pieces[0].release, Point::new(-100, 0));
    bench.fill("Bearing", "180");
    assert_eq!(bench.design().pieces[0].release, Point::new(0, 100));
}

#[test]
fn tapping_a_brace_again_reaches_the_one_beneath() {
    let (mut bench, grip) = one_brace();
    bench.act(Edit::Twin);
    bench.tap(grip);
    bench.act(Edit::Restack(1));
    assert_eq!(bench.design().pieces.iter().map(|piece| piece.id).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_typed_title_is_one_step_names_the_file_and_stays_text() {
    let (mut bench, _) = one_brace();
    for title in ["<", "<b>", "<b>Night & Day"] {
        bench.fill("Title", title);
    }
    assert!(!bench.strike(&Key { name: "backspace".into(), typing: true, ..Key::default() }));
    assert_eq!((bench.design().id.as_str(), bench.design().pieces.len()), ("b-night-day", 1));
    assert!(!bench.page().contains("<b>Night"));
    bench.press("ctrl+z");
    assert_eq!(bench.design().title, "Untitled board");
}

#[derive(Clone, Debug)]
enum Input {
    Key(&'static str),
    Edit(Edit),
    Drag(Point, Point),
}

fn input() -> impl Strategy<Value = Input> {
    const KEYS: &[&str] = &[
        "v",
        "p",
        "e",
        "a",
        "s",
        "n",
        "n",
        "r",
        "=",
        "-",
        "m",
        "t",
        "i",
        "[",
        "]",
        "b",
        "delete",
        "1",
        "5",
        "shift+arrowup",
    ];
    let point = || (-22..334, -22..358).prop_map(|(x, y)| Point::new(x, y));
    prop_oneof![
        8 => prop::sample::select(KEYS).prop_map(Input::Key),
        8 => (point(), point()).prop_map(|(from, to)| Input::Drag(from, to)),
        1 => (0..6_usize).prop_map(|plate| Input::Edit(Edit::AddBrace(plate))),
        2 => (0..3_usize).prop_map(|fault| Input::Edit(Edit::Mend(fault))),
        1 => (0..3_usize).prop_map(|tray| Input::Edit(Edit::ToggleTray(tray, Color::Poppy))),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_editing_can_be_drawn_saved_undone_and_redone(inputs in prop::collection::vec(input(), 40)) {
        let mut bench = Bench::with("sprout");
        let first = bench.design();
        for input in &inputs {
            match input.clone() {
                Input::Key(key) => bench.press(key),
                Input::Edit(edit) => bench.act(edit),
                Input::Drag(from, to) => bench.drag(from, to),
            }
            bench.shows("Verdict");
            let saved = &bench.drafts.list()[0].1;
            prop_assert_eq!(Design::from_file(&saved.level), Some(bench.design()));
        }
        let last = bench.design();
        inputs.iter().for_each(|_| bench.press("ctrl+z"));
        prop_assert_eq!(bench.design(), first);
        inputs.iter().for_each(|_| bench.press("ctrl+y"));
        prop_assert_eq!(bench.design(), last);
    }
}
