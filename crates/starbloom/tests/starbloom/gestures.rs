use pinbloom_starbloom::input::{BoardGesture, Intent, Offset, Pointer, Preview, Tool};

use super::support::at;

fn point(x: i32, y: i32) -> Offset {
    Offset { x, y }
}

/// A finger, pointer 1, pressed at a place, then moved by a distance.
fn dragging(start: Offset, by: Offset) -> BoardGesture {
    dragging_with(Tool::Finger, start, by)
}

fn dragging_with(tool: Tool, start: Offset, by: Offset) -> BoardGesture {
    let mut gesture = BoardGesture::default();
    gesture.handle(Pointer::Down { id: 1, tool, at: start, primary: true });
    gesture.handle(Pointer::Move { id: 1, at: start.plus(by) });
    gesture
}

const MIDDLE: Offset = Offset { x: 250, y: 350 };

#[test]
fn a_drag_follows_its_dominant_axis_for_one_cell_at_most() {
    for (by, neighbour, pull) in [
        (point(40, -30), at(3, 3), point(40, 0)),
        (point(-400, 90), at(3, 1), point(-100, 0)),
        (point(10, 60), at(4, 2), point(0, 60)),
        (point(-20, -21), at(2, 2), point(0, -21)),
    ] {
        assert_eq!(
            dragging(MIDDLE, by).preview(),
            Some(Preview { source: at(3, 2), neighbour: Some(neighbour), pull })
        );
    }
}

#[test]
fn a_release_taps_abandons_or_swaps_by_how_far_it_went() {
    let release = |furthest, last| {
        dragging(MIDDLE, point(furthest, 0)).handle(Pointer::Up { id: 1, at: MIDDLE.plus(point(last, 0)) }).unwrap()
    };
    assert_eq!(release(5, 5), Intent::Tap(at(3, 2)));
    assert!(matches!(release(90, 0), Intent::Abandon(_)));
    assert_eq!(release(0, 60), Intent::Swap { from: at(3, 2), to: at(3, 3), pull: point(60, 0) });
}

#[test]
fn a_drag_off_the_edge_swaps_nothing() {
    let intent = dragging(point(50, 50), point(-300, 0)).handle(Pointer::Up { id: 1, at: point(-250, 50) });
    assert!(matches!(intent, Some(Intent::Abandon(Preview { neighbour: None, .. }))));
}

#[test]
fn a_press_that_slips_any_way_is_a_tap_or_a_swap() {
    for start in [MIDDLE, point(50, 50), point(550, 650)] {
        for (x, y) in (-49..50).flat_map(|x| (-49..50).map(move |y| (x, y))) {
            let intent = dragging(start, point(x, y)).handle(Pointer::Up { id: 1, at: start.plus(point(x, y)) });
            assert!(matches!(intent, Some(Intent::Tap(_) | Intent::Swap { .. })), "{start:?} by {x}, {y}");
        }
    }
}

#[test]
fn no_other_finger_or_tool_takes_over_a_drag() {
    let tools = [Tool::Mouse, Tool::Finger, Tool::Pen];
    for (first, tool) in tools.into_iter().flat_map(|first| tools.map(|second| (first, second))) {
        let mut gesture = dragging_with(first, MIDDLE, point(50, 0));
        let (before, at) = (gesture.preview(), point(50, 50));
        let other = [
            Pointer::Down { id: 2, tool, at, primary: tool != first },
            Pointer::Move { id: 2, at },
            Pointer::Up { id: 2, at },
            Pointer::Cancel { id: 2 },
        ];
        for pointer in other {
            assert_eq!((gesture.handle(pointer), gesture.preview()), (None, before), "{first:?}, then {tool:?}");
        }
    }
}

#[test]
fn a_hand_resting_on_the_board_does_not_keep_a_pen_off_it() {
    let mut gesture = dragging(MIDDLE, point(3, 0));
    gesture.handle(Pointer::Down { id: 2, tool: Tool::Pen, at: point(50, 50), primary: true });
    assert_eq!(gesture.handle(Pointer::Up { id: 1, at: MIDDLE }), None);
    assert_eq!(gesture.handle(Pointer::Up { id: 2, at: point(50, 50) }), Some(Intent::Tap(at(0, 0))));
}

#[test]
fn a_cancelled_or_unreported_release_frees_the_board() {
    let mut gesture = dragging(MIDDLE, point(90, 0));
    assert!(matches!(gesture.handle(Pointer::Cancel { id: 1 }), Some(Intent::Abandon(_))));
    assert_eq!(gesture.preview(), None);

    let mut gesture = dragging(MIDDLE, point(90, 0));
    gesture.handle(Pointer::Down { id: 7, tool: Tool::Finger, at: point(50, 50), primary: true });
    assert_eq!(gesture.handle(Pointer::Up { id: 7, at: point(50, 50) }), Some(Intent::Tap(at(0, 0))));
}
