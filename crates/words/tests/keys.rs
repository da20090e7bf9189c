//! Holds the code and the source catalogue to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use pinbloom_words::{Catalogue, ENGLISH};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// A key as some file asks for it.
struct Use {
    file: PathBuf,
    key: String,
    names: BTreeSet<String>,
}

fn sources(folder: &str, extensions: &[&str]) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let paths = WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| extensions.iter().any(|end| path.extension().is_some_and(|own| own == *end)));
    wanted.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn collect_macro_uses(file: &Path, tokens: TokenStream, uses: &mut Vec<Use>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let is_call = matches!(&tokens[..index], [.., TokenTree::Ident(name), bang]
            if is_punct(bang, '!') && (name == "say" || name == "say_marked"));
        if is_call {
            let arguments: Vec<TokenTree> = group.stream().into_iter().collect();
            let named = arguments.windows(3).filter(|three| is_punct(&three[0], ',') && is_punct(&three[2], '='));
            let names = named.map(|three| three[1].to_string()).collect();
            uses.push(Use { file: file.into(), key: arguments[0].to_string().replace('"', ""), names });
        }
        collect_macro_uses(file, group.stream(), uses);
    }
}

/// Each `say!` in Rust, each `{{say key}}` that the build fills into a page, and each `key("…")` in a script.
fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for (file, text) in sources("crates", &["rs"]) {
        collect_macro_uses(&file, text.parse().unwrap(), &mut uses);
    }
    for (file, text) in sources("www", &["html", "js", "ts", "webmanifest"]) {
        let slots = placeholders(&text)
            .into_iter()
            .filter_map(|slot| Some(slot.strip_prefix("say ").or(slot.strip_prefix("each "))?.to_owned()));
        let keys =
            slots.chain(text.split("key(\"").skip(1).filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
        uses.extend(keys.map(|key| Use { file: file.clone(), key, names: BTreeSet::new() }));
    }
    uses
}

fn placeholders(sentence: &str) -> BTreeSet<String> {
    sentence.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0.to_owned())).collect()
}

/// Each key's sentences, by the suffix that chooses among them.
fn forms() -> BTreeMap<String, BTreeMap<String, String>> {
    let mut catalogue = Catalogue::default();
    catalogue.add(ENGLISH).unwrap();
    let mut forms: BTreeMap<String, BTreeMap<_, _>> = BTreeMap::new();
    for (full_key, sentence) in catalogue.entries() {
        let (key, suffix) = full_key.split_at(full_key.find('_').unwrap_or(full_key.len()));
        forms.entry(key.into()).or_default().insert(suffix.into(), sentence.into());
    }
    forms
}

fn context_of(suffix: &str) -> &str {
    suffix.strip_suffix("_one").or(suffix.strip_suffix("_other")).unwrap_or(suffix)
}

#[test]
fn each_use_names_a_key_and_fills_exactly_its_placeholders() {
    let forms = forms();
    for Use { file, key, names } in uses() {
        let place = format!("{key} in {}", file.display());
        let forms = forms.get(&key).unwrap_or_else(|| panic!("the catalogue has no {place}"));
        let mut needed: BTreeSet<String> = forms.values().flat_map(|sentence| placeholders(sentence)).collect();
        needed.extend(forms.keys().any(|suffix| context_of(suffix) != suffix).then(|| "count".into()));
        needed.extend(forms.keys().any(|suffix| !context_of(suffix).is_empty()).then(|| "context".into()));
        assert_eq!(names, needed, "{place}");
    }
}

#[test]
fn each_key_is_used() {
    let used: BTreeSet<String> = uses().into_iter().map(|each| each.key).collect();
    assert_eq!(forms().into_keys().filter(|key| !used.contains(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_count_has_both_plural_forms() {
    for (key, forms) in forms() {
        for (suffix, sentence) in &forms {
            let context = context_of(suffix);
            if context != suffix || placeholders(sentence).contains("count") {
                let has = |plural: &str| forms.contains_key(&format!("{context}{plural}"));
                assert!(has("_one") && has("_other"), "{key}{context} needs _one and _other");
            }
        }
    }
}
