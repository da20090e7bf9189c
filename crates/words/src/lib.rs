//! Every word that a player or tester meets, looked up by key. Knows no screen and no game state.
//!
//! `locales/en.json` is the source catalogue, in i18next's JSON v4. `tests/keys.rs` holds each
//! [`say!`] in the workspace to it: the key, the placeholders and the plural forms.

mod catalogue;

use std::cell::RefCell;
use std::fmt::Display;

pub use catalogue::Catalogue;
use maud::{Markup, PreEscaped, Render};

/// The source catalogue, for programs that run without the site.
pub const ENGLISH: &str = include_str!("../locales/en.json");

thread_local! {
    static SPOKEN: RefCell<Catalogue> = RefCell::new(at_start());
}

/// A page fetches its words, and must not carry a second copy of them in its wasm.
fn at_start() -> Catalogue {
    let mut catalogue = Catalogue::default();
    if cfg!(not(target_arch = "wasm32")) {
        catalogue.add(ENGLISH).expect("a test reads the source catalogue");
    }
    catalogue
}

/// Lays a catalogue over the words in use. One that cannot be read changes nothing.
pub fn learn(json: &str) -> Result<(), String> {
    SPOKEN.with_borrow_mut(|catalogue| catalogue.add(json))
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
        $crate::sentence($key, &[$((stringify!($name), &$value)),*])
    };
}

/// As [`say!`], with markup in the placeholders. The catalogue's own text is escaped.
#[macro_export]
macro_rules! say_marked {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::marked($key, &[$((stringify!($name), &$value.into_string())),*])
    };
}

/// Placeholders' names and what fills them.
pub type Values<'a> = [(&'a str, &'a dyn Display)];

#[doc(hidden)]
pub fn sentence(key: &str, values: &Values) -> String {
    SPOKEN.with_borrow(|catalogue| catalogue::fill(catalogue.pattern(key, values), values))
}

#[doc(hidden)]
#[inline(never)]
pub fn plain_sentence(key: &str) -> String {
    sentence(key, &[])
}

#[doc(hidden)]
pub fn marked(key: &str, values: &Values) -> Markup {
    SPOKEN.with_borrow(|catalogue| PreEscaped(catalogue::fill(&catalogue.pattern(key, values).render().0, values)))
}

/// The words for a piece of content, such as a board's title. The build lists the site's own content
/// in the catalogue; anything else keeps the `original` that came with it.
pub fn content(key: &str, original: &str) -> String {
    SPOKEN.with_borrow(|catalogue| catalogue.get(key).unwrap_or(original).to_owned())
}

/// "a and b and c".
pub fn all_of(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| say!("list.and", first = first, second = second)).unwrap_or_default()
}

/// "a or b or c".
pub fn one_of(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| say!("list.or", first = first, second = second)).unwrap_or_default()
}

/// "a, b, c".
pub fn series(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| say!("list.series", first = first, second = second)).unwrap_or_default()
}

/// Whole sentences, one after another.
pub fn passage(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| say!("list.passage", first = first, second = second)).unwrap_or_default()
}
