//! Sounds as values: each is a few enveloped notes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Sine,
    Triangle,
    /// Noise in a band around the pitch.
    Hiss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub voice: Voice,
    /// The pitch at the start and at the end.
    pub hertz: (f32, f32),
    /// Seconds from now.
    pub delay: f32,
    pub seconds: f32,
    pub gain: f32,
}

impl Note {
    pub const fn new(voice: Voice, hertz: f32, seconds: f32, gain: f32) -> Self {
        Self { voice, hertz: (hertz, hertz), delay: 0.0, seconds, gain }
    }

    #[must_use]
    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    #[must_use]
    pub const fn gliding_to(self, hertz: f32) -> Self {
        Self { hertz: (self.hertz.0, hertz), ..self }
    }
}
