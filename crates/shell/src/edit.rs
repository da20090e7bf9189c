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
}
