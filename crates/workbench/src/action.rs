use serde::{Deserialize, Serialize};

use crate::playtest::{results, set, study};
use crate::{TabName, editor};

/// What a control does. Each tab keeps its own actions beside their handler.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Show(TabName),
    Editor(editor::Action),
    Set(set::Action),
    Study(study::Action),
    Results(results::Action),
}

/// Lets a view name an action without the variants that wrap it.
macro_rules! wrap {
    ($($inner:ty => $wrap:expr,)+) => {
        $(impl From<$inner> for Action {
            fn from(action: $inner) -> Self {
                $wrap(action).into()
            }
        })+
    };
}

wrap! {
    editor::Action => Action::Editor,
    editor::Edit => editor::Action::Edit,
    editor::Opening => editor::Action::Open,
    editor::Shelving => editor::Action::Shelve,
    editor::Sharing => editor::Action::Share,
    editor::Walking => editor::Action::Walk,
    set::Action => Action::Set,
    study::Action => Action::Study,
    study::Change => study::Action::Change,
    results::Action => Action::Results,
}
