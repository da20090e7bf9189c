//! From testers' files to the report.

mod evidence;
mod figures;
mod formats;
mod inputs;
mod spreadsheets;
mod support;
