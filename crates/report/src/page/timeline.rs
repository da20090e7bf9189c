//! Each tester's round, in order: boards with their replays, answers and comments.

use maud::{Markup, html};
use pinbloom_playtest::record::{Event, Kind};
use pinbloom_playtest::study::{Forecast, question};
use rustc_hash::FxHashMap;

use super::Section;
use crate::stats::counted;
use crate::{Attempt, Tester};

/// By a tester's place and their attempt's: the board's place, and the attempt's among that board's.
type Places = FxHashMap<(usize, usize), (usize, usize)>;

/// `solved in 42 s, 14 moves, 2 undos`.
pub fn outcome(attempt: &Attempt) -> String {
    let verb = if attempt.is_solved() { "solved in" } else { "left after" };
    let time = attempt.seconds().map(|seconds| format!("{seconds:.0} s, ")).unwrap_or_default();
    format!("{verb} {time}{}", counted(attempt.count(Kind::PinRelease) as usize, "move"))
}

fn mishaps(attempt: &Attempt) -> String {
    let kinds = [
        (Kind::Undo, "undo"),
        (Kind::DeadEnd, "dead end"),
        (Kind::Hint, "hint"),
        (Kind::Miss, "missed tap"),
        (Kind::Refusal, "refused tap"),
    ];
    let counts = kinds.map(|(kind, noun)| (attempt.count(kind), noun)).into_iter().chain([(attempt.stalls(), "stall")]);
    counts.filter(|(count, _)| *count > 0).map(|(count, noun)| format!(", {}", counted(count as usize, noun))).collect()
}

fn answer(event: &Event) -> Option<Markup> {
    let (name, said) = (event.question.as_deref()?, event.answer.as_deref()?);
    let fixed = question::ALL.into_iter().find(|fixed| event.prompt.is_none() && fixed.name == name);
    let asked = fixed.map_or_else(|| event.prompt.as_deref().unwrap_or(name).to_owned(), |fixed| fixed.text());
    let said =
        if fixed.is_some_and(|fixed| fixed.choices.contains(&said)) { question::label(said) } else { said.to_owned() };
    Some(html! { bdi { (asked) } " " b dir="auto" { (said) } })
}

/// All of a tester's, as one entry.
fn predictions(tester: &Tester) -> Option<(u64, Markup)> {
    let made: Vec<&Event> = tester.events(Kind::Prediction).filter(|event| event.correct.is_some()).collect();
    let label =
        |name: &Option<Box<str>>| name.as_deref().and_then(Forecast::named).map(Forecast::label).unwrap_or_default();
    let wrong = || made.iter().filter(|event| event.correct == Some(false));
    let text = html! {
        "Predicted " b { (made.len() - wrong().count()) " of " (made.len()) } " rightly"
        @for event in wrong() { "; said “" (label(&event.answer)) "” for “" (label(&event.question)) "”" }
    };
    Some((made.first()?.at, text))
}

impl Section<'_> {
    pub(super) fn timelines(&self) -> Markup {
        let mut places = Places::default();
        for (board, results) in self.boards.iter().enumerate() {
            let attempts = results.attempts.iter().enumerate();
            places.extend(attempts.map(|(place, (tester, attempt))| ((tester.place, attempt.place), (board, place))));
        }
        html! { @for tester in &self.round.testers { (self.timeline(tester, &places)) } }
    }

    fn timeline(&self, tester: &Tester, places: &Places) -> Markup {
        let played = tester.attempts.iter().filter_map(|attempt| {
            let &(board, place) = places.get(&(tester.place, attempt.place))?;
            let link = html! { a href={ "#" (self.board_id(board)) } data-attempt=(place + 1) { "Replay" } };
            Some((
                attempt.events.first()?.at,
                html! { bdi { (self.boards[board].title()) } ": " (outcome(attempt)) (mishaps(attempt)) ". " (link) },
            ))
        });
        let others = tester.events_off_boards().iter().filter_map(|event| {
            let text = match event.event {
                Kind::StudyStart => html! { "Joined" },
                Kind::Answer => answer(event)?,
                Kind::StudyComplete => html! { "Reached the end" },
                Kind::OneMore => html! { "Took one more board" },
                _ => return None,
            };
            Some((event.at, text))
        });
        let mut entries: Vec<(u64, Markup)> = played.chain(others).chain(predictions(tester)).collect();
        entries.sort_by_key(|entry| entry.0);
        let start = entries.first().map_or(0, |entry| entry.0);
        html! {
            details.timeline id=(self.tester_id(tester)) data-tester=(tester.id) {
                summary {
                    b { (tester.name()) } " "
                    small { @if !tester.arm.is_empty() { bdi { (tester.arm) } " · " } (counted(tester.boards_solved(), "board")) " solved" @if !tester.language.is_empty() { " · " (tester.language) } @if tester.is_returning() { " · returning" } }
                }
                ol { @for (at, text) in &entries { @let seconds = (at - start) / 1000; li { time { (format!("{}:{:02}", seconds / 60, seconds % 60)) } p { (text) } } } }
            }
        }
    }
}
