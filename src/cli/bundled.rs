//! The boards that the game ships, which a study may name by id.

use pinbloom_core::level::{Level, LevelLoader};

use super::input;

#[derive(rust_embed::Embed)]
#[folder = "levels"]
struct Files;

/// The campaign in play order, and then the retired boards.
pub fn levels() -> Vec<Level> {
    let mut paths: Vec<_> = Files::iter().filter(|path| path.ends_with(".json")).collect();
    paths.sort_by_key(|path| (input::is_retired(path.as_ref().as_ref()), path.clone()));
    let files = paths.iter().filter_map(|path| Files::get(path));
    files.filter_map(|file| LevelLoader::load(str::from_utf8(&file.data).ok()?).ok()).collect()
}
