//! Carries an app's action through markup and back, so that a control holds a typed value.
//!
//! A button has its action in `data-act`. A field has a [`field`] in `data-input`, to be heard as it is
//! edited, or in `data-change`, to be heard once it is let go.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Stands for a field's value until there is one.
const HOLE: char = '…';

/// For `data-act`.
pub fn write(action: &impl Serialize) -> String {
    pinbloom_json::write(action)
}

/// `None` for the action of another app on the same page.
pub fn read<A: DeserializeOwned>(text: &str) -> Option<A> {
    pinbloom_json::read(text).ok()
}

/// For `data-input` or `data-change`: the action that `make` builds from whatever the field holds.
///
/// The value must be the last thing in the action. It is text, a number, a checkbox's state, or a unit
/// variant whose name is an option's value; `sample` is any one of its type.
pub fn field<T: Serialize, A: Serialize>(sample: T, make: impl FnOnce(T) -> A) -> String {
    let (value, action) = (write(&sample), write(&make(sample)));
    let start = action.trim_end_matches([']', '}']);
    let end = action.strip_prefix(start).unwrap_or_default();
    debug_assert!(start.ends_with(&value), "a field's value must come last in {action}");
    let quote = if value.starts_with('"') { "\"" } else { "" };
    format!("{}{HOLE}{quote}{end}", start.strip_suffix(&value).unwrap_or(start))
}

/// The action of a [`field`] that holds `value`; `None` if the value does not suit it.
pub fn fill<A: DeserializeOwned>(field: &str, value: &str) -> Option<A> {
    let (start, end) = field.rsplit_once(HOLE)?;
    match end.strip_prefix('"') {
        Some(end) => read(&[start, &write(&value), end].concat()),
        None => read(&[start, value, end].concat()),
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Action {
        Close,
        Rename(String, String),
        Volume { percent: u8 },
        Mute(bool),
        Then(Box<Action>),
    }

    #[test]
    fn an_action_comes_back_as_it_went() {
        let action = Action::Then(Box::new(Action::Rename("a\"".into(), "}".into())));
        assert_eq!(read(&write(&action)), Some(action));
        assert_eq!(read::<Action>(r#"{"kit":"Close"}"#), None);
    }

    #[test]
    fn a_field_s_text_stays_text_whatever_it_holds() {
        for text in ["", "plain", "…", "\"]}", "\\", "line\nbreak", "🌸"] {
            let rename = |to: String| Action::Rename(text.into(), to);
            assert_eq!(fill(&field(text.to_owned(), rename), text), Some(rename(text.into())));
        }
    }

    #[test]
    fn a_field_takes_only_a_value_of_its_type() {
        let volume = field(70, |percent| Action::Volume { percent });
        assert_eq!(fill(&volume, "30"), Some(Action::Volume { percent: 30 }));
        assert_eq!(["", "300", "-1", "loud"].map(|value| fill::<Action>(&volume, value)), [const { None }; 4]);
        assert_eq!(fill(&field(false, Action::Mute), "true"), Some(Action::Mute(true)));
        let choice = field(Action::Close, |next| Action::Then(next.into()));
        assert_eq!(
            (fill(&choice, "Close"), fill::<Action>(&choice, "Open")),
            (Some(Action::Then(Action::Close.into())), None)
        );
    }
}
