//! The file that a tester sends back.

use serde::{Deserialize, Serialize};

use super::Page;

/// Everything one tester's device holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The format's version, under a name that marks the text out in a chat log.
    pub pinbloom_results: u32,
    pub tester: String,
    /// Made by a program, not a person. A report that reads such a file says so at its top.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub simulated: bool,
    pub pages: Vec<Page>,
}

impl Results {
    pub const VERSION: u32 = 1;
    pub const MARKER: &str = "pinbloom_results";

    pub fn new(tester: &str, pages: Vec<Page>) -> Self {
        Self { pinbloom_results: Self::VERSION, tester: tester.to_owned(), simulated: false, pages }
    }

    /// JSON with an event on each line, so that a tester can read it and mail need not wrap it.
    pub fn to_text(&self) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        // Quotes within a tester's words are escaped, so these match only the structure.
        json.replace("{\"context\":", "\n{\"context\":").replace("{\"event\":", "\n {\"event\":") + "\n"
    }

    /// Phones share `.txt` files but not `.json`.
    pub fn file_name(&self) -> String {
        format!("pinbloom-results-{}.txt", self.tester.get(..8).unwrap_or_default())
    }
}
