use super::Point;

/// A map from one outline onto another, as the six entries of an SVG `matrix` in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Affine(pub [i64; 6]);

/// Rounding each corner of a copy moves it, and the three that fix the map, by under a unit.
const TOLERANCE: u32 = 3;

impl Affine {
    /// The map that takes each point of `from` to the same point of `to`, if there is one.
    pub fn fit(from: &[Point], to: &[Point]) -> Option<Self> {
        if from.len() != to.len() {
            return None;
        }
        // A large triangle keeps the rounding error small.
        let farthest = |origin: Point| (0..from.len()).max_by_key(|&index| (from[index] - origin).length_squared());
        let a = farthest(*from.first()?)?;
        let b = farthest(from[a])?;
        let u = from[b] - from[a];
        let c = (0..from.len()).max_by_key(|&index| u.cross(from[index] - from[a]).abs())?;
        let v = from[c] - from[a];
        let (p, q) = (to[b] - to[a], to[c] - to[a]);
        let entry = |first: Point, second: Point| (1000 * first.cross(second)).checked_div(u.cross(v));
        let (xs, ys) = (Point::new(u.x, v.x), Point::new(u.y, v.y));
        let (to_xs, to_ys) = (Point::new(p.x, q.x), Point::new(p.y, q.y));
        let mut map = Self([entry(to_xs, ys)?, entry(to_ys, ys)?, entry(xs, to_xs)?, entry(xs, to_ys)?, 0, 0]);
        let shift = to[a] - map.apply(from[a]);
        map.0[4] = i64::from(shift.x) * 1000;
        map.0[5] = i64::from(shift.y) * 1000;
        from.iter()
            .zip(to)
            .all(|(&source, &target)| map.apply(source).square_distance(target) <= TOLERANCE)
            .then_some(map)
    }

    pub fn apply(&self, point: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        let (x, y) = (i64::from(point.x), i64::from(point.y));
        let round = |thousandths: i64| (thousandths + 500).div_euclid(1000) as i32;
        Point::new(round(a * x + c * y + e), round(b * x + d * y + f))
    }
}
