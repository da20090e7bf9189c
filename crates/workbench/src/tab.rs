//! What a tab of the Workbench is.

use maud::{Markup, html};
use pinbloom_core::level::MAX_FILE_BYTES;
use pinbloom_shell::{Handover, Key};
use serde::{Deserialize, Serialize};

use crate::job::{Lane, Reply};
use crate::{Action, Desk, File, Pointer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TabName {
    Editor,
    Study,
    Results,
    Set,
}

impl TabName {
    /// In the masthead's order.
    pub(crate) const ALL: [Self; 4] = [Self::Editor, Self::Set, Self::Study, Self::Results];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Editor => "Editor",
            Self::Set => "Set",
            Self::Study => "Study",
            Self::Results => "Results",
        }
    }
}

/// Input goes to the tab in front. An answer goes to the tab that asked.
pub(crate) trait Tab {
    /// The tab came to the front.
    fn shown(&mut self, desk: &mut Desk);

    /// The tab, or the whole page, went out of sight.
    fn hidden(&mut self, _desk: &mut Desk) {}

    /// Another window may have written to storage. A tab that is not in front catches up when it is shown.
    fn catch_up(&mut self, _desk: &mut Desk) {}

    /// Text pasted outside any field, or the route in the page's own address.
    fn pasted(&mut self, text: &str, desk: &mut Desk);

    fn given(&mut self, files: Vec<File>, desk: &mut Desk);

    /// A longer file arrives cut to one byte more than this.
    fn file_limit(&self) -> usize {
        MAX_FILE_BYTES
    }

    fn pointed(&mut self, _pointer: Pointer, _desk: &mut Desk) {}

    fn shortcut(&self, _key: &Key) -> Option<Action> {
        None
    }

    /// A key went down that is no shortcut.
    fn keyed(&mut self, _desk: &mut Desk) {}

    /// `bytes` is `None` on any failure.
    fn loaded(&mut self, _path: &str, _bytes: Option<Vec<u8>>, _desk: &mut Desk) {}

    fn handed(&mut self, _handover: Handover, _desk: &mut Desk) {}

    fn replied(&mut self, _lane: Lane, _reply: Reply, _desk: &mut Desk) {}

    /// Every proof that was awaited has come. A tab that asks for them as it is shown need only ask again.
    fn proved(&mut self, desk: &mut Desk) {
        self.shown(desk);
    }

    fn view(&self, desk: &Desk) -> Markup;

    /// Buttons for the right of the masthead.
    fn commands(&self, _desk: &Desk) -> Markup {
        html! {}
    }

    /// Heavy parts of the view, by selector, each drawn only when it changes. The view always has an
    /// empty element for each, with `data-keep`.
    fn insets(&self) -> Vec<(&'static str, Markup)> {
        Vec::new()
    }
}
