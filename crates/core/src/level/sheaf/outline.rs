//! Outlines, which are most of a board. Each is written as its errors from the best of three guesses.

use super::bits::{Reader, Writer, cheapest_run};
use crate::geometry::{Point, within_field};
use crate::level::{MAX_OUTLINE_POINTS, MAX_STRAY};

/// A matrix is in 256ths.
const ONE: i64 = 256;
const MATRIX_ORDER: u32 = 7;
const PLACE_BITS: u32 = 9;
/// About what naming a model and its matrix takes.
const ECHO_BITS: u64 = 45;

type Pair = [i64; 2];

enum Guess {
    /// Each point is where the last was.
    Still,
    /// Each step repeats the last.
    Onward,
    /// The outline is an earlier one, turned, mirrored or stretched.
    Echo { model: usize, is_reversed: bool, matrix: [i64; 4] },
}

fn pairs(outline: &[Point]) -> Vec<Pair> {
    outline.iter().map(|point| [point.x.into(), point.y.into()]).collect()
}

fn middle(points: &[Pair]) -> Pair {
    let count = points.len().max(1) as i64;
    [0, 1].map(|axis| (points.iter().map(|point| point[axis]).sum::<i64>() + count / 2).div_euclid(count))
}

fn centred(outline: &[Point], is_reversed: bool) -> Vec<Pair> {
    let mut points = pairs(outline);
    if is_reversed {
        points.reverse();
    }
    let [x, y] = middle(&points);
    points.iter().map(|point| [point[0] - x, point[1] - y]).collect()
}

/// The earlier outlines that could be a model, the latest first.
fn models(earlier: &[Vec<Point>], count: usize) -> impl Iterator<Item = &Vec<Point>> {
    earlier.iter().rev().filter(move |outline| outline.len() == count)
}

/// The matrix that takes one list of points nearest to the other, by least squares.
fn fitted(from: &[Pair], to: &[Pair]) -> Option<[i64; 4]> {
    let sum = |left: &[Pair], one: usize, right: &[Pair], other: usize| {
        left.iter().zip(right).map(|(left, right)| i128::from(left[one] * right[other])).sum::<i128>()
    };
    let (xx, xy, yy) = (sum(from, 0, from, 0), sum(from, 0, from, 1), sum(from, 1, from, 1));
    let determinant = Some(xx * yy - xy * xy).filter(|&determinant| determinant > 0)?;
    let row = |axis| {
        let (x, y) = (sum(from, 0, to, axis), sum(from, 1, to, axis));
        [x * yy - y * xy, y * xx - x * xy]
            .map(|part| (part * i128::from(ONE) + determinant / 2).div_euclid(determinant))
    };
    let ([a, b], [c, d]) = (row(0), row(1));
    let [a, b, c, d] = [a, b, c, d].map(|part| i16::try_from(part).ok().map(i64::from));
    Some([a?, b?, c?, d?])
}

impl Guess {
    /// Visits each point's guess in turn, and takes the true point in return. An echo's `anchor` is its middle,
    /// and any other's is its first point.
    fn walk(
        &self,
        anchor: Pair,
        count: usize,
        earlier: &[Vec<Point>],
        mut meet: impl FnMut(Pair) -> Pair,
    ) -> Option<()> {
        if let Self::Echo { model, is_reversed, matrix: [a, b, c, d] } = *self {
            for [x, y] in centred(models(earlier, count).nth(model)?, is_reversed) {
                let moved = [a * x + b * y, c * x + d * y].map(|part| (part + ONE / 2).div_euclid(ONE));
                meet([anchor[0] + moved[0], anchor[1] + moved[1]]);
            }
            return Some(());
        }
        let (mut last, mut step) = (anchor, [0, 0]);
        for _ in 0..count {
            let point = meet([last[0] + step[0], last[1] + step[1]]);
            if let Self::Onward = self {
                step = [point[0] - last[0], point[1] - last[1]];
            }
            last = point;
        }
        Some(())
    }
}

pub fn write(out: &mut Writer, outline: &[Point], earlier: &[Vec<Point>]) {
    let (points, own) = (pairs(outline), centred(outline, false));
    let echoes = models(earlier, points.len()).enumerate().flat_map(|(model, shape)| {
        let echo =
            |is_reversed| Some(Guess::Echo { model, is_reversed, matrix: fitted(&centred(shape, is_reversed), &own)? });
        [false, true].map(echo)
    });
    let tried = |guess: Guess| {
        let is_echo = matches!(guess, Guess::Echo { .. });
        let (anchor, mut errors) = (if is_echo { middle(&points) } else { points[0] }, Vec::new());
        guess.walk(anchor, points.len(), earlier, |guessed| {
            let point = points[errors.len() / 2];
            errors.extend([point[0] - guessed[0], point[1] - guessed[1]]);
            point
        });
        (cheapest_run(&errors).1 + if is_echo { ECHO_BITS } else { 0 }, guess, anchor, errors)
    };
    let guesses = [Guess::Still, Guess::Onward].into_iter().chain(echoes.flatten());
    let Some((_, guess, anchor, errors)) = guesses.map(tried).min_by_key(|trial| trial.0) else { return };

    out.fixed(MAX_OUTLINE_POINTS.ilog2(), points.len() as u32 - 1);
    anchor.into_iter().for_each(|part| out.fixed(PLACE_BITS, (part + i64::from(MAX_STRAY)) as u32));
    out.flag(matches!(guess, Guess::Echo { .. }));
    match guess {
        Guess::Echo { model, is_reversed, matrix } => {
            out.count(model);
            out.flag(is_reversed);
            matrix.into_iter().for_each(|part| out.signed(MATRIX_ORDER, part));
        }
        _ => out.flag(matches!(guess, Guess::Onward)),
    }
    out.run(&errors);
}

pub fn read(from: &mut Reader, earlier: &[Vec<Point>]) -> Option<Vec<Point>> {
    let count = from.fixed(MAX_OUTLINE_POINTS.ilog2())? as usize + 1;
    let anchor = [from.fixed(PLACE_BITS)?, from.fixed(PLACE_BITS)?].map(|part| i64::from(part) - i64::from(MAX_STRAY));
    let guess = if from.flag()? {
        let (model, is_reversed) = (from.count(earlier.len())?, from.flag()?);
        let mut part = || i16::try_from(from.signed(MATRIX_ORDER)?).ok().map(i64::from);
        Guess::Echo { model, is_reversed, matrix: [part()?, part()?, part()?, part()?] }
    } else if from.flag()? {
        Guess::Onward
    } else {
        Guess::Still
    };
    let (errors, mut points) = (from.run(2 * count)?, Vec::new());
    guess.walk(anchor, count, earlier, |guessed| {
        let point = [0, 1].map(|axis| guessed[axis] + errors[2 * points.len() + axis]);
        points.push(point);
        point
    })?;
    // A later outline may echo this one, so none may be wild enough to overflow.
    let sound = |[x, y]: Pair| {
        Some(Point::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&point| within_field(point, -MAX_STRAY))
    };
    points.into_iter().map(sound).collect()
}
