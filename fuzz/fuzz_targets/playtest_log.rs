//! Result files and exports, as testers and collectors deliver them.
#![no_main]

use pinbloom_report::{Log, Replays, Report, verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut log = Log::default();
    log.add("once", bytes);
    let events = log.events();
    log.add("twice", bytes);
    assert_eq!(log.events(), events);
    // The whole report would spend the run on simulated players.
    for round in &Report::new(&log, &[]).rounds {
        verdict::Decision::from_checks(&verdict::checks(round, &[]));
        round.boards(&log).iter().for_each(|board| drop(Replays::of(board)));
    }
    log.events_csv();
});
