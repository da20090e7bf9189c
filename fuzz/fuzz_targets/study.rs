//! A study's file, its link, and the bytes behind the link's checksum.
#![no_main]

use pinbloom_core::level::link::seal;
use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{Study, link};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let links = [String::from_utf8_lossy(bytes).into_owned(), format!("#/study/a/{}", seal(bytes))];
    let linked = links.iter().filter_map(|text| match link::read(text) {
        Ok(Target::Whole(study)) => Some(study),
        _ => None,
    });
    for study in linked.chain(Study::read(bytes, "a")) {
        assert_eq!(Study::read(study.to_json().as_bytes(), "").as_ref(), Ok(&study));
        if let Some(text) = link::whole("", &study) {
            assert_eq!(link::read(&text), Ok(Target::Whole(study)));
        }
    }
});
