//! Every word that a player or tester meets, looked up by key. Knows no screen and no game state.
//!
//! `locales/en.json` is the source catalogue, in i18next's JSON v4. `tests/keys.rs` holds each
//! [`say!`] in the workspace to it: the key, the placeholders and the plural forms.

mod catalogue;
mod intl;

use std::cell::RefCell;
use std::fmt::Display;

pub use catalogue::Catalogue;
pub use intl::{Formatter, Style, all_of, english, format_with, number, one_of, series, styled, when};
use maud::{Markup, PreEscaped, Render};

/// The source catalogue, for programs that run without the site.
pub const ENGLISH: &str = include_str!("../locales/en.json");

/// The words in use.
#[derive(Default)]
struct Speech {
    /// Empty for the source's own.
    language: String,
    own: Catalogue,
    /// For what `own` lacks.
    english: Catalogue,
}

thread_local! {
    static SPOKEN: RefCell<Speech> = RefCell::new(at_start());
}

/// A page fetches its words, and must not carry a second copy of them in its wasm.
fn at_start() -> Speech {
    let mut speech = Speech::default();
    if cfg!(not(target_arch = "wasm32")) {
        speech.english.add(ENGLISH).expect("a test reads the source catalogue");
    }
    speech
}

/// Lays a catalogue's file over the words in use. One that cannot be read changes nothing.
pub fn learn(json: &str) -> Result<(), String> {
    SPOKEN.with_borrow_mut(|speech| speech.own.add(json))
}

/// Takes up a language, from catalogues in the form of [`Catalogue::of_pairs`].
pub fn speak(language: String, own: &str, english: &str) {
    SPOKEN.set(Speech { language, own: Catalogue::of_pairs(own), english: Catalogue::of_pairs(english) });
}

/// The tag of the language in use, such as `de`.
pub fn language() -> String {
    SPOKEN.with_borrow(|speech| if speech.language.is_empty() { "en".into() } else { speech.language.clone() })
}

impl Speech {
    /// The form of a key that suits the `context` and `count` among the values, most specific first.
    fn pattern<'a>(&'a self, key: &'a str, values: &Values) -> &'a str {
        let context = catalogue::value(values, "context").map(|context| format!("_{context}")).unwrap_or_default();
        let count = catalogue::value(values, "count");
        let plural = count.map(|count| styled(Style::Plural, count));
        // A fallback is English, and so takes English's plural.
        let layers = [
            (&self.own, plural.as_deref()),
            (&self.english, count.map(|count| if count == "1" { "one" } else { "other" })),
        ];
        let in_context =
            |context: &str| layers.iter().find_map(|(words, plural)| words.form(&[key, context].concat(), *plural));
        let pattern = in_context(&context).or_else(|| in_context(""));
        // Native tests fail on a missing form. A player sees its key, which is better than a stopped game.
        debug_assert!(pattern.is_some() || cfg!(target_arch = "wasm32"), "no words for {key}{context} {plural:?}");
        pattern.unwrap_or(key)
    }
}

/// The sentence for a key, as plain text.
///
/// Each further argument fills the `{{placeholder}}` of its name. Two names also choose among a key's
/// forms: `count` adds its plural suffix, and `context` adds itself.
///
/// ```
/// use pinbloom_words::say;
///
/// assert_eq!(say!("board.toGo", count = 1), "1 pin to go.");
/// assert_eq!(say!("pin.symbol", context = "mint", count = 3), "crosses");
/// ```
#[macro_export]
macro_rules! say {
    ($key:literal) => {
        $crate::plain_sentence($key)
    };
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::sentence(concat!($key $(, " ", stringify!($name))*), [$($crate::text($value)),*])
    };
}

/// As [`say!`], with markup in the placeholders. The catalogue's own text is escaped.
#[macro_export]
macro_rules! say_marked {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::marked(concat!($key $(, " ", stringify!($name))*), &[$($value.into_string()),*])
    };
}

/// Placeholders' names and what fills them.
type Values<'a> = [(&'a str, &'a str)];

// A call is one literal, of the key and the names, and owned values. There are hundreds, and that is their least code.
#[doc(hidden)]
#[inline(never)]
pub fn sentence<const N: usize>(call: &str, values: [String; N]) -> String {
    filled(call, &values, str::to_owned)
}

#[doc(hidden)]
#[inline(never)]
pub fn text(value: impl Display) -> String {
    value.to_string()
}

fn filled(call: &str, values: &[String], escape: fn(&str) -> String) -> String {
    let mut words = call.split(' ');
    let key = words.next().unwrap_or_default();
    let values: Vec<_> = words.zip(values.iter().map(String::as_str)).collect();
    SPOKEN.with_borrow(|speech| catalogue::fill(&escape(speech.pattern(key, &values)), &values))
}

#[doc(hidden)]
#[inline(never)]
pub fn plain_sentence(key: &str) -> String {
    filled(key, &[], str::to_owned)
}

#[doc(hidden)]
pub fn marked(call: &str, values: &[String]) -> Markup {
    PreEscaped(filled(call, values, |pattern| pattern.render().0))
}

/// The words for a piece of content, such as a board's title. The build lists the site's own content
/// in the catalogue; anything else keeps the `original` that came with it.
pub fn content(key: &str, original: &str) -> String {
    SPOKEN.with_borrow(|speech| speech.own.get(key).or(speech.english.get(key)).unwrap_or(original).to_owned())
}

/// Whole sentences, one after another.
pub fn passage(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| say!("list.passage", first = first, second = second)).unwrap_or_default()
}
