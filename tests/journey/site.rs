//! The site's files, read from the checkout as the build would serve them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pinbloom::game::LATER;
use pinbloom::level::{Catalogue, Chapter, Listing};
use pinbloom::{Level, LevelLoader};

use crate::common::repository;

pub struct Site {
    pub catalogue: Catalogue,
    pub levels: Vec<Level>,
}

fn sorted(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn name(path: &Path) -> String {
    path.file_name().unwrap().to_str().unwrap().into()
}

pub static SITE: LazyLock<Site> = LazyLock::new(|| {
    let families = sorted(&repository("www/families")).iter().map(|path| name(path)).collect();
    let mut site = Site { catalogue: Catalogue { families, ..Catalogue::default() }, levels: Vec::new() };
    for (chapter, folder) in sorted(&repository("levels")).iter().enumerate() {
        site.catalogue.chapters.push(Chapter { title: name(folder) });
        for path in sorted(folder) {
            let level = LevelLoader::load(&fs::read_to_string(path).unwrap()).unwrap();
            let file = level.file().clone();
            let pins = file.pins.len() as u32;
            site.catalogue.boards.push(Listing {
                id: file.id,
                title: file.title,
                automaton: file.automaton,
                tier: file.tier,
                chapter,
                pins,
            });
            site.levels.push(level);
        }
    }
    site
});

pub fn serve(path: &str) -> Option<Vec<u8>> {
    match path.strip_suffix(".json").and_then(|path| path.split_once('/')) {
        Some(("levels", id)) => Some(SITE.levels[SITE.catalogue.position(id)?].file().to_json().into()),
        Some(("families", name)) => fs::read(repository(&format!("www/families/{name}/family.json"))).ok(),
        _ if path == LATER => Some(Vec::new()),
        _ => fs::read(repository("www").join(path)).ok(),
    }
}
