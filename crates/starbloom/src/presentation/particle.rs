//! One mote, beam, ring or word of a beat's effects, and the layer that shows it.

use maud::html;

use super::{Ease, Layer, Pose, Tier, Track};
use crate::game::{Cell, Color, Removed};
use crate::input::{CELL, Offset};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// The starlight of the charm with this id: three sparks.
    Mote {
        from: u32,
    },
    /// In a crowd, the starlight of charms that bloom together: one spark each, on one layer.
    Flock(Vec<Removed>),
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
            Shape::Mote { from } => {
                layer.id = mote_id(from);
                "mote"
            }
            Shape::Flock(ref charms) => {
                layer.markup = self.sparks(charms);
                "flock"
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

    fn sparks(&self, charms: &[Removed]) -> String {
        let markup = html! {
            @for &Removed { cell, charm, .. } in charms {
                @let Offset { x, y } = Offset::between(self.cell, cell).plus(scatter(charm.id));
                i.mote.(charm.color.map_or("", Color::name)) id=(mote_id(charm.id))
                    style={ "left:" (x) "%;top:" (y) "%" } {}
            }
        };
        markup.into_string()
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
            Shape::Mote { from } => {
                let (Offset { x, y }, facing) = (scatter(from), from as i32 % 4 * 90);
                let hovering = home.shifted(x / 4, y / 4).turned(facing);
                let risen = hovering.shifted(x / 4, y / 4 - 14).scaled(88);
                self.flight([home.scaled(20).turned(facing - 45), hovering, risen, home.scaled(45).turned(facing + 90)])
            }
            // Flocks wheel different ways, so that the whole crowd does not move as one picture.
            Shape::Flock(ref charms) => {
                let wheel = if charms.len() % 2 == 0 { 1 } else { -1 };
                let risen = home.shifted(0, -14).scaled(104).turned(4 * wheel);
                self.flight([home.scaled(86).turned(-4 * wheel), home, risen, home.scaled(16).turned(50 * wheel)])
            }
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

    /// Bursts, hovers, and flies to the score.
    fn flight(&self, [unborn, hovering, risen, landed]: [Pose; 4]) -> Track {
        let landed = Pose { at_score: true, ..landed }
            .shifted(-self.cell.column() * CELL - CELL / 2, -self.cell.row() * CELL - CELL / 2);
        Track::starting(unborn.faded(0))
            .waiting(self.start)
            .to(self.when(22), hovering.easing(Ease::IN_OUT))
            .to(self.when(48), risen.easing(Ease([50, 0, 80, 70])))
            .to(self.end, landed)
            .to(self.end, landed.faded(0))
    }
}

fn mote_id(charm: u32) -> String {
    format!("mote-{charm}")
}

/// Where a charm's starlight hovers, from its cell. It goes by the charm's id, so a turn always looks the same.
fn scatter(charm: u32) -> Offset {
    const SCATTER: [(i32, i32); 7] = [(-46, -30), (40, 34), (8, -54), (-38, 38), (52, -18), (-54, 4), (14, 50)];
    let (x, y) = SCATTER[charm as usize % SCATTER.len()];
    Offset { x, y }
}
