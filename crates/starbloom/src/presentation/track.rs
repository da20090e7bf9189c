//! How a layer moves and fades, as poses in time. The browser's compositor plays it unaided.

use crate::input::Offset;

/// The control points of a cubic Bézier curve, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ease(pub [i32; 4]);

impl Ease {
    pub const OUT: Self = Self([0, 0, 58, 100]);
    pub const IN_OUT: Self = Self([42, 0, 58, 100]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// From the layer's own place.
    pub shift: Offset,
    /// Whether to add the way from the board's corner to the score, which only the page can measure.
    pub at_score: bool,
    /// Across and down, in percent.
    pub scale: (i32, i32),
    pub degrees: i32,
    /// In percent.
    pub opacity: i32,
    /// How the layer leaves this pose for the next.
    pub ease: Ease,
}

impl Pose {
    pub const HOME: Self = Self {
        shift: Offset { x: 0, y: 0 },
        at_score: false,
        scale: (100, 100),
        degrees: 0,
        opacity: 100,
        ease: Ease::OUT,
    };
    pub const UNSEEN: Self = Self { opacity: 0, ..Self::HOME };

    #[must_use]
    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self { shift: Offset { x, y }, ..self }
    }

    #[must_use]
    pub fn stretched(self, across: i32, down: i32) -> Self {
        Self { scale: (across, down), ..self }
    }

    #[must_use]
    pub fn scaled(self, percent: i32) -> Self {
        self.stretched(percent, percent)
    }

    #[must_use]
    pub fn turned(self, degrees: i32) -> Self {
        Self { degrees, ..self }
    }

    #[must_use]
    pub fn faded(self, opacity: i32) -> Self {
        Self { opacity, ..self }
    }

    #[must_use]
    pub fn easing(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }
}

/// Poses, each at its time in milliseconds from the start of the beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track(Vec<(u32, Pose)>);

impl Track {
    /// How long a track stays in its last pose. Its end would cost the page a frame, even if it had been
    /// replaced by then, so this outlasts a turn.
    const HOLD_MILLIS: u32 = 10_000;

    pub fn starting(pose: Pose) -> Self {
        Self(vec![(0, pose)])
    }

    #[must_use]
    pub fn to(mut self, millis: u32, pose: Pose) -> Self {
        self.0.push((millis, pose));
        self
    }

    /// Keeps the last pose until a time.
    #[must_use]
    pub fn waiting(self, millis: u32) -> Self {
        match self.0.last() {
            Some(&(last, pose)) if last < millis => self.to(millis, pose),
            _ => self,
        }
    }

    pub fn poses(&self) -> &[(u32, Pose)] {
        &self.0
    }

    /// Until when the first pose is kept.
    pub fn wait(&self) -> u32 {
        self.0.iter().take_while(|(_, pose)| *pose == self.0[0].1).last().map_or(0, |last| last.0)
    }

    /// When the last pose is reached.
    pub fn millis(&self) -> u32 {
        self.0.last().map_or(0, |last| last.0)
    }

    pub fn moves(&self) -> bool {
        self.0.iter().any(|(_, pose)| pose.faded(100).easing(Ease::OUT) != Pose::HOME)
    }

    pub fn fades(&self) -> bool {
        self.0.iter().any(|(_, pose)| pose.opacity != 100)
    }

    /// Twelve numbers a pose, as `www/starbloom/layers.ts` reads them.
    pub fn numbers(&self) -> Vec<i32> {
        let held = self.0.last().map(|&(millis, pose)| (millis + Self::HOLD_MILLIS, pose));
        let mut numbers = Vec::with_capacity(12 * (self.0.len() + 1));
        for &(millis, Pose { shift, at_score, scale, degrees, opacity, ease }) in self.0.iter().chain(&held) {
            numbers.extend([millis as i32, shift.x, shift.y, at_score.into(), scale.0, scale.1, degrees, opacity]);
            numbers.extend(ease.0);
        }
        numbers
    }
}
