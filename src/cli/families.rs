//! The automaton families, built into the command because an installed binary has no `www/`.

use rust_embed::Embed;

use crate::family::Family;

#[derive(Embed)]
#[folder = "www/families"]
struct Files;

/// The name of every automaton that has art, in alphabetical order.
pub fn names() -> Vec<String> {
    let mut names: Vec<String> =
        Files::iter().filter_map(|path| Some(path.strip_suffix("/family.json")?.to_owned())).collect();
    names.sort();
    names
}

/// An automaton's `family.json`, with its `automaton.svg` as the art.
pub fn family(name: &str) -> Option<Family> {
    let family = Family::from_json(&text(name, "family.json")?).expect("a test reads every built-in family");
    Some(Family { art: text(name, "automaton.svg")?, ..family })
}

/// An automaton's `poses.json`, unparsed.
pub fn poses(name: &str) -> Option<String> {
    text(name, "poses.json")
}

fn text(name: &str, file: &str) -> Option<String> {
    Files::get(&format!("{name}/{file}")).map(|file| String::from_utf8_lossy(&file.data).into_owned())
}
