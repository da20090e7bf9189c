//! From a settled layout to a level file, and the exact checks of its looks.

use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon, route_rods};
use pinbloom_core::level;
use pinbloom_core::level::{Brace, FORMAT, Level, LevelFile, Pin, Socket, Tier};
use pinbloom_core::rules::Color;

use super::composition::{LEAST_SHOWING, MOST_MUDDY_CELLS};
use super::layout::Layout;
use super::shape::{Area, Pile};

/// [`pinbloom_core::geometry::Rod::crowding`] past this is a rod that leaves its brace or touches a pin.
const MOST_CROWDING: i64 = 600;
const RELEASE_LENGTH: i64 = 10;

pub fn draft(layout: &Layout, id: &str, title: &str, automaton: &str, tier: Tier) -> LevelFile {
    let pinned = |&piece: &usize| {
        let places = layout.pegs.iter().filter(|peg| peg.owner == piece).map(|peg| peg.at).collect();
        (layout.pieces[piece].shape.outline.clone(), places)
    };
    LevelFile {
        id: id.into(),
        title: title.into(),
        automaton: automaton.into(),
        ..of_pile(layout.stack.iter().map(pinned), tier)
    }
}

/// A level whose pins are all one colour, from each outline and the places of its pins, lowest first. Ids count up from
/// the bottom, which keeps its link short.
pub fn of_pile(pile: impl Iterator<Item = (Vec<Point>, Vec<Point>)>, tier: Tier) -> LevelFile {
    let (mut braces, mut pins) = (Vec::new(), Vec::new());
    for (z, (outline, mut places)) in pile.enumerate() {
        places.sort_by_key(|at| (at.y, at.x));
        let mut sockets = Vec::new();
        for Point { x, y } in places {
            let id = pins.len() as u16 + 1;
            sockets.push(Socket { id, x, y });
            pins.push(Pin { id, socket: id, color: Color::Poppy });
        }
        braces.push(Brace { id: z as u16 + 1, z: z as i64, release: outward(&outline), fill: None, outline, sockets });
    }
    LevelFile {
        format: FORMAT,
        id: "board".into(),
        title: String::new(),
        automaton: level::NO_AUTOMATON.into(),
        tier,
        lesson: None,
        trays: vec![vec![Color::Poppy], Vec::new(), Vec::new()],
        braces,
        pins,
        certificate: None,
    }
}

/// Away from the middle of the field; straight up for a brace that lies on it.
fn outward(outline: &[Point]) -> Point {
    let away = polygon::centre(outline) - Point::new(FIELD_WIDTH / 2, FIELD_HEIGHT / 2);
    let away = if away.length() < 12 { Point::new(0, -1) } else { away };
    away.scaled(RELEASE_LENGTH, away.length())
}

/// The ways in which a board is harder to read than a forged one may be.
pub fn blemishes(level: &Level) -> Vec<String> {
    let mut found: Vec<String> = level::warnings(level).iter().map(ToString::to_string).collect();
    let mut pile = Pile::EMPTY;
    for Brace { id, outline, sockets, .. } in level.file().braces.iter().rev() {
        let area = Area::of(outline);
        if pile.add_beneath(&area) < LEAST_SHOWING {
            found.push(format!("brace {id} hardly shows"));
        }
        if sockets.len() < area.least_pins() {
            found.push(format!("brace {id} has only one pin"));
        }
        let own: Vec<Point> = sockets.iter().map(Socket::at).collect();
        let others: Vec<Point> = level.places().iter().copied().filter(|at| !own.contains(at)).collect();
        if route_rods(outline, &own, &others).iter().any(|rod| rod.crowding(outline, &others) > MOST_CROWDING) {
            found.push(format!("brace {id} has no room for its rod"));
        }
    }
    if pile.muddy_cells() > MOST_MUDDY_CELLS {
        found.push("braces pile up more than three deep".into());
    }
    found
}
