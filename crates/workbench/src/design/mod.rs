//! A board being edited, and every edit. It may break the rules of a valid level, but always keeps to
//! the limits and lies near the field, so it can always be drawn and saved.

mod colours;
mod mend;
mod motion;
mod placing;
mod seating;

pub use motion::{Frame, Motion};
use pinbloom_core::geometry::{Point, polygon, within_field};
pub(crate) use pinbloom_core::level::slug;
use pinbloom_core::level::{
    Brace, FORMAT, Fill, LevelFile, MAX_BRACES, MAX_OUTLINE_POINTS, MAX_TITLE_CHARS, Pin, Socket, Tier,
};
use pinbloom_core::rules::{Color, MAX_PINS, TRAYS};

/// How far outside the field a point of a design may be.
const FARTHEST: i32 = 400;
/// Of a pin as it is drawn.
pub(crate) const PIN_RADIUS: i32 = 18;
const FEWEST_CORNERS: usize = 3;
pub(crate) const UNTITLED: &str = "Untitled board";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub id: String,
    pub title: String,
    pub automaton: String,
    pub tier: Tier,
    /// Empty for none.
    pub lesson: String,
    pub trays: [Vec<Color>; TRAYS],
    /// From the bottom of the pile up.
    pub pieces: Vec<Piece>,
}

/// A brace with its pins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub id: u16,
    pub outline: Vec<Point>,
    pub release: Point,
    pub fill: Option<Fill>,
    pub pins: Vec<SocketedPin>,
}

/// A pin and its socket, which a file lists apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketedPin {
    pub id: u16,
    pub socket: u16,
    pub at: Point,
    pub color: Color,
}

/// Why an edit was not made, in words for the designer.
pub type Refused = String;

fn unused(ids: impl Iterator<Item = u16>) -> u16 {
    let ids: Vec<u16> = ids.collect();
    (1..=u16::MAX).find(|id| !ids.contains(id)).unwrap_or(0)
}

fn distinct(mut ids: impl Iterator<Item = u16>) -> bool {
    let mut seen = std::collections::BTreeSet::new();
    ids.all(|id| seen.insert(id))
}

impl Default for Design {
    fn default() -> Self {
        Self {
            id: slug(UNTITLED),
            title: UNTITLED.into(),
            automaton: "flower".into(),
            tier: Tier::Seedling,
            lesson: String::new(),
            trays: [vec![Color::Poppy], vec![Color::Marigold], vec![]],
            pieces: Vec::new(),
        }
    }
}

impl Design {
    /// `None` for a file that editing could not make: past a limit, or with parts that do not pair up.
    pub fn from_file(file: &LevelFile) -> Option<Self> {
        let sockets = file.braces.iter().map(|brace| brace.sockets.len()).sum::<usize>();
        if file.format != FORMAT || file.braces.len() > MAX_BRACES || sockets > MAX_PINS || sockets != file.pins.len() {
            return None;
        }
        let socketed = |socket: &Socket| {
            let pin = file.pins.iter().find(|pin| pin.socket == socket.id)?;
            Some(SocketedPin { id: pin.id, socket: socket.id, at: socket.at(), color: pin.color })
        };
        let piece = |brace: &Brace| {
            let pins = brace.sockets.iter().map(socketed).collect::<Option<_>>()?;
            Some(Piece { id: brace.id, outline: brace.outline.clone(), release: brace.release, fill: brace.fill, pins })
        };
        let mut braces: Vec<&Brace> = file.braces.iter().collect();
        braces.sort_by_key(|brace| brace.z);
        let design = Self {
            id: file.id.clone(),
            title: file.title.chars().take(MAX_TITLE_CHARS).collect(),
            automaton: file.automaton.clone(),
            tier: file.tier,
            lesson: file.lesson.clone().unwrap_or_default(),
            trays: file.trays.clone().try_into().ok()?,
            pieces: braces.into_iter().map(piece).collect::<Option<_>>()?,
        };
        let sound = design.is_workable()
            && design.trays.iter().all(|tray| tray.len() <= Color::ALL.len())
            && distinct(design.pins().map(|pin| pin.id))
            && distinct(design.pieces.iter().map(|piece| piece.id));
        sound.then_some(design)
    }

    /// Whether every brace can be drawn and measured. An edit that would end this is not made.
    pub(crate) fn is_workable(&self) -> bool {
        self.pieces.iter().all(|piece| {
            let mut points = piece.outline.iter().chain(piece.pins.iter().map(|pin| &pin.at));
            (FEWEST_CORNERS..=MAX_OUTLINE_POINTS).contains(&piece.outline.len())
                && points.all(|&point| within_field(point, -FARTHEST))
        })
    }

