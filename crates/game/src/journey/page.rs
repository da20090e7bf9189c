//! What a browser would hold after each drawing: the markup, the mounted board, and every edit to its parts.

use std::collections::BTreeMap;

use maud::html;
use pinbloom_shell::{Edit, Page};

#[derive(Default)]
pub struct DrawnPage {
    markup: String,
    /// The markup mounted in the element of each class.
    insets: Vec<(&'static str, String)>,
    parts: BTreeMap<String, BTreeMap<&'static str, String>>,
}

impl DrawnPage {
    pub fn show(&mut self, page: Page) {
        if let Some(markup) = page.markup {
            self.markup = markup.into_string();
        }
        if !page.insets.is_empty() {
            self.insets =
                page.insets.into_iter().map(|(selector, inset)| (&selector[1..], inset.into_string())).collect();
            self.parts.clear();
        }
        for Edit { part, name, value } in page.edits {
            let attributes = self.parts.entry(part).or_default();
            match value {
                Some(value) => attributes.insert(name, html! { (value) }.into_string()),
                None => attributes.remove(name),
            };
        }
    }

    /// The whole page. A part's edits follow the attributes that it was mounted with.
    pub fn html(&self) -> String {
        let mut mounted = self.markup.clone();
        for (class, inset) in &self.insets {
            let Some(tag) = mounted.find(&format!("class=\"{class}\"")) else { continue };
            mounted.insert_str(tag + mounted[tag..].find('>').unwrap() + 1, inset);
        }
        let mut pieces = mounted.split("data-part=\"");
        let mut page = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let (tag, rest) = piece.split_once('>').unwrap();
            let edits = self.parts.get(tag.split('"').next().unwrap());
            page.extend(["data-part=\"", tag]);
            for (name, value) in edits.into_iter().flatten().filter(|edit| *edit.0 != Edit::TEXT) {
                page.extend([" ", name, "=\"", value, "\""]);
            }
            page.extend([">", edits.and_then(|edits| edits.get(Edit::TEXT)).map_or("", String::as_str), rest]);
        }
        page
    }

    /// Whether a part has been given a class.
    pub fn is(&self, part: &str, class: &str) -> bool {
        self.parts[part].get("class").is_some_and(|classes| classes.split(' ').any(|each| each == class))
    }
}
