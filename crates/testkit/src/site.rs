//! The site's files, read from the checkout as the build would serve them.

use std::fs;
use std::sync::LazyLock;

use pinbloom_art::automata;
use pinbloom_core::level::{Chapter, Level, Lineup, Listing};

use crate::{bundled, repository};

pub struct Site {
    pub lineup: Lineup,
    pub levels: Vec<Level>,
    pub retired: Vec<Level>,
}

pub static SITE: LazyLock<Site> = LazyLock::new(|| {
    let (mut lineup, mut levels) = (Lineup { automata: automata::names(), ..Lineup::default() }, Vec::new());
    let retired = bundled::retired();
    for (path, level) in bundled::campaign() {
        let chapter = Chapter { title: path.parent().unwrap().file_name().unwrap().to_str().unwrap().into() };
        if lineup.chapters.last() != Some(&chapter) {
            lineup.chapters.push(chapter);
        }
        let file = level.file().clone();
        let (chapter, pins) = (lineup.chapters.len() - 1, file.pins.len() as u32);
        let replaced = retired.iter().filter(|(_, successor)| *successor == file.id);
        lineup.boards.push(Listing {
            replaces: replaced.map(|(level, _)| level.file().id.clone()).collect(),
            id: file.id,
            title: file.title,
            automaton: file.automaton,
            tier: file.tier,
            chapter,
            pins,
        });
        levels.push(level);
    }
    Site { lineup, levels, retired: retired.into_iter().map(|(level, _)| level).collect() }
});

impl Site {
    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels.iter().chain(&self.retired).find(|level| level.file().id == id)
    }
}

/// An automaton comes with an empty drawing, which keeps markup short.
pub fn serve(path: &str) -> Option<Vec<u8>> {
    match path.strip_suffix(".json").and_then(|path| path.split_once('/')) {
        Some(("levels", id)) => Some(SITE.level(id)?.file().to_json().into()),
        Some(("automata", "drawing")) => {
            Some(br#"{"title":"","stirs":"","wakes":"","stages":[],"material":"","plates":[]}"#.into())
        }
        Some(("automata" | "plates", name)) => {
            let json = fs::read_to_string(repository(&format!("crates/art/automata/{name}/automaton.json"))).ok()?;
            Some(json.replacen('{', r#"{"art": "<svg></svg>","#, 1).into())
        }
        _ if path == "menus.css" => Some(Vec::new()),
        _ => fs::read(repository("www").join(path)).ok(),
    }
}
