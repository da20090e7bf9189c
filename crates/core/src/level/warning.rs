use super::{Fault, Level, Place, Socket};
use crate::geometry::{Point, polygon};

const NARROWEST_NECK: i32 = 8;
/// Edges nearer than this are drawn as one line.
const SAME_EDGE: i32 = 3;

/// The ways in which a valid board could still mislead a player.
pub fn warnings(level: &Level) -> Vec<Fault> {
    let braces = &level.file().braces;
    let mut warnings = Vec::new();
    for (index, brace) in braces.iter().enumerate() {
        let id = brace.id;
        for above in &braces[index + 1..] {
            let traces = |a: &[Point], b: &[Point]| a.iter().all(|&point| polygon::near_edge(b, point, SAME_EDGE));
            if traces(&brace.outline, &above.outline) && traces(&above.outline, &brace.outline) {
                let message = format!("brace {id} is hidden exactly behind brace {}", above.id);
                warnings.push(Fault { place: Place::Brace(id), message });
            }
        }
        let pins: Vec<Point> = brace.sockets.iter().map(Socket::at).collect();
        if let Some(at) = polygon::neck_between(&brace.outline, &pins, NARROWEST_NECK) {
            let message =
                format!("brace {id} narrows to under {NARROWEST_NECK} units between its pins, at ({}, {})", at.x, at.y);
            warnings.push(Fault { place: Place::Corner(id, at), message });
        }
    }
    warnings
}
