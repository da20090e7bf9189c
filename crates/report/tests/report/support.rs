//! Logs from files, and the report's CSV as rows.

use std::collections::HashMap;

use pinbloom_art::Automaton;
use pinbloom_playtest::record::Results;
use pinbloom_report::{Log, Report};

pub fn read(bytes: impl AsRef<[u8]>) -> Log {
    let mut log = Log::default();
    log.add("file", bytes.as_ref());
    log
}

pub fn log_of(files: &[Results]) -> Log {
    let mut log = Log::default();
    files.iter().for_each(|file| log.add(&file.file_name(), file.to_text().as_bytes()));
    log
}

pub fn page(log: &Log) -> String {
    Report::new(log, &[]).html(&|_| Automaton::default())
}

pub fn rows(log: &Log) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(Report::new(log, &[]).csv().as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn cells(log: &Log, measure: &str, columns: [&str; 2]) -> Vec<[String; 2]> {
    rows(log)
        .iter()
        .filter(|row| row["measure"] == measure)
        .map(|row| columns.map(|column| row[column].clone()))
        .collect()
}

pub fn causes(log: &Log) -> Vec<&str> {
    log.skipped.iter().map(|skipped| skipped.cause.as_str()).collect()
}
