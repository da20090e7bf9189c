//! Filled regions in the drawing's own units.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use kurbo::{BezPath, PathEl, Rect, Shape};
use usvg::Transform;
use usvg::tiny_skia_path::{self, PathSegment};

use crate::outline::thinned;

pub type Ring = Vec<[f64; 2]>;
/// Separate pieces, each its outer ring and then its holes.
pub type Region = Vec<Vec<Ring>>;

/// Of one path. The work of untangling it grows with the square of this.
const MOST_POINTS: usize = 1_000;
const MOST_RINGS: usize = 60;
/// A path is flattened to within this share of its size.
const FINENESS: f64 = 1.0 / 2_000.0;

pub fn corners(ring: &Ring) -> impl Iterator<Item = (kurbo::Point, kurbo::Point)> {
    let points = || ring.iter().map(|&[x, y]| kurbo::Point::new(x, y));
    points().zip(points().cycle().skip(1))
}

pub fn area(ring: &Ring) -> f64 {
    corners(ring).map(|(a, b)| a.to_vec2().cross(b.to_vec2())).sum::<f64>().abs() / 2.0
}

pub fn bounds<'a>(points: impl IntoIterator<Item = &'a [f64; 2]>) -> Rect {
    points.into_iter().map(|&[x, y]| Rect::new(x, y, x, y)).reduce(|all, each| all.union(each)).unwrap_or_default()
}

pub fn of_rect(Rect { x0, y0, x1, y1 }: Rect) -> Region {
    vec![vec![vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]]]]
}

/// What a path fills once it is placed, and whether it had more rings than are kept.
pub fn of_path(path: &usvg::Path, placing: Transform) -> (Region, bool) {
    let Some(placed) = path.data().clone().transform(placing) else { return (Region::new(), false) };
    let point = |at: tiny_skia_path::Point| kurbo::Point::new(at.x.into(), at.y.into());
    let curve: BezPath = (placed.segments())
        .map(|segment| match segment {
            PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
            PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
            PathSegment::QuadTo(by, to) => PathEl::QuadTo(point(by), point(to)),
            PathSegment::CubicTo(first, second, to) => PathEl::CurveTo(point(first), point(second), point(to)),
            PathSegment::Close => PathEl::ClosePath,
        })
        .collect();
    let tolerance = (curve.bounding_box().size().max_side() * FINENESS).max(1e-9);
    let mut rings: Vec<Ring> = Vec::new();
    kurbo::flatten(&curve, tolerance, |step| match (step, rings.last_mut()) {
        (PathEl::MoveTo(to), _) => rings.push(vec![[to.x, to.y]]),
        (PathEl::LineTo(to), Some(ring)) => ring.push([to.x, to.y]),
        _ => {}
    });
    let is_cut_short = rings.len() > MOST_RINGS;
    if is_cut_short {
        rings.sort_by_cached_key(|ring| std::cmp::Reverse(area(ring).to_bits()));
        rings.truncate(MOST_RINGS);
    }
    let points: usize = rings.iter().map(Vec::len).sum();
    let rings: Vec<Ring> =
        rings.iter().map(|ring| thinned(ring, tolerance, (MOST_POINTS * ring.len() / points).max(8))).collect();
    let is_even_odd = path.fill().is_some_and(|fill| fill.rule() == usvg::FillRule::EvenOdd);
    (rings.simplify_shape(if is_even_odd { FillRule::EvenOdd } else { FillRule::NonZero }), is_cut_short)
}

pub fn within(region: &Region, clip: &Region) -> Region {
    region.overlay(clip, OverlayRule::Intersect, FillRule::NonZero)
}

pub fn joined(first: &Region, second: &Region) -> Region {
    first.overlay(second, OverlayRule::Union, FillRule::NonZero)
}
