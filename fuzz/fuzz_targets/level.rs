//! Level files, through the strict and the lenient reader.
#![no_main]

use pinbloom_core::level::{LevelLoader, lenient};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let strict = str::from_utf8(bytes).ok().and_then(|text| LevelLoader::load(text).ok());
    match lenient::load(bytes) {
        Ok((level, _)) => {
            assert!(strict.is_none_or(|strict| strict == level));
            pinbloom_fuzz::exercise(&level);
        }
        Err(error) => assert!(!error.0.is_empty()),
    }
});
