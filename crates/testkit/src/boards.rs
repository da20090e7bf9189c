//! Boards built on the tightest lattice that the field allows: six columns by seven rows of cells.

use std::ops::Range;

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Brace, Level, LevelFile, Pin, Socket, Tier};
use pinbloom_core::rules::{BoardState, Color, PinRule, PinSet, Playthrough, Puzzle};
use pinbloom_forge::rating::Dice;

use super::valid;

const COLUMNS: usize = 6;
const ROWS: usize = 7;
/// An outline passes this far outside the centres of the cells it encloses.
const REACH: i32 = 22;

pub fn points(pairs: &[[i32; 2]]) -> Vec<Point> {
    pairs.iter().copied().map(Point::from).collect()
}

pub fn rectangle(left: i32, top: i32, right: i32, bottom: i32) -> Vec<Point> {
    points(&[[left, top], [right, top], [right, bottom], [left, bottom]])
}

/// Cells count in reading order.
fn centre(cell: usize) -> Point {
    Point::new(36 + 48 * (cell % COLUMNS) as i32, 24 + 48 * (cell / COLUMNS) as i32)
}

/// The rectangle with these cells in opposite corners.
fn block(first: usize, second: usize) -> Vec<Point> {
    let (a, b) = (centre(first), centre(second));
    rectangle(a.x.min(b.x) - REACH, a.y.min(b.y) - REACH, a.x.max(b.x) + REACH, a.y.max(b.y) + REACH)
}

/// Every cell from the first to `last`, which is past the first row.
fn staircase(last: usize) -> Vec<Point> {
    let (start, end, edge) = (centre(0), centre(last), centre(COLUMNS - 1).x + REACH);
    let (left, top, right, step, bottom) = (start.x - REACH, start.y - REACH, end.x + REACH, end.y - 24, end.y + REACH);
    let mut outline = points(&[[left, top], [edge, top], [edge, step], [right, step], [right, bottom], [left, bottom]]);
    outline.dedup();
    outline
}

pub fn empty(trays: [&[Color]; 3]) -> LevelFile {
    LevelFile {
        format: 1,
        id: "test".to_owned(),
        title: "Test".to_owned(),
        automaton: "flower".to_owned(),
        tier: Tier::Canopy,
        lesson: None,
        trays: trays.map(<[Color]>::to_vec).into(),
        braces: Vec::new(),
        pins: Vec::new(),
        certificate: None,
    }
}

/// Lays a brace on top of the others. Ids count up from 1, and a pin's is its socket's.
pub fn stack(file: &mut LevelFile, outline: Vec<Point>, pins: impl IntoIterator<Item = (Point, Color)>) {
    let mut sockets = Vec::new();
    for (at, color) in pins {
        let id = file.pins.len() as u16 + 1;
        sockets.push(Socket { id, x: at.x, y: at.y });
        file.pins.push(Pin { id, socket: id, color });
    }
    let id = file.braces.len() as u16 + 1;
    file.braces.push(Brace { id, z: id.into(), outline, release: Point::new(0, -10), fill: None, sockets });
}

/// A valid board of up to `triples` triples, often unsolvable, with its ids in no order.
pub fn random(seed: u64, triples: usize) -> Level {
    let mut dice = Dice::new(seed, 0);
    let outlines: Vec<Vec<Point>> = (0..2 + dice.below(3 * triples / 2))
        .map(|_| block(dice.below(COLUMNS * ROWS), dice.below(COLUMNS * ROWS)))
        .collect();
    let mut cells: Vec<Point> = (0..COLUMNS * ROWS).map(centre).collect();
    dice.shuffle(&mut cells);
    let mut places = Vec::new();
    for at in cells {
        let encloses = |outline: &[Point]| {
            (outline[0].x..outline[2].x).contains(&at.x) && (outline[0].y..outline[2].y).contains(&at.y)
        };
        let owners: Vec<usize> = (0..outlines.len()).filter(|&brace| encloses(&outlines[brace])).collect();
        if !owners.is_empty() {
            places.push((at, owners[dice.below(owners.len())]));
        }
    }
    let triples = triples.min(places.len() / 3);
    if triples == 0 {
        return random(dice.seed(), 2);
    }
    let mut colors: Vec<Color> = (0..triples).flat_map(|_| [Color::ALL[dice.below(5)]; 3]).collect();
    dice.shuffle(&mut colors);
    let mut file = empty([&[], &[], &[]]);
    let open = 1 + dice.below(3);
    Color::ALL.into_iter().for_each(|color| file.trays[dice.below(open)].push(color));
    for (brace, outline) in outlines.into_iter().enumerate() {
        let own = places.iter().zip(&colors).filter(|((_, owner), _)| *owner == brace);
        let pins: Vec<(Point, Color)> = own.map(|(&(at, _), &color)| (at, color)).collect();
        if !pins.is_empty() {
            stack(&mut file, outline, pins);
        }
    }
    let mut ids: Vec<u16> = (0..file.pins.len() as u16).map(|index| index * 1500).collect();
    dice.shuffle(&mut ids);
    file.pins.iter_mut().zip(&ids).for_each(|(pin, &id)| pin.id = id);
    dice.shuffle(&mut ids);
    file.braces.iter_mut().zip(&ids).for_each(|(brace, &id)| brace.id = id);
    valid(file)
}

/// The same braces and trays, with the colours dealt afresh.
pub fn recoloured(puzzle: &Puzzle, dice: &mut Dice) -> Puzzle {
    let mut colors: Vec<Color> = puzzle.pins().iter().map(|pin| pin.color).collect();
    dice.shuffle(&mut colors);
    let pins = puzzle.pins().iter().zip(colors).map(|(&pin, color)| PinRule { color, ..pin });
    Puzzle::new(pins.collect(), puzzle.families().clone())
}

/// Plays up to `moves` pins, each picked at random from what `choices` offers.
pub fn wander(puzzle: &Puzzle, seed: u64, moves: usize, choices: fn(&Puzzle, &BoardState) -> PinSet) -> Playthrough {
    let (mut game, mut dice) = (Playthrough::new(puzzle), Dice::new(seed, 1));
    for _ in 0..moves {
        if let Some(pin) = dice.member(choices(puzzle, game.state())) {
            game.release(puzzle, pin).unwrap();
        }
    }
    game
}

/// An unsolvable board of 42 pins in one tray, 32 of them free at the start.
pub fn monster() -> Level {
    deadlock_among_pairs(block)
}

/// The monster with every brace stretched over the deadlock, so that no two pins are interchangeable.
pub fn undecidable() -> Level {
    deadlock_among_pairs(|_, last| staircase(last))
}

/// In the first two rows, a poppy and a marigold hold a lid over the rest of their
/// triples, and over two pins of each other colour. The other rows hold pairs, on braces shaped by `outline` from their two cells.
fn deadlock_among_pairs(outline: fn(usize, usize) -> Vec<Point>) -> Level {
    let (locked, loose) = Color::ALL.split_at(2);
    let pins = |cells: Range<usize>, colors: &[Color]| -> Vec<(Point, Color)> {
        cells.map(|cell| (centre(cell), colors[cell % colors.len()])).collect()
    };
    let mut file = empty([&Color::ALL, &[], &[]]);
    stack(&mut file, block(0, 11), [pins(0..4, locked), pins(4..10, loose)].concat());
    for cell in (2 * COLUMNS..COLUMNS * ROWS).step_by(2).rev() {
        stack(&mut file, outline(cell, cell + 1), pins(cell..cell + 2, loose));
    }
    stack(&mut file, block(0, 11), pins(10..12, locked));
    valid(file)
}
