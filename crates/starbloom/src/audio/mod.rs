//! What the game sounds and feels like. Scenes name a [`Cue`]; [`GroveAudio`] makes notes of it.

mod grove_audio;

pub use grove_audio::GroveAudio;

use super::game::Blast;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Touch,
    Swap,
    Refuse,
    /// Rises with each cascade in a turn.
    Match {
        depth: u32,
    },
    Special(Blast),
    Land,
    Starlight,
    Reshuffle,
    Win {
        stars: u32,
    },
    Lose,
}
