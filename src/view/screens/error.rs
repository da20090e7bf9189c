use maud::{Markup, html};

use crate::game::{Problem, Verb};
use crate::view::parts::{button, heading, icon};

pub fn screen(problem: &Problem) -> Markup {
    html! {
        main #error .poster.message {
            div.emblem { (icon("warning")) }
            @match problem {
                Problem::Unreachable => {
                    (heading("That did not load", "You may be offline. Your progress is safe, and boards already loaded still play."))
                    div.actions {
                        (button("primary", Verb::Retry, "restart", "Retry"))
                        div.row { (button("", Verb::Home, "home", "Home")) (button("", Verb::Reload, "", "Reload")) }
                    }
                }
                Problem::Link(cause) => {
                    (heading("This link will not open", cause))
                    div.actions { (button("primary", Verb::Home, "home", "Home")) (button("", Verb::Reload, "restart", "Reload")) }
                }
            }
        }
    }
}
