use pinbloom_shell::sound::{Note, Voice};
use pinbloom_shell::{Effect, Settings};

use super::Cue;
use crate::game::Blast;

/// A pentatonic scale from D, so that any cues that overlap agree.
const SCALE: [f32; 5] = [293.66, 329.63, 369.99, 440.0, 493.88];

fn pitch(degree: u32) -> f32 {
    SCALE[degree as usize % SCALE.len()] * (1 << (degree as usize / SCALE.len())) as f32
}

/// Bells one after another, each with a faint octave that dies first.
fn chime(degrees: impl IntoIterator<Item = u32>, gap: f32, seconds: f32, gain: f32) -> Vec<Note> {
    let bell = |(index, degree)| {
        let strike = Note::new(Voice::Sine, pitch(degree), seconds, gain);
        let shimmer = Note::new(Voice::Sine, pitch(degree) * 2.01, seconds / 2.0, gain / 4.0);
        [strike, shimmer].map(|note| note.after(index as f32 * gap))
    };
    degrees.into_iter().enumerate().flat_map(bell).collect()
}

fn sweep(voice: Voice, from: f32, to: f32, seconds: f32, gain: f32) -> Vec<Note> {
    vec![Note::new(voice, from, seconds, gain).gliding_to(to)]
}

/// Procedural sound and haptics, at the volumes that both games share.
pub struct GroveAudio;

impl GroveAudio {
    pub fn play<Output>(cue: Cue, settings: &Settings) -> Vec<Effect<Output>> {
        [Self::sound(cue, 0, settings)].into_iter().chain(Self::vibration(cue, settings)).collect()
    }

    /// Heard after `millis`, by the audio clock, which a busy page cannot delay.
    pub fn sound<Output>(cue: Cue, millis: u32, settings: &Settings) -> Effect<Output> {
        let (effects, chimes) = (settings.effects_volume, settings.chimes_volume);
        let (mut notes, volume) = match cue {
            Cue::Touch => (sweep(Voice::Triangle, 760.0, 620.0, 0.05, 0.16), effects),
            Cue::Swap => (sweep(Voice::Hiss, 900.0, 2200.0, 0.14, 0.3), effects),
            Cue::Refuse => (sweep(Voice::Triangle, 220.0, 160.0, 0.16, 0.25), effects),
            Cue::Match { depth } => (chime([2, 4, 5].map(|step| step + depth.min(8)), 0.05, 0.5, 0.16), chimes),
            Cue::Special(Blast::RowBeam) => (sweep(Voice::Hiss, 700.0, 5200.0, 0.36, 0.5), effects),
            Cue::Special(Blast::ColumnBeam) => (sweep(Voice::Hiss, 5200.0, 700.0, 0.36, 0.5), effects),
            Cue::Special(Blast::Ring { .. }) => (sweep(Voice::Sine, 190.0, 55.0, 0.42, 0.5), effects),
            Cue::Special(Blast::PrismWave) => (chime(5..14, 0.045, 0.7, 0.09), chimes),
            Cue::Land => (sweep(Voice::Sine, 170.0, 110.0, 0.08, 0.2), effects),
            Cue::Starlight => (chime([13, 15], 0.04, 0.25, 0.04), chimes),
            Cue::Reshuffle => (sweep(Voice::Hiss, 350.0, 1500.0, 0.7, 0.4), effects),
            Cue::Win { stars } => {
                let phrase = [5, 7, 8, 10, 12, 15].into_iter().take(3 + stars as usize);
                (chime(phrase, 0.16, 1.1, 0.17), chimes)
            }
            Cue::Lose => (chime([7, 5, 4], 0.22, 0.9, 0.13), chimes),
        };
        notes.iter_mut().for_each(|note| note.delay += millis as f32 / 1000.0);
        Effect::Sound(notes, volume)
    }

    pub fn vibration<Output>(cue: Cue, settings: &Settings) -> Option<Effect<Output>> {
        let pattern: &[u32] = match cue {
            Cue::Refuse => &[8, 50, 8],
            Cue::Match { .. } => &[12],
            Cue::Special(Blast::Ring { .. }) => &[30],
            Cue::Special(Blast::PrismWave) => &[15, 30, 15, 30, 30],
            Cue::Win { .. } => &[25, 70, 45],
            _ => return None,
        };
        settings.haptics.then_some(Effect::Vibrate(pattern))
    }
}
