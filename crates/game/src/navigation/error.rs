use maud::{Markup, html};
use pinbloom_shell::parts::{heading, icon};
use pinbloom_words::say;

use super::Action;
use crate::parts::button;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A file of the site did not arrive, or arrived damaged.
    Unreachable,
    /// A link that cannot be opened, with the cause in words.
    Link(String),
}

pub fn screen(problem: &Problem) -> Markup {
    let ways_out = html! {
        div.row { (button("", Action::Home, "home", &say!("common.home"))) (button("", Action::Reload, "", &say!("error.reload"))) }
    };
    html! {
        main #error .poster.message {
            div.emblem { (icon("warning")) }
            @match problem {
                Problem::Unreachable => {
                    (heading(&say!("error.unreachable"), &say!("error.unreachableText")))
                    div.actions {
                        (button("primary", Action::Retry, "restart", &say!("error.retry")))
                        (ways_out)
                    }
                }
                Problem::Link(cause) => {
                    (heading(&say!("error.link"), cause))
                    div.actions {
                        (button("primary", Action::OpenLink, "link", &say!("open.title")))
                        (ways_out)
                    }
                }
            }
        }
    }
}
