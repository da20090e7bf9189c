//! The compact binary form of a level, for links and the daily pool. docs/level-format.md has the layout.

use super::{Brace, Certificate, FORMAT, Fill, Level, LevelFile, Pin, Socket, Tier};
use crate::geometry::Point;
use crate::rules::{Color, TRAYS};

/// A board with no lesson and no fill keeps the first version, since its fingerprint names its saves.
const PLAIN: u8 = 1;
const DRESSED: u8 = 2;

/// A level's file, not yet validated, with the pin ids of any moves that travel with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    pub file: LevelFile,
    pub moves: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Newer,
    Malformed,
}

/// Whether the certificate travels too. Links leave it out, since the game solves them afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Keep,
    Omit,
}

pub fn encode(level: &Level, moves: &[u16], proof: Proof) -> Vec<u8> {
    let file = level.file();
    let is_dressed = file.lesson.is_some() || file.braces.iter().any(|brace| brace.fill.is_some());
    let mut out = Writer(vec![if is_dressed { DRESSED } else { PLAIN }]);
    for text in [&file.id, &file.title, &file.automaton] {
        out.text(text);
    }
    out.number(file.tier as u64);
    for family in &file.trays {
        out.number(family.len() as u64);
        family.iter().for_each(|&color| out.number(color as u64));
    }
    out.number(file.braces.len() as u64);
    let mut next_socket = 1;
    for brace in &file.braces {
        out.number(brace.id.into());
        out.signed(brace.z);
        out.point(brace.release);
        out.number(brace.outline.len() as u64);
        let mut pen = Point::default();
        for &point in &brace.outline {
            out.point(point - std::mem::replace(&mut pen, point));
        }
        out.number(brace.sockets.len() as u64);
        for socket in &brace.sockets {
            for pin in file.pins.iter().filter(|pin| pin.socket == socket.id) {
                // Ids that simply count up, as the forge's do, cost one bit.
                let counted = pin.id == next_socket && socket.id == next_socket;
                let place = (socket.y as u64) << 12 | (socket.x as u64) << 3 | pin.color as u64;
                out.0.extend(&(place << 1 | u64::from(counted)).to_le_bytes()[..3]);
                if !counted {
                    out.number(socket.id.into());
                    out.number(pin.id.into());
                }
            }
            next_socket = socket.id.wrapping_add(1);
        }
    }
    if is_dressed {
        out.text(file.lesson.as_deref().unwrap_or_default());
        file.braces.iter().for_each(|brace| out.number(brace.fill.map_or(0, |fill| fill.rgb() + 1).into()));
    }
    out.ids(moves);
    if let (Proof::Keep, Some(certificate)) = (proof, &file.certificate) {
        out.ids(&certificate.solution);
        out.text(&certificate.hash);
    }
    out.0
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    match bytes {
        [version @ (PLAIN | DRESSED), rest @ ..] => {
            Reader(rest).level(*version == DRESSED).ok_or(DecodeError::Malformed)
        }
        [version, ..] if *version > DRESSED => Err(DecodeError::Newer),
        _ => Err(DecodeError::Malformed),
    }
}

impl Level {
    /// Names this exact board, geometry and title included.
    pub fn fingerprint(&self) -> String {
        let mut hash = super::digest(&encode(self, &[], Proof::Omit));
        hash.truncate(12);
        hash
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
    }

    fn signed(&mut self, value: i64) {
        self.number((value << 1 ^ value >> 63) as u64);
    }

    fn point(&mut self, point: Point) {
        self.signed(point.x.into());
        self.signed(point.y.into());
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend(text.as_bytes());
    }

    fn ids(&mut self, ids: &[u16]) {
        self.number(ids.len() as u64);
        ids.iter().for_each(|&id| self.number(id.into()));
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.0.split_off_first()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    fn small(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    fn id(&mut self) -> Option<u16> {
        self.number()?.try_into().ok()
    }

    fn signed(&mut self) -> Option<i64> {
        self.number().map(|value| (value >> 1) as i64 ^ -((value & 1) as i64))
    }

    fn point(&mut self) -> Option<Point> {
        Some(Point::new(self.signed()?.try_into().ok()?, self.signed()?.try_into().ok()?))
    }

    fn text(&mut self) -> Option<String> {
        let length = self.small()?;
        Some(std::str::from_utf8(self.0.split_off(..length)?).ok()?.to_owned())
    }

    /// Every item takes at least a byte, so a false count runs out of input, not memory.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.small()? {
            items.push(item(self)?);
        }
        Some(items)
    }

    fn socket(&mut self, next_socket: &mut u16, pins: &mut Vec<Pin>) -> Option<Socket> {
        let &[low, middle, high] = self.0.split_off(..3)? else { return None };
        let bits = i32::from_le_bytes([low, middle, high, 0]);
        let (socket, id) = if bits & 1 == 1 { (*next_socket, *next_socket) } else { (self.id()?, self.id()?) };
        *next_socket = socket.wrapping_add(1);
        pins.push(Pin { id, socket, color: *Color::ALL.get(bits as usize >> 1 & 7)? });
        Some(Socket { id: socket, x: bits >> 4 & 511, y: bits >> 13 })
    }

    fn brace(&mut self, next_socket: &mut u16, pins: &mut Vec<Pin>) -> Option<Brace> {
        let mut pen = Point::default();
        Some(Brace {
            id: self.id()?,
            z: self.signed()?,
            release: self.point()?,
            fill: None,
            outline: self.list(|reader| {
                let step = reader.point()?;
                pen = Point::new(pen.x.checked_add(step.x)?, pen.y.checked_add(step.y)?);
                Some(pen)
            })?,
            sockets: self.list(|reader| reader.socket(next_socket, pins))?,
        })
    }

    fn level(&mut self, is_dressed: bool) -> Option<Decoded> {
        let (id, title, automaton) = (self.text()?, self.text()?, self.text()?);
        let tier = *Tier::ALL.get(self.small()?)?;
        let mut trays = Vec::new();
        for _ in 0..TRAYS {
            trays.push(self.list(|reader| Color::ALL.get(reader.small()?).copied())?);
        }
        let (mut next_socket, mut pins) = (1, Vec::new());
        let (mut braces, mut lesson) = (self.list(|reader| reader.brace(&mut next_socket, &mut pins))?, None);
        if is_dressed {
            lesson = Some(self.text()?);
            for brace in &mut braces {
                brace.fill = Fill::new((self.number()? as u32).wrapping_sub(1));
            }
        }
        let moves = self.list(Self::id)?;
        let certificate = if self.0.is_empty() {
            None
        } else {
            Some(Certificate { solution: self.list(Self::id)?, hash: self.text()? })
        };
        let file = LevelFile { format: FORMAT, id, title, automaton, tier, lesson, trays, braces, pins, certificate };
        self.0.is_empty().then_some(Decoded { file, moves })
    }
}
