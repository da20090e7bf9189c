//! What testers are asked. The screens and the report both read it from here.

/// Free text is cut to this length.
pub const MAX_WORDS_CHARS: usize = 300;

#[derive(Debug, PartialEq, Eq)]
pub struct Question {
    pub name: &'static str,
    pub text: &'static str,
    /// Each answer's recorded name and its label. None means the tester's own words.
    pub choices: &'static [(&'static str, &'static str)],
}

const YES_NO: &[(&str, &str)] = &[("yes", "Yes"), ("no", "No")];

pub const ABOUT: Question = Question { name: "about", text: "What is this game about?", choices: &[] };
/// Asked after [`ABOUT`], so that its choices cannot prompt the tester's words.
pub const PAYOFF: Question = Question {
    name: "payoff",
    text: "What do you get for solving a board?",
    choices: &[
        ("score", "Points toward a high score"),
        ("restore", "Something comes to life"),
        ("picture", "A picture to colour in"),
        ("unsure", "I could not tell"),
    ],
};
pub const HELPED: Question = Question { name: "helped", text: "Did anyone help you play?", choices: YES_NO };
pub const PINS: Question = Question {
    name: "pins",
    text: "What were the round pieces?",
    choices: &[
        ("buttons", "Buttons or beads"),
        ("gems", "Gems or coins"),
        ("screws", "Screws or fasteners"),
        ("unsure", "I could not tell"),
    ],
};
pub const THEME: Question = Question { name: "theme", text: "Did you like the garden theme?", choices: YES_NO };
pub const FAIR: Question = Question { name: "fair", text: "Did the boards feel fair?", choices: YES_NO };
pub const SLOW: Question = Question { name: "slow", text: "Did the game feel slow?", choices: YES_NO };
pub const GENRE: Question = Question { name: "genre", text: "Have you played screw puzzles before?", choices: YES_NO };
pub const COMMENT: Question = Question { name: "comment", text: "Anything else to tell us?", choices: &[] };
/// The same words under either offer, so that the two can be compared.
pub const OFFER: Question = Question { name: "offer", text: "Would you play on, on these terms?", choices: YES_NO };

pub const AFTERWARDS: [&Question; 7] = [&HELPED, &PINS, &THEME, &FAIR, &SLOW, &GENRE, &COMMENT];
pub const ALL: [&Question; 10] = [&ABOUT, &PAYOFF, &HELPED, &PINS, &THEME, &FAIR, &SLOW, &GENRE, &OFFER, &COMMENT];
