//! Files and links that are already in people's hands. These fixtures never change: a new version
//! of a format gets new ones beside them.

use pinbloom_core::level::{Level, LevelLoader, daily, lenient, link};
use pinbloom_testkit::{fixture, repository};

fn frozen_level() -> Level {
    LevelLoader::load(&fixture("formats/level-1.json")).unwrap()
}

#[test]
fn level_file_version_1() {
    let (text, level) = (fixture("formats/level-1.json"), frozen_level());
    assert_eq!(level.verify(level.file().certificate.as_ref().unwrap()), Ok(()));
    assert_eq!(level.file().to_json(), text);
    assert_eq!(lenient::load(text.as_bytes()), Ok((level, Vec::new())));
}

#[test]
fn link_version_1() {
    let (text, level) = (fixture("formats/link-1.txt"), frozen_level());
    let shared = link::read_proven(&text).unwrap();
    assert_eq!((&shared.level.file().braces, &shared.level.file().pins), (&level.file().braces, &level.file().pins));
    assert_eq!(shared.moves, [1, 5]);
    assert_eq!(link::write("https://example.org/", &level, &shared.moves), text.trim_end());
    // Saves name a linked board by this.
    assert_eq!(shared.level.fingerprint(), "22251dfb21ac");
}

#[test]
fn pack_version_1() {
    let pack = std::fs::read(repository("tests/fixtures/formats/pack-1.bin")).unwrap();
    let boards: Vec<Level> = (0..).map_while(|index| daily::unpack(&pack, index)).collect();
    assert_eq!(boards.iter().map(|level| level.file().id.as_str()).collect::<Vec<_>>(), ["sample-seedling", "frozen"]);
    assert_eq!(boards[1], frozen_level());
    assert_eq!(daily::pack(&boards), pack);
}
