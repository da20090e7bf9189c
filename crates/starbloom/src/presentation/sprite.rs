//! A charm during a beat, and the layer that shows it.

use super::{Ease, Layer, Pose, Track, art};
use crate::game::{Cell, Charm};
use crate::input::{CELL, Offset};

/// The scale of a charm in the player's hand, as in `board.css`.
const LIFTED: i32 = 116;
const BIRTH_MILLIS: u32 = 260;
const SWELL_MILLIS: u32 = 130;
const FADE_MILLIS: u32 = 460;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    /// Held this far from its cell; `lifted` for the one under the pointer.
    Held {
        at: Offset,
        lifted: bool,
    },
    Travel {
        from: Offset,
        millis: u32,
        gait: Gait,
        lifted: bool,
    },
    /// A ghost: stays until `at`, lit if it was `recognised`, and then blooms away. One in a crowd has no halo,
    /// and so is not painted again.
    Bloom {
        at: u32,
        recognised: bool,
        in_crowd: bool,
    },
    /// Waits where it was while the ghosts bloom, then drops to its cell. A new special is first `born` there.
    Fall {
        rows: i32,
        wait: u32,
        millis: u32,
        born: Option<u32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Slide,
    Rebound,
    Whirl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub charm: Charm,
    pub cell: Cell,
    pub motion: Motion,
}

/// The style that puts a layer the size of a cell at an offset from one.
pub(super) fn place(cell: Cell, offset: Offset) -> String {
    format!("translate:{}% {}%", cell.column() * CELL + offset.x, cell.row() * CELL + offset.y)
}

impl Sprite {
    /// `mood` is the class of a charm that is still.
    pub(super) fn layer(&self, mood: &str, reduces_motion: bool) -> Layer {
        let (role, offset) = match self.motion {
            Motion::Still => (mood, None),
            Motion::Held { at, lifted } => (if lifted { "charm lifted held" } else { "charm" }, Some(at)),
            Motion::Travel { lifted: true, .. } => ("charm lifted", None),
            Motion::Bloom { recognised: true, .. } => ("ghost recognised", None),
            Motion::Bloom { in_crowd, .. } => (if in_crowd { "ghost" } else { "ghost haloed" }, None),
            Motion::Fall { born: Some(_), .. } => ("charm born", None),
            Motion::Travel { .. } | Motion::Fall { .. } => ("charm", None),
        };
        Layer {
            id: format!("charm-{}", self.charm.id),
            class: [role, &art::face(self.charm)].join(" "),
            style: place(self.cell, offset.unwrap_or_default()),
            track: if reduces_motion { self.fade() } else { self.movement() },
            ..Layer::default()
        }
    }

    /// With reduced motion a charm does not fall. It fades in where it lands, as this fades out where it was.
    pub(super) fn afterimage(&self) -> Option<Layer> {
        let Motion::Fall { rows: rows @ 1.., wait, millis, born: None } = self.motion else { return None };
        Some(Layer {
            class: ["afterimage", &art::face(self.charm)].join(" "),
            style: place(Cell::new(self.cell.row() - rows, self.cell.column())?, Offset::default()),
            track: Some(Track::starting(Pose::HOME).waiting(wait).to(wait + millis / 2, Pose::UNSEEN)),
            ..Layer::default()
        })
    }

    fn movement(&self) -> Option<Track> {
        match self.motion {
            Motion::Still | Motion::Held { .. } => None,
            // A charm may have been dragged all the way. An empty track would keep the main thread ticking.
            Motion::Travel { from, millis, gait, lifted } => {
                Some(travel(from, millis, gait, lifted)).filter(Track::moves)
            }
            Motion::Bloom { at, recognised, .. } => Some(bloom(at, recognised)),
            Motion::Fall { rows, wait, millis, born } => Some(fall(rows, wait, millis, born)),
        }
    }

    fn fade(&self) -> Option<Track> {
        let appear = |wait, millis| Track::starting(Pose::UNSEEN).waiting(wait).to(wait + millis, Pose::HOME);
        match self.motion {
            Motion::Still | Motion::Held { .. } => None,
            Motion::Travel { millis, .. } => Some(appear(0, millis)),
            Motion::Bloom { at, .. } => {
                Some(Track::starting(Pose::HOME).waiting(at).to(at + FADE_MILLIS, Pose::UNSEEN))
            }
            Motion::Fall { wait, millis, .. } => Some(appear(wait, millis)),
        }
    }
}

fn travel(Offset { x, y }: Offset, millis: u32, gait: Gait, lifted: bool) -> Track {
    let start = Pose::HOME.shifted(x, y);
    let outset = match gait {
        Gait::Slide => Track::starting(start.scaled(if lifted { LIFTED } else { 100 }).easing(Ease([20, 60, 35, 100]))),
        Gait::Rebound => Track::starting(start.easing(Ease([45, 0, 30, 130]))),
        Gait::Whirl => {
            let aside = Pose::HOME.shifted(x / 2 + y / 5, y / 2 - x / 5).scaled(72).turned(-25);
            Track::starting(start.easing(Ease::IN_OUT)).to(millis / 2, aside.easing(Ease::IN_OUT))
        }
    };
    outset.to(millis, Pose::HOME)
}

fn bloom(at: u32, recognised: bool) -> Track {
    let mut track = Track::starting(Pose::HOME);
    if recognised {
        track = track.waiting(50).to(135, Pose::HOME.scaled(118)).to(215, Pose::HOME.scaled(108));
    }
    track
        .waiting(at)
        .to(at + SWELL_MILLIS, Pose::HOME.scaled(138).faded(80))
        .to(at + FADE_MILLIS, Pose::UNSEEN.scaled(185))
}

fn fall(rows: i32, wait: u32, millis: u32, born: Option<u32>) -> Track {
    let above = Pose::HOME.shifted(0, -CELL * rows).easing(Ease([40, 0, 85, 60]));
    let arrival = born.map_or_else(
        || Track::starting(above),
        |at| {
            Track::starting(above.scaled(20).turned(-50).faded(0).easing(Ease::OUT))
                .waiting(at)
                .to(at + BIRTH_MILLIS * 2 / 3, above.scaled(120).easing(Ease::OUT))
                .to(at + BIRTH_MILLIS, above)
        },
    );
    if rows == 0 {
        return arrival;
    }
    let when = |percent| wait + millis * percent / 100;
    arrival
        .waiting(wait)
        .to(when(64), Pose::HOME.stretched(97, 103))
        .to(when(77), Pose::HOME.shifted(0, 6).stretched(108, 88).easing(Ease::IN_OUT))
        .to(when(90), Pose::HOME.shifted(0, -3).stretched(99, 102).easing(Ease::IN_OUT))
        .to(when(100), Pose::HOME)
}
