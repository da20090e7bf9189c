//! Circles in a layer named `pins`.

use pinbloom_core::geometry::Point;

use crate::{assert_notes, places, sketch};

const PLATES: &str = r#"<rect x="10" y="10" width="290" height="200" fill="red"/><rect x="10" y="111" width="290" height="210" fill="blue"/>"#;
const SIX: [[i32; 2]; 6] = [[61, 61], [251, 61], [61, 161], [251, 161], [61, 281], [251, 281]];

fn circles(places: &[[i32; 2]], fill: &str) -> String {
    places.iter().map(|[x, y]| format!(r#"<circle id="at-{x}-{y}" cx="{x}" cy="{y}" r="8" fill="{fill}"/>"#)).collect()
}

#[test]
fn the_layer_is_found_as_each_tool_names_it_and_its_pins_stay_put() {
    let inkscape = r#"xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" inkscape:label=" Pins""#;
    for naming in [r#"id="pins""#, r#"id="PINS_1_""#, r#"id="pins-2""#, r#"id="Layer_2" data-name="pins""#, inkscape] {
        let made = sketch(&format!("{PLATES}<g {naming}><g>{}</g></g>", circles(&SIX, "none")));
        let mut found = made.level.places().to_vec();
        found.sort_by_key(|at| (at.y, at.x));
        assert_eq!((found, made.notes.len()), (SIX.map(Point::from).to_vec(), 1), "{naming}");
    }
}

#[test]
fn a_circle_in_a_shapes_colour_holds_that_shape() {
    for (fill, lower) in [("red", 4), ("blue", 2)] {
        let made = sketch(&format!(r#"{PLATES}<g id="pins">{}</g>"#, circles(&SIX, fill)));
        assert_eq!(places(&made.level.file().braces[0]).len(), lower, "{fill}");
    }
}

#[test]
fn pins_that_break_a_rule_are_moved_added_or_left_out_and_said() {
    let drawn = circles(&[[61, 61], [64, 63], [251, 16], [61, 281], [100, 281], [900, 900]], "black");
    let made = sketch(&format!(r#"{PLATES}<g id="pins">{drawn}<rect id="square" width="9" height="9"/></g>"#));
    assert_eq!(made.level.file().pins.len(), 6);
    assert_notes(&made, &["pins left out", "at-64-63", "at-900-900"]);
    assert_notes(&made, &["pins moved", "at-251-16", "-281"]);
    assert_notes(&made, &["pins added", ": 2"]);
    assert_notes(&made, &["no circle", "square"]);
}