    pub fn to_file(&self) -> LevelFile {
        let brace = |(z, piece): (i64, &Piece)| Brace {
            id: piece.id,
            z,
            outline: piece.outline.clone(),
            release: piece.release,
            fill: piece.fill,
            sockets: piece.pins.iter().map(|pin| Socket { id: pin.socket, x: pin.at.x, y: pin.at.y }).collect(),
        };
        let mut pins: Vec<Pin> =
            self.pins().map(|pin| Pin { id: pin.id, socket: pin.socket, color: pin.color }).collect();
        pins.sort_by_key(|pin| pin.id);
        LevelFile {
            format: FORMAT,
            id: self.id.clone(),
            title: self.title.clone(),
            automaton: self.automaton.clone(),
            tier: self.tier,
            lesson: Some(self.lesson.clone()).filter(|lesson| !lesson.is_empty()),
            trays: self.trays.to_vec(),
            braces: (0..).zip(&self.pieces).map(brace).collect(),
            pins,
            certificate: None,
        }
    }

    /// The id follows the title until it is set to something else.
    pub(crate) fn retitle(&mut self, title: &str) {
        let title: String = title.chars().take(MAX_TITLE_CHARS).collect();
        if self.id == slug(&self.title) {
            self.id = slug(&title);
        }
        self.title = title;
    }

    pub fn pins(&self) -> impl Iterator<Item = &SocketedPin> {
        self.pieces.iter().flat_map(|piece| &piece.pins)
    }

    /// A brace's place in the pile. Edits name braces by this.
    pub(crate) fn layer_of(&self, brace: u16) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.id == brace)
    }

    /// A pin, with the layer of its brace.
    pub fn pin(&self, id: u16) -> Option<(usize, SocketedPin)> {
        let mut pieces = self.pieces.iter().enumerate();
        pieces.find_map(|(layer, piece)| Some((layer, *piece.pins.iter().find(|pin| pin.id == id)?)))
    }

    fn pin_mut(&mut self, id: u16) -> Option<&mut SocketedPin> {
        self.pieces.iter_mut().flat_map(|piece| &mut piece.pins).find(|pin| pin.id == id)
    }

    /// The layers that hold a point, from the top down.
    pub(crate) fn layers_at(&self, at: Point) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).rev().filter(move |&layer| polygon::contains(&self.pieces[layer].outline, at))
    }

    pub fn add_pin(&mut self, layer: usize, at: Point, color: Color) -> Result<u16, Refused> {
        if self.pins().count() >= MAX_PINS {
            return Err(format!("A board holds at most {MAX_PINS} pins."));
        }
        let (id, socket) = (unused(self.pins().map(|pin| pin.id)), unused(self.pins().map(|pin| pin.socket)));
        self.pieces[layer].pins.push(SocketedPin { id, socket, at, color });
        self.give_tray(color);
        Ok(id)
    }

    pub fn move_pin(&mut self, id: u16, to: Point) {
        if let Some(pin) = self.pin_mut(id) {
            pin.at = to;
        }
    }

    /// Makes a pin hold another brace.
    pub(crate) fn refasten(&mut self, id: u16, layer: usize) {
        if let Some((_, pin)) = self.pin(id).filter(|(own, _)| *own != layer) {
            self.remove_pin(id);
            self.pieces[layer].pins.push(pin);
        }
    }

    pub fn remove_pin(&mut self, id: u16) {
        self.pieces.iter_mut().for_each(|piece| piece.pins.retain(|pin| pin.id != id));
    }

    /// Puts a brace without pins on top, and returns its layer.
    fn add_piece(&mut self, outline: Vec<Point>, release: Point) -> Result<usize, Refused> {
        if self.pieces.len() >= MAX_BRACES {
            return Err(format!("A board holds at most {MAX_BRACES} braces."));
        }
        let id = unused(self.pieces.iter().map(|piece| piece.id));
        self.pieces.push(Piece { id, outline, release, fill: None, pins: Vec::new() });
        Ok(self.pieces.len() - 1)
    }

    /// Moves a brace up the pile, or down for a negative number of steps.
    pub(crate) fn restack(&mut self, layer: usize, steps: isize) {
        let piece = self.pieces.remove(layer);
        self.pieces.insert(layer.saturating_add_signed(steps).min(self.pieces.len()), piece);
    }

    /// Adds a corner, which becomes number `corner`.
    pub fn add_corner(&mut self, layer: usize, corner: usize, at: Point) -> Result<(), Refused> {
        let outline = &mut self.pieces[layer].outline;
        if outline.len() >= MAX_OUTLINE_POINTS {
            return Err(format!("An outline has at most {MAX_OUTLINE_POINTS} corners."));
        }
        outline.insert(corner, at);
        Ok(())
    }

    pub(crate) fn remove_corner(&mut self, layer: usize, corner: usize) -> Result<(), Refused> {
        let outline = &mut self.pieces[layer].outline;
        if outline.len() <= FEWEST_CORNERS {
            return Err("An outline needs at least three corners.".into());
        }
        outline.remove(corner);
        Ok(())
    }
}
