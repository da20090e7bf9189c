//! Study links: `#/study/<name>` names a file on the site, and `#/study/<name>/<code>` carries a
//! study of bundled boards whole.

use pinbloom_art::names::link_error;
use pinbloom_core::level::link::LinkError;
use pinbloom_core::level::{is_name, link};

use super::{Marks, OfferPlan, Position, Probes, Study};

const VERSION: u8 = 1;

/// What a link leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The name in `studies/<name>.json`.
    File(String),
    Whole(Study),
}

/// The link to a study's file. `base` is what stands before the `#`.
pub fn to_file(base: &str, study: &Study) -> String {
    format!("{base}#/study/{}", study.name)
}

/// The link that carries a valid study whole; `None` if it has a custom board or is otherwise too long,
/// and so needs a file.
pub fn whole(base: &str, study: &Study) -> Option<String> {
    study.check().ok().filter(|()| study.boards.iter().all(|board| is_name(board)))?;
    let Probes { five_second, prediction, questions, one_more } = study.probes;
    let switches = [one_more, questions, prediction, five_second, study.hint];
    let flags = switches.into_iter().fold(study.offer as u8, |flags, on| flags << 1 | u8::from(on));
    let mut bytes = vec![VERSION, name_check(&study.name), study.round as u8, flags];
    bytes.extend(study.marks.values());
    let positions = study.positions.iter().map(|position| (position.board, position.pin, &position.moves));
    let lists = (&study.boards, positions.collect::<Vec<_>>(), &study.authoring_seconds);
    if !(lists.0.is_empty() && lists.1.is_empty() && lists.2.is_empty()) {
        bytes.extend(serde_json::to_vec(&lists).ok()?);
    }
    Some(format!("{}/{}", to_file(base, study), link::seal(&bytes)))
        .filter(|link| link.len() <= link::COMFORTABLE_CHARS)
}

/// The name stands outside the code, to be read, and a slip in it must not start a new study.
fn name_check(name: &str) -> u8 {
    name.bytes().fold(0, |check: u8, byte| check.wrapping_mul(31).wrapping_add(byte))
}

/// Reads a link, or its route, as chat apps leave it. The error is a sentence for the tester.
pub fn read(text: &str) -> Result<Target, String> {
    let route = link::tidy(text);
    let rest = route.strip_prefix("study/").ok_or_else(|| link_error(&LinkError::Truncated))?;
    let Some((name, code)) = rest.split_once('/') else {
        let name = rest.to_ascii_lowercase();
        return if is_name(&name) { Ok(Target::File(name)) } else { Err(link_error(&LinkError::Damaged)) };
    };
    let bytes = link::unseal(code).map_err(|error| link_error(&error))?;
    if bytes.first().is_some_and(|&version| version > VERSION) {
        return Err(link_error(&LinkError::Newer));
    }
    decode(name, &bytes).map(Target::Whole).ok_or_else(|| link_error(&LinkError::Damaged))
}

fn decode(name: &str, bytes: &[u8]) -> Option<Study> {
    type Lists = (Vec<String>, Vec<(usize, u16, Vec<u16>)>, Vec<u32>);
    let (&[version, check, round, flags], rest) = bytes.split_first_chunk()?;
    let (&marks, lists) = rest.split_first_chunk()?;
    let (boards, positions, authoring_seconds): Lists =
        if lists.is_empty() { Lists::default() } else { serde_json::from_slice(lists).ok()? };
    let on = |bit: u8| flags >> bit & 1 == 1;
    let study = Study {
        name: name.to_owned(),
        round: round.into(),
        boards,
        hint: on(0),
        probes: Probes { five_second: on(1), prediction: on(2), questions: on(3), one_more: on(4) },
        positions: positions.into_iter().map(|(board, pin, moves)| Position { board, moves, pin }).collect(),
        offer: *OfferPlan::ALL.get(usize::from(flags >> 5))?,
        marks: Marks::from(marks),
        authoring_seconds,
        ..Study::default()
    };
    (version == VERSION && check == name_check(name) && study.check().is_ok()).then_some(study)
}
