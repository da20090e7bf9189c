//! A row's round and version, after a spreadsheet or a slip has spoiled them. Taken as they stand, they
//! would make a round or a board that never was.

use std::collections::BTreeSet;

use pinbloom_core::level::link;
use pinbloom_playtest::record::Context;
use rustc_hash::FxHashMap;

use super::{Reading, Rows, quoted};

const VERSION_DIGITS: usize = 12;

/// A version with no letter but `e` passes for a number. It comes back rounded, grouped or without its leading zeros.
fn is_mangled(version: &str) -> bool {
    let is_whole = version.len() == VERSION_DIGITS && version.bytes().all(|digit| digit.is_ascii_hexdigit());
    let is_numeric = version.chars().all(|letter| letter.is_ascii_digit() || "e+-.,' \u{a0}\u{202f}".contains(letter));
    !is_whole && is_numeric && version.len() > 4 || version.starts_with('#') || version == "inf"
}

fn lacks_round(context: &Context) -> bool {
    !context.study.is_empty() && context.round.is_none()
}

fn lacks_version(context: &Context) -> bool {
    !context.board.is_empty() && context.version.is_empty() || is_mangled(&context.version)
}

pub fn is_needed(context: &Context) -> bool {
    lacks_round(context) || lacks_version(context)
}

/// Takes each from the same tester's other rows, where they leave no doubt, and leaves out the rows where they do.
pub fn contexts(reading: &mut Reading) {
    if !reading.rows.iter().any(|rows| is_needed(&rows.page.context)) {
        return;
    }
    let mut faults = rounds(&mut reading.rows);
    faults.extend(versions(&mut reading.rows));
    faults.sort();
    faults.iter().for_each(|(line, cause)| reading.leave_out(line.unwrap_or_default(), cause));
}

/// The lines that were left out, and why.
type Faults = Vec<(Option<u64>, String)>;

fn rounds(all: &mut Vec<Rows>) -> Faults {
    let study = |rows: &Rows| (rows.tester.clone(), rows.page.context.study.clone());
    let mut known: FxHashMap<_, BTreeSet<u32>> = FxHashMap::default();
    all.iter().for_each(|rows| known.entry(study(rows)).or_default().extend(rows.page.context.round));
    let is_in_doubt = |rows: &mut Rows| {
        lacks_round(&rows.page.context) && {
            let rounds = &known[&study(rows)];
            rows.page.context.round = rounds.first().copied();
            rounds.len() > 1
        }
    };
    let cause = "it has no round, and its tester played several";
    all.extract_if(.., is_in_doubt).map(|rows| (rows.line, cause.to_owned())).collect()
}

fn versions(all: &mut Vec<Rows>) -> Faults {
    let board = |rows: &Rows| (rows.tester.clone(), Context { version: String::new(), ..rows.page.context.clone() });
    let mut met: FxHashMap<_, BTreeSet<String>> = FxHashMap::default();
    for rows in all.iter() {
        let versions = met.entry(board(rows)).or_default();
        if lacks_version(&rows.page.context) {
            // A tester's first row on a board carries the board itself.
            let codes = rows.page.events.iter().filter_map(|event| link::read(event.code.as_deref()?).ok());
            versions.extend(codes.map(|shared| shared.level.fingerprint()));
        } else {
            versions.insert(rows.page.context.version.clone());
        }
    }
    let is_in_doubt = |rows: &mut Rows| {
        lacks_version(&rows.page.context)
            && match Vec::from_iter(&met[&board(rows)])[..] {
                [only] => {
                    rows.page.context.version.clone_from(only);
                    false
                }
                // An export need not have the column at all.
                [] => !rows.page.context.version.is_empty(),
                _ => true,
            }
    };
    let fault = |rows: Rows| {
        let version = quoted(&rows.page.context.version);
        (rows.line, format!("version {version} has lost digits; import that column as text, or use the original file"))
    };
    all.extract_if(.., is_in_doubt).map(fault).collect()
}
