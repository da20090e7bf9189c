//! What makes a study sound. The first fault is named, in its designer's words.

use pinbloom_core::level::is_name;

use super::definition::FORMAT;
use super::own_question::{MAX_CHOICE_CHARS, MAX_CHOICES, MAX_QUESTION_CHARS, MAX_QUESTIONS};
use super::{MAX_ARMS, MAX_BOARDS, MAX_NAME_CHARS, Marks, OwnQuestion, Study};

const MAX_POSITIONS: usize = 8;

macro_rules! require {
    ($is_so:expr, $($fault:tt)+) => {
        if !$is_so {
            return Err(format!($($fault)+));
        }
    };
}

/// Spreadsheets and people take no care over letter case, so names must differ by more.
fn repeated<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let mut seen = Vec::new();
    names.into_iter().find(|name| {
        let plain = name.trim().to_lowercase();
        let is_repeat = seen.contains(&plain);
        seen.push(plain);
        is_repeat
    })
}

fn check_line(subject: &str, text: &str, most: usize) -> Result<(), String> {
    require!(!text.trim().is_empty(), "{subject} is empty");
    require!(text.chars().count() <= most, "{subject} is too long; the limit is {most} characters");
    require!(!text.contains(char::is_control), "{subject} must be one line");
    Ok(())
}

fn check_boards(owner: &str, boards: &[String]) -> Result<(), String> {
    require!(!boards.is_empty(), "{owner} has no boards");
    require!(boards.len() <= MAX_BOARDS, "{owner} has at most {MAX_BOARDS} boards");
    require!((1..boards.len()).all(|place| !boards[..place].contains(&boards[place])), "{owner} lists a board twice");
    Ok(())
}

impl Study {
    pub fn check(&self) -> Result<(), String> {
        self.check_name()?;
        self.check_shape()?;
        self.questions.iter().try_for_each(|question| self.check_after(question))
    }

    pub(super) fn check_name(&self) -> Result<(), String> {
        let (format, name) = (self.format, &self.name);
        require!(format == FORMAT, "the format is {format}, and this version of the game reads {FORMAT}");
        require!(
            is_name(name) && name.len() <= MAX_NAME_CHARS && name.trim_matches('-') == name,
            "the name must be 1 to {MAX_NAME_CHARS} of a-z and 0-9, with hyphens only between them"
        );
        Ok(())
    }

    /// All that holds whatever the study's name and however its boards are spelled.
    pub(super) fn check_shape(&self) -> Result<(), String> {
        let boards = self.boards_played();
        require!((1..=255).contains(&self.round), "the round must be from 1 to 255");
        check_boards("a study", &boards)?;
        require!(self.positions.len() <= MAX_POSITIONS, "a study has at most {MAX_POSITIONS} positions");
        require!(
            self.positions.iter().all(|position| (1..=boards.len()).contains(&position.board)),
            "a position's board must be from 1 to {}",
            boards.len()
        );
        let percentages = &self.marks.values()[..Marks::NAMES.len() - 1];
        require!(percentages.iter().all(|&mark| mark <= 100), "a pass mark is over 100%");
        require!(self.authoring_seconds.len() <= MAX_BOARDS, "a study has at most {MAX_BOARDS} authoring times");
        let is_tag = |tag: &String| (2..=35).contains(&tag.len()) && is_name(&tag.to_ascii_lowercase());
        require!(self.language.iter().all(is_tag), "the language must be a tag such as de or pt-BR");
        self.check_arms()?;
        self.check_questions()
    }

    fn check_arms(&self) -> Result<(), String> {
        require!(self.arms.len() <= MAX_ARMS, "a study has at most {MAX_ARMS} arms");
        for (number, arm) in (1..).zip(&self.arms) {
            check_line(&format!("the name of arm {number}"), &arm.name, MAX_NAME_CHARS)?;
            arm.boards.iter().try_for_each(|boards| check_boards(&format!("the arm \"{}\"", arm.name), boards))?;
        }
        let twice = repeated(self.arms.iter().map(|arm| arm.name.as_str()));
        twice.map_or(Ok(()), |name| Err(format!("two arms are named \"{name}\"")))
    }

    fn check_questions(&self) -> Result<(), String> {
        require!(self.questions.len() <= MAX_QUESTIONS, "a study has at most {MAX_QUESTIONS} questions");
        for (number, question) in (1..).zip(&self.questions) {
            check_line(&format!("the id of question {number}"), &question.id, MAX_NAME_CHARS)?;
            Self::check_question(question)?;
        }
        let twice = repeated(self.questions.iter().map(|question| question.id.as_str()));
        twice.map_or(Ok(()), |id| Err(format!("the question id \"{id}\" is used twice")))
    }

    fn check_question(question: &OwnQuestion) -> Result<(), String> {
        let (name, choices) = (format!("the question \"{}\"", question.id), &question.choices);
        for text in question.text.versions() {
            check_line(&format!("the text of {name}"), text, MAX_QUESTION_CHARS)?;
        }
        require!(choices.len() != 1, "{name} has one choice; give it more, or none for free text");
        require!(choices.len() <= MAX_CHOICES, "{name} has {} choices; the limit is {MAX_CHOICES}", choices.len());
        for choice in choices.iter().flat_map(|choice| choice.versions()) {
            check_line(&format!("a choice of {name}"), choice, MAX_CHOICE_CHARS)?;
        }
        let twice = repeated(choices.iter().map(|choice| choice.source()));
        twice.map_or(Ok(()), |choice| Err(format!("{name} has the choice \"{choice}\" twice")))
    }

    fn check_after(&self, question: &OwnQuestion) -> Result<(), String> {
        let Some(after) = &question.after else { return Ok(()) };
        let is_played = self.plans().iter().flat_map(|plan| &plan.boards).any(|board| question.follows(board));
        let after: String = after.chars().take(MAX_NAME_CHARS).collect();
        require!(
            is_played,
            "the question \"{}\" comes after \"{after}\", which is none of the study's boards",
            question.id
        );
        Ok(())
    }
}
