//! From testers' files to the report.

mod figures;
mod formats;
mod inputs;
