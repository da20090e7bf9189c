//! The site's files, read from the checkout as the build would serve them.

use std::fs;
use std::sync::LazyLock;

use pinbloom_art::automata;
use pinbloom_core::level::{Chapter, Level, Lineup, Listing};

use crate::{bundled, repository};

pub struct Site {
    pub lineup: Lineup,
    pub levels: Vec<Level>,
}

pub static SITE: LazyLock<Site> = LazyLock::new(|| {
    let (mut lineup, mut levels) = (Lineup { automata: automata::names(), ..Lineup::default() }, Vec::new());
    for (path, level) in bundled::campaign() {
        let chapter = Chapter { title: path.parent().unwrap().file_name().unwrap().to_str().unwrap().into() };
        if lineup.chapters.last() != Some(&chapter) {
            lineup.chapters.push(chapter);
        }
        let file = level.file().clone();
        let (chapter, pins) = (lineup.chapters.len() - 1, file.pins.len() as u32);
        lineup.boards.push(Listing {
            id: file.id,
            title: file.title,
            automaton: file.automaton,
            tier: file.tier,
            chapter,
            pins,
        });
        levels.push(level);
    }
    Site { lineup, levels }
});

/// An automaton comes with an empty drawing, which keeps markup short.
pub fn serve(path: &str) -> Option<Vec<u8>> {
    match path.strip_suffix(".json").and_then(|path| path.split_once('/')) {
        Some(("levels", id)) => Some(SITE.levels[SITE.lineup.position(id)?].file().to_json().into()),
        Some(("automata", name)) => {
            let json = fs::read_to_string(repository(&format!("crates/art/automata/{name}/automaton.json"))).ok()?;
            Some(json.replacen('{', r#"{"art": "<svg></svg>","#, 1).into())
        }
        _ => fs::read(repository("www").join(path)).ok(),
    }
}
