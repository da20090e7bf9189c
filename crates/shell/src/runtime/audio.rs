//! Hands notes to the synthesiser in `www/shell/audio.ts`.

use wasm_bindgen::prelude::*;

use crate::sound::Note;

#[wasm_bindgen(raw_module = "www/shell/audio")]
extern "C" {
    /// For a page that makes sound.
    #[wasm_bindgen(js_name = wakeOnGestures)]
    pub fn wake_on_gestures();

    #[wasm_bindgen(js_name = playNote)]
    fn play_note(voice: u8, from_hertz: f32, to_hertz: f32, delay: f32, seconds: f32, gain: f32);
}

/// Plays notes at a volume from 0 to 100.
pub(super) fn play(notes: &[Note], volume: u32) {
    let loudness = volume.min(100) as f32 / 100.0;
    for note in notes.iter().filter(|_| volume > 0) {
        let gain = note.gain * loudness * loudness;
        play_note(note.voice as u8, note.hertz.0, note.hertz.1, note.delay, note.seconds, gain);
    }
}
