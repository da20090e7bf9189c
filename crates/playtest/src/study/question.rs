//! What testers are asked. The screens and the report both read it from here.

use pinbloom_words::say;

/// Free text is cut to this length.
pub const MAX_WORDS_CHARS: usize = 300;

#[derive(Debug, PartialEq, Eq)]
pub struct Question {
    pub name: &'static str,
    /// Each answer's recorded name. None means the tester's own words.
    pub choices: &'static [&'static str],
}

impl Question {
    pub fn text(&self) -> String {
        say!("question.text", context = self.name)
    }
}

/// What a tester reads for one of a question's choices.
pub fn label(choice: &str) -> String {
    say!("question.choice", context = choice)
}

const fn yes_or_no(name: &'static str) -> Question {
    Question { name, choices: &["yes", "no"] }
}

pub const ABOUT: Question = Question { name: "about", choices: &[] };
/// Asked after [`ABOUT`], so that its choices cannot prompt the tester's words.
pub const PAYOFF: Question = Question { name: "payoff", choices: &["score", "restore", "picture", "unsure"] };
pub const HELPED: Question = yes_or_no("helped");
pub const PINS: Question = Question { name: "pins", choices: &["buttons", "gems", "screws", "unsure"] };
pub const THEME: Question = yes_or_no("theme");
pub const FAIR: Question = yes_or_no("fair");
pub const SLOW: Question = yes_or_no("slow");
pub const GENRE: Question = yes_or_no("genre");
pub const COMMENT: Question = Question { name: "comment", choices: &[] };
/// The same words under either offer, so that the two can be compared.
pub const OFFER: Question = yes_or_no("offer");

pub const AFTERWARDS: [&Question; 7] = [&HELPED, &PINS, &THEME, &FAIR, &SLOW, &GENRE, &COMMENT];
pub const ALL: [&Question; 10] = [&ABOUT, &PAYOFF, &HELPED, &PINS, &THEME, &FAIR, &SLOW, &GENRE, &OFFER, &COMMENT];
