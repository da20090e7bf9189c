//! How each happening sounds, feels, moves and is announced.

use super::stagecraft;
use crate::game::{Effect, GameController, Happening};
use crate::view::speech;
use crate::web::audio::Voice::{Hiss, Sine, Triangle};
use crate::web::audio::{self, Note};
use crate::web::{dom, haptics};

const CLICK: [Note; 2] = [Note::new(Hiss, 2600.0, 0.03, 0.5), Note::new(Triangle, 900.0, 0.03, 0.12)];
const UNSCREW: [Note; 3] = [
    Note::new(Hiss, 1900.0, 0.03, 0.5),
    Note::new(Hiss, 2300.0, 0.03, 0.5).after(0.045),
    Note::new(Hiss, 2800.0, 0.03, 0.5).after(0.09),
];
const PAPER_SLIDE: [Note; 1] = [Note::new(Hiss, 900.0, 0.5, 0.45).gliding_to(2600.0).after(0.1)];
const PAPER_BACK: [Note; 1] = [Note::new(Hiss, 2200.0, 0.2, 0.4).gliding_to(900.0)];
const KNOCK: [Note; 1] = [Note::new(Triangle, 170.0, 0.12, 0.4).gliding_to(120.0)];
/// G, A and C: a tray's slots climb toward the octave, and the bloom carries on from there.
const SLOT_PITCHES: [f32; 3] = [784.0, 880.0, 1046.5];
const BLOOM_PITCHES: [f32; 3] = [659.3, 784.0, 1046.5];
const MIXED_PITCH: f32 = 311.1;
/// When a flying pin lands, in seconds.
const LANDING: f32 = 0.3;

/// A struck dish: a pure tone with a brief, inharmonic partial.
fn ceramic(hertz: f32, delay: f32, seconds: f32) -> [Note; 2] {
    [Note::new(Sine, hertz, seconds, 0.35).after(delay), Note::new(Sine, hertz * 2.76, 0.12, 0.08).after(delay)]
}

pub fn perform(game: &GameController, happening: &Happening) {
    let settings = &game.settings;
    let click = |notes: &[Note]| audio::play(notes, settings.effects_volume);
    let chime = |hertz, delay, seconds| audio::play(&ceramic(hertz, delay, seconds), settings.chimes_volume);
    let buzz = |pattern: &[u32]| settings.haptics.then(|| haptics::pulse(pattern));
    let moving = game.session.as_ref().filter(|_| !game.reduces_motion());
    match *happening {
        Happening::Inspected(_) | Happening::Sampled { chimes: false } => {
            click(&CLICK);
            buzz(&[6]);
        }
        Happening::Refused(pin) => {
            click(&KNOCK);
            moving.inspect(|session| stagecraft::shake(session.level.pin_id(pin)));
        }
        Happening::Released { outcome, animated: true } => {
            click(&UNSCREW);
            click(if outcome.freed.is_some() { &PAPER_SLIDE } else { &[] });
            let pitch = if outcome.mixes { MIXED_PITCH } else { SLOT_PITCHES[outcome.slot] };
            chime(pitch, LANDING, if outcome.matched { 0.9 } else { 0.4 });
            buzz(&[18]);
            moving.inspect(|session| {
                stagecraft::fly(session.level.pin_id(outcome.pin), outcome.tray, outcome.slot, outcome.matched)
            });
        }
        Happening::Undone(_) | Happening::Rewound(_) | Happening::Restarted => click(&PAPER_BACK),
        Happening::Hinted | Happening::Bought | Happening::Sampled { chimes: true } => chime(SLOT_PITCHES[2], 0.0, 0.5),
        Happening::Bloomed => {
            for (beat, pitch) in [0.45, 0.7, 0.95].into_iter().zip(BLOOM_PITCHES) {
                chime(pitch, beat, 1.3);
            }
            buzz(&[25, 70, 45]);
        }
        _ => {}
    }
}

pub fn announce(game: &GameController, effects: &[Effect]) {
    let Some(session) = &game.session else { return };
    let lines = effects.iter().filter_map(|effect| match effect {
        Effect::Happened(happening) => speech::announcement(session, happening),
        _ => None,
    });
    if let Some((text, announcer)) = lines.reduce(|text, line| text + " " + &line).zip(dom::find("#announcer")) {
        announcer.set_text_content(Some(&text));
    }
}
