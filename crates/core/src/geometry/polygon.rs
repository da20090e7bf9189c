//! Polygons as slices of points, in either winding. Coordinates must be near the field, so that
//! products of four of them fit 64 bits.

use super::Point;

pub fn edges(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    (0..outline.len()).map(|index| edge(outline, index))
}

fn edge(outline: &[Point], index: usize) -> (Point, Point) {
    (outline[index], *outline.get(index + 1).unwrap_or(&outline[0]))
}

/// Even-odd containment. A point exactly on the edge may fall either way.
pub fn contains(outline: &[Point], point: Point) -> bool {
    let crossed =
        |&(a, b): &(Point, Point)| (a.y > point.y) != (b.y > point.y) && ((b - a).cross(point - a) > 0) == (b.y > a.y);
    edges(outline).filter(crossed).count() % 2 == 1
}

/// Whether a point is strictly nearer than `distance` to the segment from `a` to `b`.
pub fn near_segment(a: Point, b: Point, point: Point, distance: i32) -> bool {
    let limit = i64::from(distance).pow(2);
    let (along, length) = ((point - a).dot(b - a), (b - a).length_squared());
    if along <= 0 {
        (point - a).length_squared() < limit
    } else if along >= length {
        (point - b).length_squared() < limit
    } else {
        (b - a).cross(point - a).pow(2) < limit * length
    }
}

/// Whether a point is strictly nearer than `distance` to the edge, from inside or out.
pub fn near_edge(outline: &[Point], point: Point, distance: i32) -> bool {
    edges(outline).any(|(a, b)| near_segment(a, b, point, distance))
}

/// Twice the signed area; positive when the outline runs clockwise on screen.
pub fn double_area(outline: &[Point]) -> i64 {
    edges(outline).map(|(a, b)| a.cross(b)).sum()
}

/// The mean of the outline's points.
pub fn centre(outline: &[Point]) -> Point {
    outline.iter().fold(Point::default(), |sum, &point| sum + point).scaled(1, outline.len() as i64)
}

fn on_segment(a: Point, b: Point, point: Point) -> bool {
    (b - a).cross(point - a) == 0 && (a - point).dot(b - point) <= 0
}

fn segments_meet((a, b): (Point, Point), (c, d): (Point, Point)) -> bool {
    let straddles =
        |a: Point, b: Point, c: Point, d: Point| (b - a).cross(c - a).signum() * (b - a).cross(d - a).signum() < 0;
    straddles(a, b, c, d) && straddles(c, d, a, b)
        || on_segment(a, b, c)
        || on_segment(a, b, d)
        || on_segment(c, d, a)
        || on_segment(c, d, b)
}

/// A corner at which the outline crosses, touches or doubles back on itself; `None` if it is simple.
pub fn tangle(outline: &[Point]) -> Option<Point> {
    let count = outline.len();
    (0..count).find_map(|index| {
        let (a, b) = edge(outline, index);
        let c = outline[(index + 2) % count];
        let doubles_back = on_segment(a, b, c) || on_segment(b, c, a);
        let mut apart = index + 2..count - usize::from(index == 0);
        (doubles_back || apart.any(|other| segments_meet((a, b), edge(outline, other)))).then_some(b)
    })
}

/// Whether two simple polygons share any ground.
pub fn overlap(first: &[Point], second: &[Point]) -> bool {
    contains(first, second[0])
        || contains(second, first[0])
        || edges(first).any(|a| edges(second).any(|b| segments_meet(a, b)))
}

/// A corner where the polygon is narrower than `width` and has some of `points` on either side.
pub fn neck_between(outline: &[Point], points: &[Point], width: i32) -> Option<Point> {
    let count = outline.len();
    // Doubling keeps the midpoint of a one-unit chord on the grid.
    let doubled: Vec<Point> = outline.iter().map(|&point| point + point).collect();
    let parts_points = |start: usize, steps: usize| {
        let (corner, (a, b)) = (outline[start], edge(outline, (start + steps) % count));
        if !near_segment(a, b, corner, width) {
            return false;
        }
        let length = (b - a).length_squared();
        let foot = a + (b - a).scaled((corner - a).dot(b - a).clamp(0, length), length);
        let side: Vec<Point> = (0..=steps).map(|step| outline[(start + step) % count]).chain([foot]).collect();
        let inside = points.iter().filter(|&&point| contains(&side, point)).count();
        contains(&doubled, corner + foot) && inside > 0 && inside < points.len()
    };
    (0..count).find(|&start| (1..count - 1).any(|steps| parts_points(start, steps))).map(|start| outline[start])
}
