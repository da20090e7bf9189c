//! Edits made with a pointer. A drag works on a copy of the design, and is one step to undo.

use pinbloom_core::geometry::{Point, polygon};

use super::editing::{bearing, release_at};
use super::{Editor, Selection, Tool, handles};
use crate::design::{Design, Frame, Motion, PIN_RADIUS};
use crate::{Desk, Phase, Pointer, Tip};

const TURN_SNAP_DEGREES: f64 = 5.0;
const RELEASE_SNAP_DEGREES: f64 = 15.0;

/// What the pointer holds. Braces are named by layer.
#[derive(Clone, Copy)]
enum Grip {
    Brace(usize),
    Pin(u16),
    Corner(usize, usize),
    Turner(usize, Frame),
    Resizer(usize, Frame),
    Release(usize),
}

pub struct Drag {
    tip: Tip,
    grip: Grip,
    from: Point,
    /// Whether the pointer has gone far enough not to be a tap.
    moved: bool,
    /// What a tap selects instead: the brace beneath one that was selected already.
    tap_selects: Option<Selection>,
    selected_before: Selection,
    /// The design when the pointer went down, with any pin or corner that this added.
    start: Design,
    pub result: Design,
}

fn nearest<T>(places: impl IntoIterator<Item = (T, Point)>, at: Point, reach: i32) -> Option<T> {
    let distances = places.into_iter().map(|(thing, place)| (thing, (place - at).length()));
    distances.filter(|(_, distance)| *distance <= reach.into()).min_by_key(|(_, distance)| *distance).map(|near| near.0)
}

fn pin_at(design: &Design, at: Point) -> Option<u16> {
    nearest(design.pins().map(|pin| (pin.id, pin.at)), at, PIN_RADIUS)
}

impl Editor {
    pub(super) fn point(&mut self, pointer: Pointer, desk: &mut Desk) {
        if let Some(drag) = self.drag.as_ref().filter(|drag| drag.tip != pointer.tip) {
            // A drag keeps to its pointer, unless that was only a hand coming to rest before the pen.
            if (drag.tip, pointer.phase) != (Tip::Finger, Phase::Down) {
                return;
            }
            self.selection = drag.selected_before;
        }
        match pointer.phase {
            Phase::Down => self.grab(pointer),
            Phase::Move => self.pull(pointer),
            Phase::Up => {
                let Some(drag) = self.drag.take() else { return };
                self.selection = drag.tap_selects.filter(|_| !drag.moved).unwrap_or(self.selection);
                self.commit(drag.result, None, desk);
            }
            Phase::Cancel => self.drag = None,
        }
        let design = self.drag.as_ref().map_or(self.document.design(), |drag| &drag.result);
        self.analysis.inspect(design);
        if self.drag.is_none() {
            self.analysis.ask(desk);
        }
    }

    fn snaps(&self, pointer: Pointer) -> bool {
        !self.snap_off && !pointer.free
    }

    fn grab(&mut self, pointer: Pointer) {
        (self.notice, self.drag) = (None, None);
        if self.walk.take().is_some() {
            return;
        }
        let mut design = self.design().clone();
        let grip = match self.tool {
            Tool::Move => self.grab_handle(pointer).or_else(|| pin_at(&design, pointer.at).map(Grip::Pin)),
            Tool::Pin => self.place_pin(&mut design, pointer),
            Tool::Reshape => self.grab_corner(&mut design, pointer),
            Tool::Release => self.brace_at(pointer.at).map(Grip::Release),
        };
        let grip = grip.or_else(|| self.brace_at(pointer.at).filter(|_| self.tool != Tool::Pin).map(Grip::Brace));
        let brace = |layer: usize| Selection::Brace(design.pieces[layer].id);
        let (selection, tap_selects) = match grip {
            None => (Selection::Nothing, None),
            Some(Grip::Pin(pin)) => (Selection::Pin(pin), None),
            Some(Grip::Corner(layer, corner)) => (Selection::Corner(design.pieces[layer].id, corner), None),
            Some(Grip::Turner(layer, _) | Grip::Resizer(layer, _)) => (brace(layer), None),
            Some(Grip::Brace(layer) | Grip::Release(layer)) => {
                let beneath = design.layers_at(pointer.at).find(|&lower| lower < layer);
                let next = beneath.or(design.layers_at(pointer.at).next()).filter(|_| self.selection == brace(layer));
                (brace(layer), next.map(brace))
            }
        };
        let selected_before = self.selection;
        self.select(selection);
        self.drag = grip.map(|grip| Drag {
            tip: pointer.tip,
            grip,
            from: pointer.at,
            moved: false,
            tap_selects,
            selected_before,
            start: design.clone(),
            result: design,
        });
    }

