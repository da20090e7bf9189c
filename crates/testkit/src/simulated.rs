//! A simulated tester, for the benchmark and for tests that need a crowd. Its files say that they are simulated.

use pinbloom_core::geometry::Point;
use pinbloom_core::rules::{MoveValidator, Status};
use pinbloom_forge::rating::Dice;
use pinbloom_game::{board, result};
use pinbloom_playtest::kit::{Control, Step};
use pinbloom_playtest::record::Results;
use pinbloom_playtest::study::{Forecast, Study};

use crate::phone::{Phone, link_to};

pub fn tester(seed: u64, study: &Study) -> Results {
    let (mut phone, mut dice) = (Phone::new(seed), Dice::new(seed, 0));
    phone.open(&link_to(study));
    phone.press(Control::Agree);
    loop {
        match phone.step() {
            Step::Teaser => {
                phone.press(Control::Watch);
                (0..2).for_each(|_| phone.wait(2700));
            }
            Step::Ask(question) if question.choices.is_empty() => {
                phone.write(&format!("Simulated words, number {seed}"));
            }
            Step::Ask(question) => {
                let leaning = match question.name {
                    "helped" | "slow" | "payoff" => 1,
                    "pins" => 2,
                    _ => 0,
                };
                let choice = if dice.chance(0.7) { leaning } else { dice.below(question.choices.len()) };
                phone.answer(question.choices[choice]);
            }
            Step::Own(place) => match &phone.run().own_question(place).unwrap().choices.clone()[..] {
                [] => phone.write(&format!("A simulated answer, number {seed}")),
                choices => phone.answer(choices[dice.below(choices.len())].source()),
            },
            Step::Board(_) if play(&mut phone, &mut dice) => phone.act(result::Action::Next),
            Step::Board(_) => break,
            Step::Predict(place) => {
                let (position, level) = phone.run().prediction(place).unwrap();
                let (state, pin) = position.on(level).unwrap();
                let truth = Forecast::truths(level, &state, pin)[0];
                phone.answer(if dice.chance(0.8) { truth } else { Forecast::ALL[dice.below(5)] }.name());
            }
            Step::Ad => phone.press(Control::Onward),
            Step::Offer => phone.answer(if dice.chance(0.5) { "yes" } else { "no" }),
            Step::End => {
                if study.probes.one_more {
                    phone.press(if dice.chance(0.6) { Control::OneMore } else { Control::NoMore });
                }
                break;
            }
        }
    }
    Results { simulated: true, ..phone.results() }
}

/// Now and then taps beside a pin, or on one that is covered.
fn fumble(phone: &mut Phone, dice: &mut Dice) {
    let session = phone.session();
    let pins = session.state().pins();
    let (any, covered) = (dice.member(pins), dice.member(pins - session.puzzle().exposed(pins)));
    if let Some(pin) = any.filter(|_| dice.chance(0.08)) {
        let beside = Point::new(if dice.chance(0.5) { 27 } else { -27 }, dice.below(30) as i32 - 15);
        phone.miss(session.level.places()[pin] + beside);
    } else if let Some(pin) = covered.filter(|_| dice.chance(0.08)) {
        phone.act(board::Action::Pin(session.level.pin_id(pin)));
    }
}

/// Makes random moves, mostly clean ones, and rewinds each dead end. Returns whether it stayed to the end.
fn play(phone: &mut Phone, dice: &mut Dice) -> bool {
    let pace = 1500 + dice.below(10_000);
    while phone.session().status() != Status::Solved {
        fumble(phone, dice);
        let session = phone.session();
        let choices = if dice.chance(0.03) { MoveValidator::legal } else { MoveValidator::clean };
        let pin = dice.member(choices(session.puzzle(), session.state())).map(|pin| session.level.pin_id(pin));
        match pin.filter(|_| session.dead_end().is_none()) {
            Some(pin) => phone.release(pin, 400 + dice.below(pace) as u64),
            None if dice.chance(0.08) => return false,
            None => phone.act(if dice.chance(0.3) { board::Action::Undo } else { board::Action::Rewind }),
        }
    }
    phone.wait(2000);
    true
}
