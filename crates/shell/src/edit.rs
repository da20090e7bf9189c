//! Changing a part of the page that is mounted once, such as a board, without drawing it again.

/// One attribute of every element tagged with a `data-part`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub part: String,
    /// An attribute's name, `style:` and a property's, or [`Edit::TEXT`]. A `class` adds to the classes that
    /// the part was mounted with.
    pub name: &'static str,
    /// `None` removes the attribute.
    pub value: Option<String>,
}

impl Edit {
    /// The name of an element's text.
    pub const TEXT: &str = "text";

    /// Those of `now` that differ from `shown`. Both must list the same attributes in the same order,
    /// unless nothing is shown yet.
    pub fn changes(shown: &[Self], now: &[Self]) -> Vec<Self> {
        debug_assert!(shown.iter().zip(now).all(|(old, new)| (&old.part, old.name) == (&new.part, new.name)));
        let differs = |&(index, edit): &(usize, &Self)| shown.get(index) != Some(edit);
        now.iter().enumerate().filter(differs).map(|(_, edit)| edit.clone()).collect()
    }

    /// As one text for `www/shell/parts.ts`, since each string that crosses to the page is slow. Each edit is a NUL,
    /// its part, a space and its name, then another space and its value if it has one.
    pub fn packed(edits: &[Self]) -> String {
        let mut text = String::new();
        for Self { part, name, value } in edits {
            text = text + "\0" + part + " " + name;
            if let Some(value) = value {
                text = value.split('\0').fold(text + " ", |text, piece| text + piece);
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::Edit;

    #[test]
    fn a_packed_value_cannot_pass_for_another_edit() {
        let edit = |value: Option<&str>| Edit { part: "line".into(), name: Edit::TEXT, value: value.map(Into::into) };
        let edits = [edit(None), edit(Some("")), edit(Some("a\0pin-1 hidden"))];
        assert_eq!(Edit::packed(&edits), "\0line text\0line text \0line text apin-1 hidden");
    }
}
