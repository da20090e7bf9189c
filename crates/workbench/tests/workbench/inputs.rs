//! Other people's keyboards and pens.

use pinbloom_core::geometry::Point;
use pinbloom_shell::Key;
use pinbloom_workbench::editor::Edit;
use pinbloom_workbench::{Phase, Tip};

use crate::bench::Bench;

#[test]
fn keys_with_alt_are_left_to_the_browser() {
    let mut bench = Bench::new();
    bench.act(Edit::AddBrace(0));
    let before = bench.design();
    for name in ["arrowleft", "arrowright", "arrowup", "arrowdown", "r", "m", "delete"] {
        assert!(!bench.strike(&Key { name: name.into(), alt: true, ..Key::default() }), "{name}");
    }
    assert_eq!(bench.design(), before);
    bench.press("arrowleft");
    assert_ne!(bench.design(), before);
}

#[test]
fn a_resting_finger_changes_nothing_about_a_pen_s_drag() {
    use Phase::{Cancel, Down, Move, Up};
    let dragged = |strokes: &[(Tip, Phase)]| {
        let mut bench = Bench::with("sprout");
        let sockets = bench.design().to_file().braces.pop().unwrap().sockets;
        for &(tip, phase) in strokes {
            let socket = &sockets[usize::from(tip == Tip::Finger)];
            let down = if phase == Down { 0 } else { 60 };
            bench.point_with(tip, phase, Point::new(socket.x, socket.y + down));
        }
        bench.design()
    };
    let (pen, finger) = (|phase| (Tip::Pen, phase), |phase| (Tip::Finger, phase));
    let alone = dragged(&[pen(Down), pen(Move), pen(Up)]);
    assert_ne!(alone, dragged(&[]));
    for strokes in [
        [pen(Down), finger(Down), finger(Move), pen(Move), pen(Up), finger(Up)],
        [pen(Down), finger(Down), finger(Move), finger(Up), pen(Move), pen(Up)],
        [pen(Down), pen(Move), finger(Down), finger(Move), finger(Cancel), pen(Up)],
        [finger(Down), finger(Move), pen(Down), pen(Move), pen(Up), finger(Up)],
    ] {
        assert_eq!(dragged(&strokes), alone, "{strokes:?}");
    }
}
