//! What makes a level valid. Every fault is reported, not just the first.

use super::{Brace, FORMAT, Fault, LevelFile, Place};
use crate::geometry::{Point, polygon, within_field};
use crate::rules::{Color, MAX_PINS, SLOTS, TRAYS};

pub const MAX_FILE_BYTES: usize = 256 * 1024;
pub const MAX_BRACES: usize = 24;
pub const MAX_OUTLINE_POINTS: usize = 64;
pub const MAX_TITLE_CHARS: usize = 80;
pub const MAX_LESSON_CHARS: usize = 90;
/// From a pin's centre to the edge of its own brace and of every higher one.
pub const EDGE_CLEARANCE: i32 = 14;
/// From a pin's centre to the edge of the field.
pub const FIELD_MARGIN: i32 = 24;
/// Between two pins' centres, in x or in y.
pub const PIN_SPACING: u32 = 48;
/// How far an outline may leave the field.
pub const MAX_STRAY: i32 = 16;

/// Whether text can be a level id or an automaton's name.
pub fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

/// The level id that suits a title.
pub fn slug(title: &str) -> String {
    let lower = title.to_ascii_lowercase();
    let words: Vec<&str> =
        lower.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "board".into() } else { words.join("-") }
}

pub(super) fn unknown_format(format: u32) -> String {
    let cause = if format > FORMAT { "is from a newer version of Pin & Bloom" } else { "does not exist" };
    format!("format {format} {cause}; this version reads format {FORMAT}")
}

pub(super) fn faults(file: &LevelFile) -> Vec<Fault> {
    let mut check = Check { file, faults: Vec::new() };
    check.limits();
    // The limits bound the work of the other checks.
    if check.faults.is_empty() {
        check.names();
        check.trays();
        check.ids();
        let sound: Vec<&Brace> = file.braces.iter().filter(|brace| check.brace(brace)).collect();
        check.placement(&sound);
    }
    check.faults
}

struct Check<'a> {
    file: &'a LevelFile,
    faults: Vec<Fault>,
}

macro_rules! fault {
    ($check:ident, $place:expr, $($message:tt)+) => {
        $check.add($place, format_args!($($message)+))
    };
}

