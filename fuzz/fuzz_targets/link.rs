//! Link text, as it arrives from a chat app.
#![no_main]

use pinbloom_core::level::daily::Date;
use pinbloom_core::level::link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Some(date) = Date::parse(&text) {
        assert_eq!(date.to_string(), text);
    }
    if let Ok(shared) = link::read(&text) {
        assert_eq!(link::read(&link::write("", &shared.level, &shared.moves)), Ok(shared));
    }
    let unsealed = link::unseal(&link::tidy(&link::seal(bytes)));
    // A code starts with its version, so tidying is free to drop a leading `.` or `_`.
    assert!(bytes.first() != Some(&1) || unsealed.is_ok_and(|unsealed| unsealed == bytes));
});
