//! A simulated tester, for the benchmark and for tests that need a crowd. Its files say that they are simulated.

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
                if dice.chance(0.6) {
                    phone.press(Control::OneMore);
                }
                break;
            }
        }
    }
    Results { simulated: true, ..phone.results() }
}

/// Makes random moves, mostly clean ones, and rewinds each dead end. Returns whether it stayed to the end.
fn play(phone: &mut Phone, dice: &mut Dice) -> bool {
    let pace = 1500 + dice.below(9000);
    while phone.session().status() != Status::Solved {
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