impl Check<'_> {
    fn add(&mut self, place: Place, message: std::fmt::Arguments) {
        self.faults.push(Fault { place, message: message.to_string() });
    }

    fn limits(&mut self) {
        let file = self.file;
        if file.format != FORMAT {
            fault!(self, Place::Level, "{}", unknown_format(file.format));
        }
        let sockets = file.braces.iter().map(|brace| brace.sockets.len()).sum();
        let lesson = file.lesson.as_deref().unwrap_or_default();
        for (count, limit, things) in [
            (file.title.chars().count(), MAX_TITLE_CHARS, "characters in its title"),
            (lesson.chars().count(), MAX_LESSON_CHARS, "characters in its lesson"),
            (lesson.bytes().filter(|&byte| byte == b'\n').count() + 1, 1, "lines in its lesson"),
            (file.braces.len(), MAX_BRACES, "braces"),
            (file.pins.len(), MAX_PINS, "pins"),
            (sockets, MAX_PINS, "sockets"),
        ] {
            if count > limit {
                fault!(self, Place::Level, "the level has {count} {things}; the limit is {limit}");
            }
        }
        for Brace { id, outline, .. } in &file.braces {
            if outline.len() > MAX_OUTLINE_POINTS {
                fault!(
                    self,
                    Place::Brace(*id),
                    "brace {id} has {} outline points; the limit is {MAX_OUTLINE_POINTS}",
                    outline.len()
                );
            }
        }
    }

    fn names(&mut self) {
        for (key, name) in [("id", &self.file.id), ("automaton", &self.file.automaton)] {
            if !is_name(name) {
                fault!(self, Place::Level, "the {key} \"{name}\" must be made of a-z, 0-9 and hyphens");
            }
        }
    }

    fn trays(&mut self) {
        let file = self.file;
        if file.trays.len() != TRAYS {
            fault!(self, Place::Trays, "there are {} trays; a board has exactly {TRAYS}", file.trays.len());
        }
        for color in Color::ALL {
            let name = color.name();
            let listed = file.trays.iter().flatten().filter(|&&member| member == color).count();
            let pins = || file.pins.iter().filter(|pin| pin.color == color);
            if listed > 1 {
                fault!(self, Place::Trays, "{name} is listed {listed} times in the trays; a colour has one tray");
            }
            for pin in pins().filter(|_| listed == 0) {
                fault!(self, Place::Pin(pin.id), "pin {} is {name}, which no tray takes", pin.id);
            }
            let count = pins().count();
            if count % SLOTS != 0 {
                fault!(self, Place::Trays, "the number of {name} pins is {count}, not a multiple of three");
            }
        }
    }

    fn repeats(&mut self, kind: &str, place: fn(u16) -> Place, ids: Vec<u16>) {
        for (index, &id) in ids.iter().enumerate() {
            if ids[..index].iter().filter(|&&earlier| earlier == id).count() == 1 {
                fault!(self, place(id), "{kind} id {id} is used more than once");
            }
        }
    }

    fn ids(&mut self) {
        let file = self.file;
        let sockets: Vec<u16> = file.braces.iter().flat_map(|brace| &brace.sockets).map(|socket| socket.id).collect();
        if file.braces.is_empty() {
            fault!(self, Place::Level, "the board has no braces");
        }
        for (index, brace) in file.braces.iter().enumerate() {
            if let Some(twin) = file.braces[..index].iter().find(|other| other.z == brace.z) {
                fault!(self, Place::Brace(brace.id), "brace {} has the same z as brace {}", brace.id, twin.id);
            }
        }
        for pin in file.pins.iter().filter(|pin| !sockets.contains(&pin.socket)) {
            fault!(self, Place::Pin(pin.id), "pin {} names socket {}, which no brace has", pin.id, pin.socket);
        }
        for &id in &sockets {
            match file.pins.iter().filter(|pin| pin.socket == id).count() {
                0 => fault!(self, Place::Socket(id), "socket {id} has no pin"),
                1 => {}
                count => fault!(self, Place::Socket(id), "socket {id} has {count} pins; it takes one"),
            }
        }
        self.repeats("brace", Place::Brace, file.braces.iter().map(|brace| brace.id).collect());
        self.repeats("socket", Place::Socket, sockets);
        self.repeats("pin", Place::Pin, file.pins.iter().map(|pin| pin.id).collect());
    }

    /// Returns whether the outline is sound enough to measure pins against.
    fn brace(&mut self, brace: &Brace) -> bool {
        let Brace { id, outline, .. } = brace;
        if brace.sockets.is_empty() {
            fault!(self, Place::Brace(*id), "brace {id} has no sockets, so no pin holds it");
        }
        if brace.release == Point::default() {
            fault!(self, Place::Brace(*id), "brace {id} has a release vector of zero");
        }
        if outline.len() < 3 {
            fault!(self, Place::Brace(*id), "brace {id} needs an outline of at least 3 points");
            return false;
        }
        if let Some(&at) = outline.iter().find(|&&point| !within_field(point, -MAX_STRAY)) {
            fault!(
                self,
                Place::Corner(*id, at),
                "brace {id} strays more than {MAX_STRAY} units outside the field, at ({}, {})",
                at.x,
                at.y
            );
        }
        if !outline.iter().copied().all(measurable) {
            return false;
        }
        let tangle = polygon::tangle(outline);
        if let Some(at) = tangle {
            fault!(
                self,
                Place::Corner(*id, at),
                "the outline of brace {id} crosses or touches itself near ({}, {})",
                at.x,
                at.y
            );
        }
        tangle.is_none()
    }

    fn placement(&mut self, sound: &[&Brace]) {
        let file = self.file;
        let mut placed: Vec<(u16, Point)> = Vec::new();
        for pin in &file.pins {
            let Some((own, socket)) = file.socket(pin.socket) else { continue };
            let (id, at, own) = (pin.id, socket.at(), &file.braces[own]);
            let place = Place::Pin(id);
            if !within_field(at, FIELD_MARGIN) {
                fault!(self, place, "pin {id} must be at least {FIELD_MARGIN} units inside the field");
            }
            for (other, _) in placed.iter().filter(|(_, there)| there.square_distance(at) < PIN_SPACING) {
                fault!(
                    self,
                    place,
                    "pin {id} is too close to pin {other}; they must differ by {PIN_SPACING} in x or in y"
                );
            }
            placed.push((id, at));
            for &brace in sound.iter().filter(|_| measurable(at)) {
                let on_edge = polygon::near_edge(&brace.outline, at, EDGE_CLEARANCE);
                if !std::ptr::eq(brace, own) {
                    if brace.z > own.z && on_edge {
                        fault!(
                            self,
                            place,
                            "pin {id} is half under brace {}; keep it {EDGE_CLEARANCE} units from that edge",
                            brace.id
                        );
                    }
                } else if !polygon::contains(&own.outline, at) {
                    fault!(self, place, "pin {id} is outside its own brace {}", own.id);
                } else if on_edge {
                    fault!(self, place, "pin {id} is less than {EDGE_CLEARANCE} units inside its own brace {}", own.id);
                }
            }
        }
    }
}

/// Near enough to the field that polygon arithmetic cannot overflow.
fn measurable(point: Point) -> bool {
    within_field(point, -4000)
}
