//! Edits made with buttons, fields and keys, and the selection that they act on.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{MAX_LESSON_CHARS, MAX_TITLE_CHARS, Tier};
use pinbloom_core::rules::Color;
use serde::{Deserialize, Serialize};

use super::{Editor, Selection, Tool};
use crate::Desk;
use crate::design::{Design, Motion, Refused};

pub const TURN_STEP: i32 = 15;
pub const RESIZE_STEP: i32 = 8;

/// A change to the design. Those without a subject act on the selection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    /// The plate with this index among the shapes on show.
    AddBrace(usize),
    AddPin,
    Nudge(i32, i32),
    /// Clockwise, in degrees.
    Turn(i32),
    /// In percent.
    Resize(i32),
    Mirror,
    Twin,
    Restack(isize),
    Remove,
    ToggleTray(usize, Color),
    Balance,
    /// The fault with this index.
    Mend(usize),
    Title(String),
    Lesson(String),
    Id(String),
    Automaton(String),
    Tier(Tier),
    /// The selected brace's release, as a bearing in degrees.
    Release(i16),
    /// The brace that the selected pin holds.
    Holds(u16),
}

/// A release vector as a bearing: whole degrees clockwise from straight up.
pub fn bearing(release: Point) -> i32 {
    (libm::atan2(release.x.into(), -f64::from(release.y)).to_degrees().round() as i32).rem_euclid(360)
}

/// Long enough that its bearing reads back as the same whole degree.
pub fn release_at(degrees: f64) -> Point {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Point::new((100.0 * sin).round() as i32, (-100.0 * cos).round() as i32)
}

impl Editor {
    pub(super) fn select(&mut self, selection: Selection) {
        self.selection = selection;
        self.walk = None;
        self.document.end_run();
    }

    /// Goes through the braces and their pins, or with the reshape tool through a brace's corners.
    pub(super) fn select_next(&mut self, way: isize) {
        let pieces = &self.design().pieces;
        let order: Vec<Selection> = match self.layer().filter(|_| self.tool == Tool::Reshape) {
            Some(layer) => (0..pieces[layer].outline.len()).map(|at| Selection::Corner(pieces[layer].id, at)).collect(),
            None => (pieces.iter().rev())
                .flat_map(|piece| {
                    [Selection::Brace(piece.id)].into_iter().chain(piece.pins.iter().map(|pin| Selection::Pin(pin.id)))
                })
                .collect(),
        };
        let next = match order.iter().position(|&each| each == self.selection) {
            Some(index) => (index as isize + way).rem_euclid(order.len() as isize) as usize,
            None => 0,
        };
        self.select(order.get(next).copied().unwrap_or_default());
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        let brace = self.layer().filter(|_| tool != Tool::Pin).map(|layer| self.design().pieces[layer].id);
        self.select(brace.map_or(Selection::Nothing, Selection::Brace));
    }

    pub(super) fn dip(&mut self, color: Color, desk: &mut Desk) {
        self.brush = Some(color);
        match self.selection {
            Selection::Pin(pin) if self.tool == Tool::Move => {
                let mut design = self.design().clone();
                design.paint(pin, color);
                self.commit(design, None, desk);
            }
            _ => self.take_up(Tool::Pin),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, desk: &mut Desk) {
        let run = match edit {
            Edit::Nudge(..) => Some("nudge"),
            Edit::Title(_) => Some("title"),
            Edit::Id(_) => Some("id"),
            Edit::Lesson(_) => Some("lesson"),
            Edit::Release(_) => Some("release"),
            _ => None,
        };
        let mut design = self.design().clone();
        match self.apply(edit, &mut design) {
            Ok(()) => self.commit(design, run, desk),
            Err(cause) => self.notice = Some(cause),
        }
    }

    fn apply(&mut self, edit: Edit, design: &mut Design) -> Result<(), Refused> {
        let layer = self.layer().ok_or("Select a brace first.");
        match (edit, self.selection) {
            (Edit::AddBrace(plate), _) => {
                let plate = self.supplies.automaton(self.shapes_name()).plates.get(plate).ok_or("No such shape.")?;
                let layer = design.add_brace(&plate.outline)?;
                (self.tool, self.selection) = (Tool::Move, Selection::Brace(design.pieces[layer].id));
            }
            (Edit::AddPin, _) => {
                design.pin_anywhere(layer?).then_some(()).ok_or("There is no room for another pin on this brace.")?;
            }
            (Edit::Nudge(x, y), Selection::Pin(id)) => {
                design.pin(id).into_iter().for_each(|(_, pin)| design.move_pin(id, pin.at + Point::new(x, y)));
            }
            (Edit::Nudge(x, y), Selection::Corner(_, corner)) => {
                let point = &mut design.pieces[layer?].outline[corner];
                *point = *point + Point::new(x, y);
            }
            (Edit::Nudge(x, y), _) => design.shift(layer?, Point::new(x, y)),
            (Edit::Turn(degrees), _) => {
                self.transform(design, layer?, Motion::Turn(f64::from(degrees).to_radians()), !self.snap_off)
            }
            (Edit::Resize(percent), _) => {
                let factor = 1.0 + f64::from(percent.abs()) / 100.0;
                let factor = if percent < 0 { factor.recip() } else { factor };
                self.transform(design, layer?, Motion::Stretch(factor, factor), !self.snap_off);
            }
            (Edit::Mirror, _) => design.mirror(layer?),
            (Edit::Twin, _) => {
                let twin = design.add_twin(layer?)?;
                self.selection = Selection::Brace(design.pieces[twin].id);
            }
            (Edit::Restack(steps), _) => design.restack(layer?, steps),
            (Edit::Remove, Selection::Pin(pin)) => design.remove_pin(pin),
            (Edit::Remove, Selection::Corner(brace, corner)) => {
                design.remove_corner(layer?, corner)?;
                self.selection = Selection::Brace(brace);
            }
            (Edit::Remove, _) => drop(design.pieces.remove(layer?)),
            (Edit::ToggleTray(tray, color), _) => design.toggle_tray(tray, color),
            (Edit::Balance, _) => {
                design.balance()?;
                (design != self.design()).then_some(()).ok_or("Every colour is already a multiple of three.")?;
            }
            (Edit::Mend(fault), _) => design.mend(self.analysis.faults.get(fault).ok_or("No such fault.")?.place)?,
            (Edit::Title(title), _) => design.retitle(&title),
            (Edit::Id(id), _) => design.id = id.chars().take(MAX_TITLE_CHARS).collect(),
            (Edit::Lesson(line), _) => design.lesson = line.chars().take(MAX_LESSON_CHARS).collect(),
            (Edit::Automaton(name), _) => (design.automaton, self.shapes_of) = (name, None),
            (Edit::Tier(tier), _) => design.tier = tier,
            (Edit::Release(degrees), _) => design.pieces[layer?].release = release_at(degrees.into()),
            (Edit::Holds(brace), Selection::Pin(pin)) => {
                design.layer_of(brace).into_iter().for_each(|layer| design.refasten(pin, layer));
            }
            (Edit::Holds(_), _) => {}
        }
        Ok(())
    }

    pub(super) fn transform(&self, design: &mut Design, layer: usize, motion: Motion, snap: bool) {
        design.transform(layer, motion, self.automaton());
        if snap {
            design.settle(layer);
        }
    }
}