    /// The selected brace if it is at a point, even under others, and otherwise the top one.
    fn brace_at(&self, at: Point) -> Option<usize> {
        let selected = self.layer().filter(|_| !matches!(self.selection, Selection::Pin(_)));
        let layers = || self.design().layers_at(at);
        layers().find(|&layer| Some(layer) == selected).or_else(|| layers().next())
    }

    fn grab_handle(&self, pointer: Pointer) -> Option<Grip> {
        let layer = self.layer().filter(|_| matches!(self.selection, Selection::Brace(_)))?;
        let frame = Frame::of(&self.design().pieces[layer].outline, self.automaton());
        let resizers = handles::resizers(&frame).map(|at| (Grip::Resizer(layer, frame), at));
        let turner = (Grip::Turner(layer, frame), handles::turner(&frame)[1]);
        nearest(resizers.into_iter().chain([turner]), pointer.at, pointer.reach)
    }

    /// Paints the pin under the pointer, or adds one.
    fn place_pin(&mut self, design: &mut Design, pointer: Pointer) -> Option<Grip> {
        if let Some(pin) = pin_at(design, pointer.at) {
            design.paint(pin, self.brush());
            return Some(Grip::Pin(pin));
        }
        let added = self.brace_at(pointer.at).ok_or("A pin goes on a brace.".to_owned()).and_then(|layer| {
            let at = if self.snaps(pointer) { design.snap_pin(layer, pointer.at, None) } else { pointer.at };
            design.add_pin(layer, at, self.brush())
        });
        added.map_err(|cause| self.notice = Some(cause)).ok().map(Grip::Pin)
    }

    fn grab_corner(&mut self, design: &mut Design, pointer: Pointer) -> Option<Grip> {
        let layer = self.layer()?;
        let outline = &design.pieces[layer].outline;
        let corners = outline.iter().enumerate().map(|(corner, &at)| ((corner, None), at));
        let fresh = handles::new_corners(outline).map(|(corner, at)| ((corner, Some(at)), at));
        let (corner, added) = nearest(corners.chain(fresh), pointer.at, pointer.reach)?;
        if let Some(at) = added {
            design.add_corner(layer, corner, at).map_err(|cause| self.notice = Some(cause)).ok()?;
        }
        Some(Grip::Corner(layer, corner))
    }

    fn pull(&mut self, pointer: Pointer) {
        let Some(mut drag) = self.drag.take() else { return };
        drag.moved |= (pointer.at - drag.from).length() > i64::from(pointer.reach / 3);
        if drag.moved {
            let result = self.dragged(&drag, pointer);
            if result.is_workable() {
                drag.result = result;
            }
        }
        self.drag = Some(drag);
    }

    fn dragged(&self, drag: &Drag, pointer: Pointer) -> Design {
        let (mut design, by, snap) = (drag.start.clone(), pointer.at - drag.from, self.snaps(pointer));
        let stepped = |degrees: f64, step: f64| if snap { (degrees / step).round() * step } else { degrees };
        match drag.grip {
            Grip::Brace(layer) => {
                design.shift(layer, by);
                if snap {
                    design.snap_brace(layer);
                }
            }
            Grip::Pin(id) => {
                let Some((own, pin)) = design.pin(id) else { return design };
                let to = pin.at + by;
                // A pin dragged right off its brace onto another comes to hold that one.
                let outline = &design.pieces[own].outline;
                let stays = polygon::contains(outline, to) || polygon::near_edge(outline, to, PIN_RADIUS);
                let layer = design.layers_at(to).next().filter(|_| !stays).unwrap_or(own);
                design.refasten(id, layer);
                design.move_pin(id, if snap { design.snap_pin(layer, to, Some(id)) } else { to });
            }
            Grip::Corner(layer, corner) => {
                let point = &mut design.pieces[layer].outline[corner];
                *point = *point + by;
                if snap {
                    design.snap_corner(layer, corner);
                }
            }
            Grip::Turner(layer, frame) => {
                let facing = frame.radians + frame.bearing(pointer.at) - frame.bearing(drag.from);
                let turn = stepped(facing.to_degrees(), TURN_SNAP_DEGREES).to_radians() - frame.radians;
                self.transform(&mut design, layer, Motion::Turn(turn), snap);
            }
            Grip::Resizer(layer, frame) => {
                let (from, to) = (frame.offset(drag.from), frame.offset(pointer.at));
                let factor = |from: f64, to: f64, half: f64| 1.0 + (to - from) * from.signum() / half;
                let stretch = Motion::Stretch(factor(from.0, to.0, frame.half.0), factor(from.1, to.1, frame.half.1));
                self.transform(&mut design, layer, stretch, snap);
            }
            Grip::Release(layer) => {
                let piece = &mut design.pieces[layer];
                let degrees = bearing(pointer.at - polygon::centre(&piece.outline));
                piece.release = release_at(stepped(degrees.into(), RELEASE_SNAP_DEGREES));
            }
        }
        design
    }
}
