use super::{Point, polygon};

/// A cubic curve between two pins of one brace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rod(pub [Point; 4]);

/// A rod nearer than this to another brace's pin looks as if it ends there.
const ROOM: i64 = 25;
/// A rod nearer than this to its brace's edge is taken for the edge.
const EDGE_ROOM: i32 = 7;
const BEND_STEP: i64 = 14;
const BENDS: [i64; 9] = [0, 1, -1, 2, -2, 3, -3, 4, -4];
const SAMPLES: i64 = 14;

impl Rod {
    fn bent(from: Point, to: Point, first: i64, second: i64) -> Self {
        let span = to - from;
        let aside = |bend: i64| Point::new(-span.y, span.x).scaled(bend * BEND_STEP, span.length());
        Self([from, from + span.scaled(1, 3) + aside(first), to - span.scaled(1, 3) + aside(second), to])
    }

    /// The point `step / steps` of the way along, in units divided by `zoom`.
    pub fn at(&self, step: i64, steps: i64, zoom: i64) -> Point {
        let rest = steps - step;
        let weights = [rest.pow(3), 3 * rest * rest * step, 3 * rest * step * step, step.pow(3)];
        let blend = |axis: fn(&Point) -> i32| {
            let sum: i64 = self.0.iter().zip(weights).map(|(point, weight)| i64::from(axis(point)) * weight).sum();
            (sum * zoom / steps.pow(3)) as i32
        };
        Point::new(blend(|point| point.x), blend(|point| point.y))
    }

    /// Zero when the rod stays on its brace and clear of `others`; larger the worse it does.
    pub fn crowding(&self, outline: &[Point], others: &[Point]) -> i64 {
        let cost = |point: Point| {
            let gaps = others.iter().map(|&other| (ROOM * ROOM - (other - point).length_squared()).max(0));
            let astray = !polygon::contains(outline, point) || polygon::near_edge(outline, point, EDGE_ROOM);
            gaps.map(|gap| gap * gap / 200).sum::<i64>() + if astray { 900 } else { 0 }
        };
        (1..SAMPLES).map(|step| cost(self.at(step, SAMPLES, 1))).sum()
    }
}

/// Joins a brace's pins by the shortest tree, each branch bent as little as clears `others`.
pub fn route_rods(outline: &[Point], pins: &[Point], others: &[Point]) -> Vec<Rod> {
    let mut loose = pins.to_vec();
    let mut joined: Vec<Point> = loose.pop().into_iter().collect();
    let mut rods = Vec::new();
    loop {
        let pairs = joined.iter().flat_map(|&from| (0..loose.len()).map(move |index| (from, index)));
        let Some((from, index)) = pairs.min_by_key(|&(from, index)| (loose[index] - from).length_squared()) else {
            return rods;
        };
        let to = loose.swap_remove(index);
        rods.push(route(from, to, outline, others));
        joined.push(to);
    }
}

fn route(from: Point, to: Point, outline: &[Point], others: &[Point]) -> Rod {
    let mut best = (i64::MAX, Rod::bent(from, to, 0, 0));
    for first in BENDS {
        for second in BENDS {
            // An S-curve costs more than an arc of the same depth.
            let strain = 3 * (first * first + second * second) + 4 * (first - second).pow(2);
            if strain < best.0 {
                let rod = Rod::bent(from, to, first, second);
                let cost = strain + rod.crowding(outline, others);
                if cost < best.0 {
                    best = (cost, rod);
                }
            }
        }
    }
    best.1
}
