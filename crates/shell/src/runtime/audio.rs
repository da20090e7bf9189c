//! A small synthesiser.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode, BiquadFilterType, OscillatorType,
};

use super::dom;
use crate::sound::{Note, Voice};

struct Synth {
    context: AudioContext,
    noise: AudioBuffer,
}

thread_local! {
    static SYNTH: OnceCell<Option<Synth>> = const { OnceCell::new() };
}

/// For a page that makes sound. Audio starts only in a gesture, and iOS interrupts it at will.
pub fn wake_on_gestures() {
    for kind in ["pointerup", "click", "keydown"] {
        dom::listen(&dom::document(), kind, |_| wake());
    }
}

fn wake() {
    SYNTH.with(|synth| {
        if let Some(Synth { context, .. }) = synth.get_or_init(|| Synth::new().ok())
            && context.state() != AudioContextState::Running
        {
            let _ = context.resume();
        }
    });
}

/// Plays notes at a volume from 0 to 100. Silent until a gesture, and where there is no Web Audio.
pub(super) fn play(notes: &[Note], volume: u32) {
    SYNTH.with(|synth| {
        if let (Some(Some(synth)), 1..) = (synth.get(), volume) {
            let loudness = volume.min(100) as f32 / 100.0;
            for note in notes {
                let _ = synth.play(note, loudness * loudness);
            }
        }
    });
}

impl Synth {
    fn new() -> Result<Self, JsValue> {
        const SAMPLES: u32 = 8192;
        let context = AudioContext::new()?;
        let noise = context.create_buffer(1, SAMPLES, 22_050.0)?;
        let samples: Vec<f32> = (0..SAMPLES).map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0).collect();
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, noise })
    }

    fn play(&self, note: &Note, loudness: f32) -> Result<(), JsValue> {
        const SILENT: f32 = 0.0001;
        let context = &self.context;
        let start = context.current_time() + f64::from(note.delay);
        let end = start + f64::from(note.seconds);
        let envelope = context.create_gain()?;
        let attack = if note.voice == Voice::Hiss { f64::from(note.seconds) / 4.0 } else { 0.005 };
        envelope.gain().set_value_at_time(SILENT, start)?;
        envelope.gain().linear_ramp_to_value_at_time(note.gain * loudness, start + attack)?;
        envelope.gain().exponential_ramp_to_value_at_time(SILENT, end)?;
        envelope.connect_with_audio_node(&context.destination())?;
        let (source, pitch): (AudioScheduledSourceNode, _) = if note.voice == Voice::Hiss {
            let (source, band) = (context.create_buffer_source()?, context.create_biquad_filter()?);
            source.set_buffer(Some(&self.noise));
            source.set_loop(true);
            band.set_type(BiquadFilterType::Bandpass);
            source.connect_with_audio_node(&band)?.connect_with_audio_node(&envelope)?;
            (source.into(), band.frequency())
        } else {
            let source = context.create_oscillator()?;
            source.set_type(if note.voice == Voice::Sine { OscillatorType::Sine } else { OscillatorType::Triangle });
            source.connect_with_audio_node(&envelope)?;
            let pitch = source.frequency();
            (source.into(), pitch)
        };
        pitch.set_value_at_time(note.hertz.0, start)?;
        pitch.exponential_ramp_to_value_at_time(note.hertz.1, end)?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }
}
