use pinbloom_core::geometry::{Affine, Point, polygon, route_rods};
use pinbloom_testkit::boards::{points, rectangle};
use pinbloom_testkit::{sample, seeded};
use proptest::prelude::*;

fn point() -> impl Strategy<Value = Point> {
    (-16..=328, -16..=352).prop_map(|(x, y)| Point::new(x, y))
}

fn floats(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn containment_agrees_with_the_winding_angle(outline in prop::collection::vec(point(), 3..7), at in point()) {
        prop_assume!(!polygon::near_edge(&outline, at, 1));
        let turn = |(a, b): (Point, Point)| ((a - at).cross(b - at) as f64).atan2((a - at).dot(b - at) as f64);
        let windings = (polygon::edges(&outline).map(turn).sum::<f64>() / std::f64::consts::TAU).round();
        prop_assert_eq!(polygon::contains(&outline, at), windings % 2.0 != 0.0);
    }

    #[test]
    fn nearness_agrees_with_floating_point(a in point(), b in point(), at in point(), distance in 1..200) {
        let ((dx, dy), (px, py)) = (floats(b - a), floats(at - a));
        let along = if a == b { 0.0 } else { ((px * dx + py * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0) };
        let spare = (px - along * dx).hypot(py - along * dy) - f64::from(distance);
        prop_assert_eq!(polygon::near_segment(a, b, at, distance), spare < -1e-9);
    }

    #[test]
    fn a_turned_scaled_or_mirrored_copy_is_recognised(degrees in 0..360, percent in 50..150, mirrored: bool, to in point()) {
        let leaf = points(&[[-104, -4], [-58, -32], [28, -48], [70, -37], [105, 0], [70, 30], [10, 47], [-88, 19]]);
        let ((sin, cos), scale) = (f64::from(degrees).to_radians().sin_cos(), f64::from(percent) / 100.0);
        let place = |&point: &Point| {
            let (x, y) = floats(Point::new(point.x, if mirrored { -point.y } else { point.y }));
            to + Point::new((scale * (x * cos - y * sin)).round() as i32, (scale * (x * sin + y * cos)).round() as i32)
        };
        let mut copy: Vec<Point> = leaf.iter().map(place).collect();
        prop_assert!(Affine::fit(&leaf, &copy).unwrap().apply(Point::default()).square_distance(to) <= 2);
        copy[1].x += 12;
        prop_assert_eq!(Affine::fit(&leaf, &copy), None);
    }
}

#[test]
fn a_ray_through_corners_counts_each_crossing_once() {
    let crown = points(&[[0, 0], [10, 10], [20, 0], [30, 10], [40, 0], [40, 20], [0, 20]]);
    let inside = |x, y| polygon::contains(&crown, Point::new(x, y));
    assert_eq!([inside(-5, 10), inside(5, 10), inside(20, 10), inside(45, 10)], [false, true, true, false]);
    assert_eq!([inside(10, 0), inside(-5, 20)], [false, false]);
}

#[test]
fn only_simple_outlines_are_free_of_tangles() {
    for (simple, outline) in [
        (true, &[[0, 0], [9, 0], [0, 9]][..]),
        (true, &[[0, 0], [5, 0], [9, 0], [9, 9]]),
        (true, &[[0, 0], [9, 0], [9, 9], [5, 1], [0, 9]]),
        (false, &[[0, 0], [9, 0], [9, 9], [5, 0], [0, 9]]),
        (false, &[[0, 0], [5, 0], [9, 0]]),
        (false, &[[0, 0], [9, 9], [9, 0], [0, 9]]),
        (false, &[[0, 0], [9, 0], [9, 0], [0, 9]]),
        (false, &[[0, 0], [9, 0], [15, 0], [9, 0], [0, 9]]),
        (false, &[[0, 0], [5, 5], [9, 0], [9, 9], [5, 5], [0, 9]]),
    ] {
        let mut outline = points(outline);
        for _ in 0..outline.len() {
            outline.rotate_left(1);
            assert_eq!(polygon::tangle(&outline).is_none(), simple, "{outline:?}");
        }
    }
}

#[test]
fn area_centre_and_overlap() {
    let square = rectangle(0, 0, 10, 10);
    assert_eq!((polygon::double_area(&square), polygon::centre(&square)), (200, Point::new(5, 5)));
    assert!(polygon::overlap(&square, &rectangle(2, 2, 4, 4)));
    assert!(polygon::overlap(&square, &rectangle(-5, 2, 15, 4)));
    assert!(!polygon::overlap(&square, &rectangle(11, 0, 20, 10)));
}

#[test]
fn rods_join_every_pin_of_a_brace() {
    let level = sample("conservatory");
    for brace in &level.file().braces {
        let pins: Vec<Point> = brace.sockets.iter().map(|socket| socket.at()).collect();
        let rods = route_rods(&brace.outline, &pins, &[]);
        assert_eq!(rods.len(), pins.len() - 1);
        assert!(pins.iter().all(|&pin| rods.iter().any(|rod| rod.at(0, 1, 1) == pin || rod.at(1, 1, 1) == pin)));
    }
}

#[test]
fn a_rods_bends_round_a_pin_of_another_brace() {
    let (outline, pins, other) = (rectangle(0, 0, 300, 200), points(&[[50, 100], [250, 100]]), Point::new(150, 100));
    let middle = |others: &[Point]| route_rods(&outline, &pins, others)[0].at(1, 2, 1);
    assert_eq!(middle(&[]), other);
    assert!((middle(&[other]) - other).length() >= 20);
}
