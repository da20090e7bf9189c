//! How each happening sounds, feels, moves and is announced.

use pinbloom_core::rules::SLOTS;
use pinbloom_shell::sound::Note;
use pinbloom_shell::sound::Voice::{Hiss, Sine, Triangle};
use pinbloom_words::passage;

use crate::board::speech;
use crate::{Effect, GameController, Happening, Mover, Output};

const CLICK: [Note; 2] = [Note::new(Hiss, 2600.0, 0.03, 0.5), Note::new(Triangle, 900.0, 0.03, 0.12)];
const UNSCREW: [Note; 3] = [
    Note::new(Hiss, 1900.0, 0.03, 0.5),
    Note::new(Hiss, 2300.0, 0.03, 0.5).after(0.045),
    Note::new(Hiss, 2800.0, 0.03, 0.5).after(0.09),
];
/// When a freed plate starts to glide, in seconds.
const GLIDING: f32 = 0.22;
const PAPER_SLIDE: [Note; 1] = [Note::new(Hiss, 900.0, 0.5, 0.45).gliding_to(2600.0).after(GLIDING)];
/// A clank, and metal over metal.
const ENAMEL_SLIDE: [Note; 3] = [
    Note::new(Triangle, 392.0, 0.22, 0.2).after(GLIDING),
    Note::new(Sine, 1082.0, 0.3, 0.08).after(GLIDING),
    Note::new(Hiss, 3200.0, 0.45, 0.25).gliding_to(1700.0).after(GLIDING),
];
/// A wet finger round a glass.
const GLASS_SLIDE: [Note; 3] = [
    Note::new(Sine, 1568.0, 0.7, 0.11).gliding_to(1760.0).after(GLIDING),
    Note::new(Sine, 2355.0, 0.5, 0.06).gliding_to(2640.0).after(GLIDING),
    Note::new(Hiss, 6000.0, 0.4, 0.1).after(GLIDING),
];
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

fn slide(game: &GameController) -> &'static [Note] {
    match game.session().map_or("", |session| &game.automaton_of(session).material) {
        "enamel" => &ENAMEL_SLIDE,
        "glass" => &GLASS_SLIDE,
        _ => &PAPER_SLIDE,
    }
}

pub fn effects(game: &GameController, happenings: &[Happening]) -> Vec<Effect> {
    let spoken = happenings.iter().filter_map(|happening| speech::announcement(game.session()?, happening));
    let announcement = Some(passage(spoken)).filter(|words| !words.is_empty()).map(Effect::Announce);
    let felt = happenings.iter().flat_map(|&happening| sensations(game, happening));
    announcement.into_iter().chain(felt.flatten()).collect()
}

fn sensations(game: &GameController, happening: Happening) -> Vec<Option<Effect>> {
    let settings = &game.settings;
    let click = |notes: &[Note]| Some(Effect::Sound(notes.into(), settings.effects_volume));
    let chime =
        |hertz, delay, seconds| Some(Effect::Sound(ceramic(hertz, delay, seconds).into(), settings.chimes_volume));
    let buzz = |pattern| settings.haptics.then_some(Effect::Vibrate(pattern));
    let show = |output| Some(Effect::Own(output));
    let reveal = || show(Output::Reveal).filter(|_| settings.zoom);
    match happening {
        Happening::Inspected(_) | Happening::Sampled { chimes: false } => vec![click(&CLICK), buzz(&[6])],
        Happening::Refused(pin) => vec![click(&KNOCK), show(Output::Shake(pin)).filter(|_| !game.reduces_motion())],
        Happening::Released { outcome, by: by @ (Mover::Player | Mover::Finish) } => {
            let (tray, slot, matched) = (outcome.tray, outcome.slot, outcome.matched);
            let seed = game.session().filter(|_| matched).map(|session| outcome.before.seeds(session.puzzle()));
            let pins_left =
                |plate| game.session().map(|session| (session.puzzle().holding(plate) & outcome.after.pins()).len());
            let plate = game.session().map(|session| session.puzzle().pins()[outcome.pin].brace);
            vec![
                click(if by == Mover::Player { &UNSCREW } else { &UNSCREW[..1] }),
                outcome.freed.and_then(|_| click(slide(game))),
                chime(
                    if outcome.mixes { MIXED_PITCH } else { SLOT_PITCHES[slot] },
                    LANDING,
                    if matched { 0.9 } else { 0.4 },
                ),
                buzz(if by == Mover::Player { &[18] } else { &[6] }),
                show(Output::Fly { pin: outcome.pin, slot: tray * SLOTS + slot, seed }),
                plate.filter(|&plate| pins_left(plate) == Some(1)).map(Output::Settle).and_then(show),
                outcome.freed.and_then(|plate| show(Output::Glide { plate, uncovered: outcome.uncovered })),
            ]
        }
        Happening::Started => vec![reveal()],
        Happening::Undone(_) | Happening::Rewound(_) | Happening::Restarted => {
            vec![click(&PAPER_BACK), show(Output::Land), reveal()]
        }
        Happening::Hinted => vec![chime(SLOT_PITCHES[2], 0.0, 0.5), reveal()],
        Happening::Bought | Happening::Sampled { chimes: true } => vec![chime(SLOT_PITCHES[2], 0.0, 0.5)],
        Happening::Bloomed => {
            let phrase = [0.45, 0.7, 0.95].into_iter().zip(BLOOM_PITCHES).map(|(beat, pitch)| chime(pitch, beat, 1.3));
            phrase.chain([buzz(&[25, 70, 45])]).collect()
        }
        _ => Vec::new(),
    }
}
