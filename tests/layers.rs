//! Each folder of `src/` uses only the folders before it, and never what the architecture keeps from it.

use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

type Names = &'static [&'static str];

/// Pin & Bloom's own folders, as opposed to `profile` and `web`, which both games share.
const THIS_GAME: &[&str] = &[
    "rules",
    "solver",
    "geometry",
    "level",
    "family",
    "rating",
    "forge",
    "study",
    "game",
    "view",
    "report",
    "browser",
    "workbench",
    "cli",
];
const FILES: &[&str] = &["std::fs", "std::path", "include_str", "include_bytes", "rust_embed"];
const CLOCK: &[&str] = &["Instant", "SystemTime"];
const SCREEN: &[&str] = &["maud"];
const BROWSER: &[&str] = &["web_sys", "js_sys", "wasm_bindgen", "gloo_events", "gloo_storage", "gloo_timers"];

/// The folders in order, each with the earlier folders and the outside names that it never uses.
const LAYERS: &[(&str, Names, &[Names])] = &[
    ("rules", &[], &[BROWSER, SCREEN, FILES, CLOCK, &["serde_json"]]),
    ("solver", &[], &[BROWSER, SCREEN, FILES, CLOCK, &["serde_json"]]),
    ("geometry", &["rules", "solver"], &[BROWSER, SCREEN]),
    ("level", &[], &[BROWSER, SCREEN]),
    ("family", &[], &[BROWSER, FILES]),
    ("rating", &[], &[BROWSER, SCREEN]),
    ("forge", &[], &[BROWSER, SCREEN]),
    ("profile", THIS_GAME, &[BROWSER]),
    ("study", &[], &[BROWSER, SCREEN]),
    ("game", &["rating", "forge"], &[BROWSER, SCREEN, CLOCK, &["lenient"]]),
    ("view", &[], &[BROWSER]),
    ("report", &[], &[BROWSER]),
    ("web", THIS_GAME, &[]),
    ("browser", &["solver", "rating", "forge"], &[&["MoveValidator", "TrayMatcher", "JamDetector", "lenient"]]),
    ("workbench", &[], &[BROWSER]),
    ("cli", &["workbench"], &[BROWSER]),
    ("starbloom", THIS_GAME, &[BROWSER]),
    ("bin", &[], &[]),
];

/// Every path written in some code, outside comments and strings, with `a::{b, c}` spelt out.
fn paths(tokens: TokenStream, prefix: &str, found: &mut Vec<String>) {
    let (mut path, mut colons) = (String::new(), 0);
    for token in tokens {
        let continues = colons >= 2;
        colons = if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') { colons + 1 } else { 0 };
        match token {
            TokenTree::Ident(name) => {
                path = format!("{}::{name}", if continues { &path } else { prefix });
                found.push(path.clone());
            }
            TokenTree::Group(group) => paths(group.stream(), if continues { &path } else { "" }, found),
            _ => {}
        }
    }
}

/// What the file at `place` under `src/` may not use. A page shell may use the browser.
fn breaches(place: &str, code: &str, is_shell: bool) -> Vec<String> {
    let folder = place.split('/').next().unwrap();
    let Some(rank) = LAYERS.iter().position(|layer| layer.0 == folder) else {
        return vec![format!("{place} is in no layer")];
    };
    let (_, hidden, banned) = LAYERS[rank];
    let tokens: TokenStream = code.parse().unwrap();
    let mut found = Vec::new();
    paths(tokens.clone(), "", &mut found);

    // Inside a nested module this climb stops short of the root, at a name that is no layer's.
    let climb = "::super".repeat(place.split('/').count() - usize::from(place.ends_with("/mod.rs"))) + "::";
    let is_layer = |name: &&str| LAYERS.iter().any(|layer| layer.0 == *name);
    let visible = |name: &str| LAYERS[..=rank].iter().any(|layer| layer.0 == name) && !hidden.contains(&name);
    let banned = banned.iter().filter(|&&names| !(is_shell && names == BROWSER)).copied().flatten();
    found.retain(|path| {
        let from_root = path.strip_prefix("::crate::").or(path.strip_prefix(&climb).filter(is_layer));
        let reaches_out = folder != "bin" && from_root.is_some_and(|name| !name.contains("::") && !visible(name));
        reaches_out || banned.clone().any(|name| path.ends_with(&format!("::{name}")))
    });
    let mut breaches: Vec<String> = found.iter().map(|path| format!("{place} uses {}", &path[2..])).collect();
    if folder != "bin" && exports(&tokens.to_string()) {
        breaches.push(format!("{place} exports to JavaScript, which would leak into every bundle"));
    }
    breaches
}

/// Whether `#[wasm_bindgen]` stands on anything but an import: an `extern` block or a `fn f();` in one.
fn exports(code: &str) -> bool {
    code.split("# [wasm_bindgen").skip(1).any(|item| {
        let head = &item[..item.find(['{', ';']).map_or(item.len(), |end| end + 1)];
        !head.contains("extern") && (head.ends_with('{') || head.contains("struct"))
    })
}

/// The Workbench's and Starbloom's page shells are their modules that exist only on wasm32.
fn is_shell(src: &Path, place: &str) -> bool {
    let mut parts = place.trim_end_matches(".rs").split('/');
    let (Some(folder @ ("workbench" | "starbloom")), Some(module)) = (parts.next(), parts.next()) else { return false };
    let declarations = std::fs::read_to_string(src.join(folder).join("mod.rs")).unwrap();
    let mut items = declarations.split(';');
    items.any(|item| item.ends_with(&format!("mod {module}")) && item.contains("#[cfg(target_arch = \"wasm32\")]"))
}

#[test]
fn each_folder_keeps_to_its_layer() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut all = Vec::new();
    for entry in WalkDir::new(&src).min_depth(2).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|end| end == "rs") {
            let place = path.strip_prefix(&src).unwrap().to_string_lossy().replace('\\', "/");
            all.extend(breaches(&place, &std::fs::read_to_string(&path).unwrap(), is_shell(&src, &place)));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn the_check_sees_each_way_of_breaking_a_layer() {
    for (place, code, count) in [
        ("level/a.rs", "use crate::{rules::Color, geometry}; // crate::game", 0),
        ("level/a.rs", "use crate::{rules::Color, game::{A, B}};", 1),
        ("level/a.rs", "fn f() { super::super::view::draw() }", 1),
        ("rules/a.rs", "use crate::Level;", 1),
        ("game/a.rs", "use crate::rating::rate; use std::time::Instant;", 2),
        ("view/a.rs", "fn f(_: web_sys::Element) {}", 1),
        ("web/a.rs", "#[wasm_bindgen] extern \"C\" { #[wasm_bindgen(catch)] fn f(); }", 0),
        ("web/a.rs", "#[wasm_bindgen] pub fn f() {}", 1),
        ("misc/a.rs", "", 1),
    ] {
        assert_eq!(breaches(place, code, false).len(), count, "{place}: {code}");
    }
}
