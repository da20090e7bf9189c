//! Several boards and a note, packed for one link. docs/level-format.md has the layout.
//!
//! The game opens no sheaf itself: the playtest kit does, and hands it one board at a time.

mod bits;
mod outline;

use bits::{Reader, Writer};

use super::link::{self, LinkError};
use super::{Brace, FORMAT, Fill, Level, LevelFile, LevelLoader, MAX_BRACES, Pin, Socket, Tier};
use crate::geometry::Point;
use crate::rules::{Color, MAX_PINS, TRAYS};

/// Four arms of twenty boards, and twenty for predictions.
const MOST_BOARDS: usize = 100;
/// Every browser opens an address of this length.
pub const MAX_CODE_CHARS: usize = 60_000;
/// Releases are about ten units long.
const RELEASE_ORDER: u32 = 3;

/// A link's code: a format's own `header`, and then the sheaf. The error is for the designer.
pub fn seal(header: &[u8], note: &str, levels: &[Level]) -> Result<String, String> {
    let (mut out, mut earlier) = (Writer::default(), Vec::new());
    out.text(note);
    out.count(levels.len());
    levels.iter().for_each(|level| write_level(&mut out, level.file(), &mut earlier));
    let code = link::seal(&[header, &out.finish()].concat());
    if code.len() > MAX_CODE_CHARS {
        let length = code.len();
        return Err(format!(
            "the link would have {length} characters, and the limit is {MAX_CODE_CHARS}; use fewer boards"
        ));
    }
    Ok(code)
}

/// The note, and boards that are valid but may be unsolvable.
pub fn unpack(bytes: &[u8]) -> Result<(String, Vec<Level>), LinkError> {
    let (mut from, mut earlier) = (Reader::new(bytes), Vec::new());
    let note = from.text().ok_or(LinkError::Damaged)?;
    let files = from.list(MOST_BOARDS, |from| read_level(from, &mut earlier)).ok_or(LinkError::Damaged)?;
    let levels = files.into_iter().map(LevelLoader::validate).collect::<Result<_, _>>();
    Ok((note, levels.map_err(LinkError::Invalid)?))
}

/// The corner of an outline's box, and the bits that a place within it needs across and down.
fn frame(outline: &[Point]) -> (Point, [u32; 2]) {
    let [(left, across), (top, down)] = [|point: &Point| point.x, |point: &Point| point.y].map(|axis| {
        let (least, most) = (outline.iter().map(axis).min().unwrap_or(0), outline.iter().map(axis).max().unwrap_or(0));
        (least, most.abs_diff(least).max(1).ilog2() + 1)
    });
    (Point::new(left, top), [across, down])
}

/// What the next brace and socket would have if ids and heights simply counted up, as the forge's do.
struct Counting {
    brace: u16,
    z: i64,
    socket: u16,
}

const START: Counting = Counting { brace: 1, z: 0, socket: 1 };

fn write_level(out: &mut Writer, file: &LevelFile, earlier: &mut Vec<Vec<Point>>) {
    for text in [&file.id, &file.title, &file.automaton, file.lesson.as_deref().unwrap_or_default()] {
        out.text(text);
    }
    out.fixed(2, file.tier as u32);
    for family in &file.trays {
        out.count(family.len());
        family.iter().for_each(|&color| out.fixed(3, color as u32));
    }
    out.count(file.braces.len());
    let mut next = START;
    for brace in &file.braces {
        out.signed(0, i64::from(brace.id) - i64::from(next.brace));
        out.signed(0, brace.z.wrapping_sub(next.z));
        (next.brace, next.z) = (brace.id.wrapping_add(1), brace.z.wrapping_add(1));
        [brace.release.x, brace.release.y].into_iter().for_each(|part| out.signed(RELEASE_ORDER, part.into()));
        out.flag(brace.fill.is_some());
        brace.fill.into_iter().for_each(|fill| out.fixed(24, fill.rgb()));
        outline::write(out, &brace.outline, earlier);
        earlier.push(brace.outline.clone());

        let (corner, [across, down]) = frame(&brace.outline);
        out.count(brace.sockets.len());
        for socket in &brace.sockets {
            for pin in file.pins.iter().filter(|pin| pin.socket == socket.id) {
                out.signed(0, i64::from(socket.id) - i64::from(next.socket));
                out.signed(0, i64::from(pin.id) - i64::from(socket.id));
                out.fixed(across, socket.x.abs_diff(corner.x));
                out.fixed(down, socket.y.abs_diff(corner.y));
                out.fixed(3, pin.color as u32);
            }
            next.socket = socket.id.wrapping_add(1);
        }
    }
}

fn read_color(from: &mut Reader) -> Option<Color> {
    Color::ALL.get(from.fixed(3)? as usize).copied()
}

fn read_id(from: &mut Reader, expected: u16) -> Option<u16> {
    from.signed(0)?.checked_add(expected.into())?.try_into().ok()
}

fn read_level(from: &mut Reader, earlier: &mut Vec<Vec<Point>>) -> Option<LevelFile> {
    let (id, title, automaton, lesson) = (from.text()?, from.text()?, from.text()?, from.text()?);
    let tier = Tier::ALL[from.fixed(2)? as usize];
    let trays = (0..TRAYS).map(|_| from.list(Color::ALL.len(), read_color)).collect::<Option<_>>()?;
    let (mut next, mut pins) = (START, Vec::new());
    let braces = from.list(MAX_BRACES, |from| {
        let (id, z) = (read_id(from, next.brace)?, from.signed(0)?.wrapping_add(next.z));
        (next.brace, next.z) = (id.wrapping_add(1), z.wrapping_add(1));
        let mut part = || from.signed(RELEASE_ORDER)?.try_into().ok();
        let release = Point::new(part()?, part()?);
        let fill = if from.flag()? { Fill::new(from.fixed(24)?) } else { None };
        let outline = outline::read(from, earlier)?;
        earlier.push(outline.clone());

        let (corner, [across, down]) = frame(&outline);
        let sockets = from.list(MAX_PINS, |from| {
            let socket = read_id(from, next.socket)?;
            next.socket = socket.wrapping_add(1);
            let (pin, x, y) = (read_id(from, socket)?, from.fixed(across)?, from.fixed(down)?);
            pins.push(Pin { id: pin, socket, color: read_color(from)? });
            Some(Socket { id: socket, x: corner.x + x as i32, y: corner.y + y as i32 })
        })?;
        Some(Brace { id, z, outline, release, fill, sockets })
    })?;
    let lesson = Some(lesson).filter(|lesson| !lesson.is_empty());
    Some(LevelFile { format: FORMAT, id, title, automaton, tier, lesson, trays, braces, pins, certificate: None })
}
