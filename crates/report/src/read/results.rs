//! The files that testers send, also when pasted into a chat.

use pinbloom_playtest::record::{Kind, Results};

use super::{Reading, Rows, vet};

/// The marker counts only as a key. Within a tester's words in an export, its quotes are escaped.
pub fn are_in(text: &str) -> bool {
    text.match_indices(Results::MARKER).any(|(at, marker)| {
        let after = text[at + marker.len()..].strip_prefix(['"', '”']);
        !text[..at].ends_with("\\\"") && after.is_some_and(|after| after.trim_start().starts_with(':'))
    })
}

pub fn read(text: &str) -> Result<Reading, String> {
    // Chat apps and mail curl the quotes of pasted text, and wrap its long lines.
    let mended = || text.replace(['“', '”'], "\"").replace('\u{a0}', " ").replace('\n', "");
    each(text).or_else(|cause| each(&mended()).or(Err(cause)))
}

/// One result, or several pasted among other text.
fn each(text: &str) -> Result<Reading, String> {
    let (mut reading, mut rest) = (Reading::default(), text);
    while let Some(open) = next_object(rest) {
        let mut stream = serde_json::Deserializer::from_str(&rest[open..]).into_iter::<Results>();
        match stream.next() {
            Some(Ok(file)) if file.pinbloom_results == Results::VERSION => add(&mut reading, file),
            Some(Ok(_)) => return Err("a newer version of the game made it".to_owned()),
            Some(Err(error)) if !error.is_eof() => return Err(format!("it is damaged: {error}")),
            _ => return Err("it is cut short; ask for it again".to_owned()),
        }
        rest = &rest[open + stream.byte_offset()..];
    }
    Ok(reading)
}

fn add(reading: &mut Reading, file: Results) {
    let (tester, mut unknown) = (file.tester.trim().to_ascii_lowercase(), 0);
    for mut page in file.pages {
        let context = &mut page.context;
        for name in [&mut context.study, &mut context.board, &mut context.version] {
            *name = name.trim().to_ascii_lowercase();
        }
        unknown += page.events.extract_if(.., |event| event.event == Kind::Unknown).count();
        page.events.iter_mut().filter_map(vet::event).for_each(|doubt| reading.note(doubt));
        if !page.events.is_empty() {
            reading.rows.push(Rows { tester: tester.clone(), foreign_id: None, line: None, page });
        }
    }
    if unknown > 0 {
        reading.note(format_args!("left out {unknown} of its events, of kinds that this version does not know"));
    }
    reading.simulated.extend(file.simulated.then_some(tester));
}

/// Where the next JSON object starts, passing over braces in the chat around it.
fn next_object(text: &str) -> Option<usize> {
    text.match_indices('{').map(|(at, _)| at).find(|&at| text[at + 1..].trim_start().starts_with(['"', '“', '”']))
}
