//! One mote, beam, ring or word of a beat's effects, and the layer that shows it.

use super::{Ease, Layer, Pose, Tier, Track};
use crate::game::{Cell, Color};
use crate::input::{CELL, Offset};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// The starlight of the charm with this id: three sparks, or in a crowd a `lone` one.
    Mote {
        from: u32,
        lone: bool,
    },
    RowBeam,
    ColumnBeam,
    Ring {
        radius: u32,
    },
    Wave,
    Ray {
        to: Cell,
    },
    /// Blight, so many layers deep, that is being taken.
    Blight(u8),
    Cleansing,
    Points(u32),
    /// Its markup.
    Callout(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Particle {
    pub shape: Shape,
    pub cell: Cell,
    pub color: Option<Color>,
    /// In milliseconds from the start of the beat.
    pub start: u32,
    pub end: u32,
}

impl Particle {
    pub fn tier(&self) -> Tier {
        if matches!(self.shape, Shape::Blight(_)) { Tier::Blight } else { Tier::Effects }
    }

    pub fn layer(&self, reduces_motion: bool) -> Layer {
        let mut layer = Layer {
            style: format!("--row:{};--column:{}", self.cell.row(), self.cell.column()),
            track: Some(if reduces_motion { self.fade() } else { self.movement() }),
            ..Layer::default()
        };
        let class = match self.shape {
            Shape::Mote { from, lone } => {
                layer.id = format!("mote-{from}");
                if lone { "mote lone" } else { "mote" }
            }
            Shape::RowBeam => "beam across",
            Shape::ColumnBeam => "beam down",
            Shape::Ring { radius } => {
                layer.style += &format!(";--span:{}", radius * 2 + 1);
                "ring"
            }
            Shape::Wave => "wave",
            Shape::Ray { to } => {
                let Offset { x, y } = Offset::between(self.cell, to);
                let (x, y) = (x as f32, y as f32);
                layer.style += &format!(";--length:{};rotate:{}deg", x.hypot(y) as i32, y.atan2(x).to_degrees() as i32);
                "ray"
            }
            Shape::Blight(1) => "blight-1 taken",
            Shape::Blight(_) => "blight-2 taken",
            Shape::Cleansing => "cleansing",
            Shape::Points(points) => {
                layer.markup = points.to_string();
                "points"
            }
            Shape::Callout(ref markup) => {
                layer.markup.clone_from(markup);
                "callout"
            }
        };
        layer.class = [class, self.color.map_or("prism", Color::name)].join(" ");
        layer
    }

    fn when(&self, percent: u32) -> u32 {
        self.start + (self.end - self.start) * percent / 100
    }

    /// Unseen until its start, when it appears all at once.
    fn appearing(&self, pose: Pose) -> Track {
        Track::starting(pose.faded(0)).waiting(self.start).to(self.start + 1, pose)
    }

    fn fade(&self) -> Track {
        let shown = if self.tier() == Tier::Blight { Track::starting(Pose::HOME) } else { self.appearing(Pose::HOME) };
        let is_read = matches!(self.shape, Shape::Points(_) | Shape::Callout(_));
        shown.waiting(self.when(if is_read { 60 } else { 0 })).to(self.end, Pose::UNSEEN)
    }

    fn movement(&self) -> Track {
        let (home, unseen) = (Pose::HOME, Pose::UNSEEN);
        match self.shape {
            Shape::Mote { from, lone } => self.flight(from, lone),
            Shape::RowBeam | Shape::Ray { .. } => {
                self.appearing(home.stretched(10, 60)).to(self.when(40), home).to(self.end, unseen.stretched(100, 10))
            }
            Shape::ColumnBeam => {
                self.appearing(home.stretched(60, 10)).to(self.when(40), home).to(self.end, unseen.stretched(10, 100))
            }
            Shape::Ring { .. } | Shape::Wave => self
                .appearing(home.scaled(8).easing(Ease([20, 25, 60, 72])))
                .to(self.when(60), home.scaled(100).faded(95))
                .to(self.end, unseen.scaled(125)),
            Shape::Blight(_) => self.fade(),
            Shape::Cleansing => {
                self.appearing(home).to(self.when(30), home.scaled(138).faded(80)).to(self.end, unseen.scaled(185))
            }
            Shape::Points(_) | Shape::Callout(_) => Track::starting(unseen.shifted(0, 16).scaled(80))
                .waiting(self.start)
                .to(self.when(16), home)
                .to(self.when(65), home.shifted(0, -22).easing(Ease::IN_OUT))
                .to(self.end, unseen.shifted(0, -40)),
        }
    }

    /// Bursts, hovers, and flies to the score. It scatters by its charm's id, so a turn always looks the same.
    fn flight(&self, id: u32, lone: bool) -> Track {
        const SCATTER: [(i32, i32); 7] = [(-46, -30), (40, 34), (8, -54), (-38, 38), (52, -18), (-54, 4), (14, 50)];
        let (x, y) = SCATTER[id as usize % SCATTER.len()];
        // Three sparks are already spread about their middle, and wheel around it.
        let (x, y, facing, wheel) = if lone { (x, y, 0, 0) } else { (x / 4, y / 4, id as i32 % 4 * 90, 45) };
        let hovering = Pose::HOME.shifted(x, y).turned(facing);
        let landed = Pose { at_score: true, ..Pose::HOME }
            .shifted(-self.cell.column() * CELL - CELL / 2, -self.cell.row() * CELL - CELL / 2)
            .scaled(if lone { 60 } else { 45 })
            .turned(facing + 2 * wheel);
        Track::starting(Pose::UNSEEN.scaled(20).turned(facing - wheel))
            .waiting(self.start)
            .to(self.when(22), hovering.easing(Ease::IN_OUT))
            .to(self.when(48), hovering.shifted(x, y - 14).scaled(88).easing(Ease([50, 0, 80, 70])))
            .to(self.end, landed)
            .to(self.end, landed.faded(0))
    }
}
