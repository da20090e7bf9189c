use std::fmt;

use rustc_hash::FxHashMap;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, Visitor};

use crate::{Style, Values, styled};

/// Sentences by their dotted keys.
#[derive(Clone, Debug, Default)]
pub struct Catalogue(FxHashMap<String, String>);

impl Catalogue {
    /// From keys and sentences by turns, with a NUL between each two. A page reads the file, and hands over this.
    pub fn of_pairs(text: &str) -> Self {
        let mut parts = text.split('\0').map(String::from);
        Self(std::iter::from_fn(|| parts.next().zip(parts.next())).collect())
    }

    /// Adds a file's sentences, in place of any with the same key. All or nothing.
    pub fn add(&mut self, json: &str) -> Result<(), String> {
        let mut entries = Vec::new();
        pinbloom_json::read_with(Section { key: String::new(), entries: &mut entries }, json)?;
        self.0.extend(entries);
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, sentence)| (key.as_str(), sentence.as_str()))
    }

    /// A language may have plural forms that its catalogue lacks.
    pub(crate) fn form(&self, key: &str, plural: Option<&str>) -> Option<&str> {
        let counted = |category| self.get(&[key, "_", category].concat());
        plural.and_then(|plural| counted(plural).or_else(|| counted("other"))).or_else(|| self.get(key))
    }
}

pub(crate) fn value<'a>(values: &Values<'a>, name: &str) -> Option<&'a str> {
    values.iter().find(|value| value.0 == name).map(|value| value.1)
}

/// One pass, so that braces inside a value stay text. An unknown placeholder is left as written.
pub(crate) fn fill(pattern: &str, values: &Values) -> String {
    let (mut text, mut rest) = (String::new(), pattern);
    while let Some((before, after)) = rest.split_once('{') {
        let (value, after) = placeholder(after, values).unwrap_or(("{".into(), after));
        text = text + before + &value;
        rest = after;
    }
    text + rest
}

/// The value of the placeholder whose first brace has just been passed, and the text after it.
fn placeholder<'a>(text: &'a str, values: &Values) -> Option<(String, &'a str)> {
    let (name, rest) = text.strip_prefix('{')?.split_once('}')?;
    let (name, rest) = (name.trim_ascii(), rest.strip_prefix('}')?);
    value(values, name).map(|value| (if name == "count" { styled(Style::Number, value) } else { value.into() }, rest))
}

/// Reads a sentence, or a group of them, under a key.
struct Section<'a> {
    key: String,
    entries: &'a mut Vec<(String, String)>,
}

impl<'de> DeserializeSeed<'de> for Section<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Section<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "text or a group at \"{}\"", self.key)
    }

    fn visit_str<E>(self, sentence: &str) -> Result<(), E> {
        self.entries.push((self.key, sentence.to_owned()));
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut group: A) -> Result<(), A::Error> {
        while let Some(name) = group.next_key::<String>()? {
            let key = if self.key.is_empty() { name } else { format!("{}.{name}", self.key) };
            group.next_value_seed(Section { key, entries: self.entries })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use maud::html;

    use crate::{content, format_with, learn, marked, sentence, speak};

    #[test]
    fn the_most_specific_form_is_chosen() {
        learn(r#"{"t": {"k": "plain", "k_other": "many", "k_red": "red", "k_blue_one": "one blue"}}"#).unwrap();
        let form = |context: &str, count: u32| sentence("t.k context count", [context.into(), count.to_string()]);
        assert_eq!(
            [form("blue", 1), form("blue", 0), form("red", 1), form("green", 1)],
            ["one blue", "many", "red", "many"]
        );
    }

    #[test]
    fn a_language_has_its_own_plurals_and_english_keeps_its_own_as_a_fallback() {
        format_with(|style, text| {
            if style == crate::Style::Plural { if text == "3" { "few" } else { "many" } } else { text }.into()
        });
        speak(
            "xx".into(),
            "a_few\0few\0a_other\0other",
            "a_one\0unused\0b_one\0{{count}} pin\0b_other\0{{count}} pins",
        );
        let said =
            [("a count", 3), ("a count", 1), ("b count", 1)].map(|(call, count)| sentence(call, [count.to_string()]));
        assert_eq!(said, ["few", "other", "1 pin"]);
    }

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        learn(r#"{"t": "{{a}}, {{ b }}, {{c}} and {{"}"#).unwrap();
        assert_eq!(sentence("t a b", ["{{b}}".into(), "2".into()]), "{{b}}, 2, {{c}} and {{");
    }

    #[test]
    fn catalogue_text_never_becomes_markup() {
        learn(r#"{"t": "<i>to</i> {{host}}"}"#).unwrap();
        assert_eq!(marked("t host", &[html! { b { "x" } }.0]).0, "&lt;i&gt;to&lt;/i&gt; <b>x</b>");
    }

    #[test]
    fn a_broken_file_changes_nothing_and_names_the_place() {
        learn(r#"{"t": "kept"}"#).unwrap();
        let error = learn(r#"{"t": "lost", "u": {"v": 3}}"#).unwrap_err().to_string();
        assert!(error.contains("\"u.v\"") && error.contains("line 1"), "{error}");
        assert!(learn(r#"{"t": "lost"} trailing"#).is_err());
        assert_eq!([content("t", ""), content("u.v", "original")], ["kept", "original"]);
    }
}
