//! Every automaton, built in: an installed command has no site to fetch them from.

use rust_embed::Embed;

use crate::Automaton;

#[derive(Embed)]
#[folder = "automata"]
struct Files;

/// The name of every automaton that has art, in alphabetical order.
pub fn names() -> Vec<String> {
    let mut names: Vec<String> =
        Files::iter().filter_map(|path| Some(path.strip_suffix("/automaton.json")?.to_owned())).collect();
    names.sort();
    names
}

/// An automaton's `automaton.json`, with its `automaton.svg` as the art.
pub fn named(name: &str) -> Option<Automaton> {
    let automaton =
        Automaton::from_json(&text(name, "automaton.json")?).expect("a test reads every built-in automaton");
    Some(Automaton { name: name.into(), art: text(name, "automaton.svg")?, ..automaton })
}

/// An automaton's `poses.json`, unparsed.
pub fn poses(name: &str) -> Option<String> {
    text(name, "poses.json")
}

fn text(name: &str, file: &str) -> Option<String> {
    Files::get(&format!("{name}/{file}")).map(|file| String::from_utf8_lossy(&file.data).into_owned())
}
