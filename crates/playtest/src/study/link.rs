//! Study links: `#/study/<name>` names a file on the site, and `#/study/<name>/<code>` carries a
//! study whole, with any boards of its own.

use pinbloom_art::names::link_error;
use pinbloom_core::level::link::LinkError;
use pinbloom_core::level::{Level, is_name, link, sheaf};
use serde_json::{Value, json};

use super::{Marks, OfferPlan, Position, Probes, Study};

/// The first version had a fixed header, and bundled boards only.
const FIRST: u8 = 1;
const VERSION: u8 = 2;
/// Stands before the number of a board in the link's sheaf.
const CARRIED: char = '#';

/// What a link leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The name in `studies/<name>.json`.
    File(String),
    Whole(Box<Study>),
}

/// The link to a study's file. `base` is what stands before the `#`.
pub fn to_file(base: &str, study: &Study) -> String {
    format!("{base}#/study/{}", study.name)
}

/// The link that carries a study whole. The error is for its designer.
pub fn whole(base: &str, study: &Study) -> Result<String, String> {
    study.check()?;
    let (mut bare, mut levels) = (study.clone(), Vec::<Level>::new());
    for entry in bare.entries_mut().filter(|entry| !is_name(entry)) {
        let level = link::read(entry).map_err(|error| format!("a board's link will not open. {error}"))?.level;
        let place = levels.iter().position(|known| *known == level).unwrap_or(levels.len());
        levels.extend((place == levels.len()).then_some(level));
        *entry = format!("{CARRIED}{place}");
    }
    // Two spellings of one board's link have just become the same.
    bare.check_shape()?;
    let mut keys = json!(Study { name: String::new(), ..bare });
    leave_out_defaults(&mut keys, &json!(Study::default()));
    let code = sheaf::seal(&[VERSION, name_check(&study.name)], &keys.to_string(), &levels)?;
    Ok(format!("{}/{code}", to_file(base, study)))
}

fn leave_out_defaults(keys: &mut Value, defaults: &Value) {
    if let Value::Object(keys) = keys {
        keys.retain(|key, value| *value != defaults[key]);
        keys.iter_mut().for_each(|(key, value)| leave_out_defaults(value, &defaults[key]));
    }
}

/// The name stands outside the code, to be read, and a slip in it must not start a new study.
fn name_check(name: &str) -> u8 {
    name.bytes().fold(0, |check: u8, byte| check.wrapping_mul(31).wrapping_add(byte))
}

/// Reads a link, or its route, as chat apps leave it. The error is a sentence for the tester.
pub fn read(text: &str) -> Result<Target, String> {
    target(&link::tidy(text)).map_err(|error| link_error(&error))
}

fn target(route: &str) -> Result<Target, LinkError> {
    let rest = route.strip_prefix("study/").ok_or(LinkError::Truncated)?;
    let Some((name, code)) = rest.split_once('/') else {
        let name = rest.to_ascii_lowercase();
        return if is_name(&name) { Ok(Target::File(name)) } else { Err(LinkError::Damaged) };
    };
    let study = match &link::unseal(code, sheaf::MAX_CODE_CHARS)?[..] {
        [version, ..] if *version > VERSION => return Err(LinkError::Newer),
        [FIRST, check, rest @ ..] if *check == name_check(name) => decode_first(rest),
        [VERSION, check, rest @ ..] if *check == name_check(name) => decode(sheaf::unpack(rest)?),
        _ => None,
    };
    let study = study.map(|study| Study { name: name.to_owned(), ..study }).filter(|study| study.check().is_ok());
    study.map(|study| Target::Whole(study.into())).ok_or(LinkError::Damaged)
}

fn decode((keys, levels): (String, Vec<Level>)) -> Option<Study> {
    let mut study: Study = serde_json::from_slice(keys.as_bytes()).ok()?;
    // This bounds the boards that are written out below.
    study.check_shape().ok()?;
    for entry in study.entries_mut() {
        if let Some(place) = entry.strip_prefix(CARRIED) {
            *entry = link::write("", levels.get(place.parse::<usize>().ok()?)?, &[]);
        }
    }
    Some(study)
}

fn decode_first(bytes: &[u8]) -> Option<Study> {
    type Lists = (Vec<String>, Vec<(usize, u16, Vec<u16>)>, Vec<u32>);
    let (&[round, flags], rest) = bytes.split_first_chunk()?;
    let (&marks, lists) = rest.split_first_chunk()?;
    let (boards, positions, authoring_seconds): Lists =
        if lists.is_empty() { Lists::default() } else { serde_json::from_slice(lists).ok()? };
    let on = |bit: u8| flags >> bit & 1 == 1;
    Some(Study {
        round: round.into(),
        boards,
        hint: on(0),
        probes: Probes { five_second: on(1), prediction: on(2), questions: on(3), one_more: on(4) },
        positions: positions.into_iter().map(|(board, pin, moves)| Position { board, moves, pin }).collect(),
        offer: *OfferPlan::ALL.get(usize::from(flags >> 5))?,
        marks: Marks::from(marks),
        authoring_seconds,
        ..Study::default()
    })
}
