//! From testers' files to the report.

mod evidence;
mod experiments;
mod figures;
mod formats;
mod inputs;
mod posthog;
mod spreadsheets;
mod support;
