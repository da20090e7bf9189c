//! The box that opens links, and a set's progress and ending.

use maud::{Markup, html};
use pinbloom_shell::parts::{heading, icon, note};
use pinbloom_words::say;

use super::{button, dots, text_field};
use crate::kit::tour::Tour;
use crate::kit::{Control, Kit};

pub fn link_box(kit: &Kit, fault: Option<&str>) -> Markup {
    html! {
        main #open-link .poster.kit {
            div.kit-spare { div.emblem { (icon("link")) } }
            (heading(&say!("open.title"), &say!("open.text")))
            (text_field(kit, "link", &say!("open.field"), None))
            div.kit-status role="alert" { @if let Some(fault) = fault { (note("alert", "warning", fault)) } }
            div.kit-spare {}
            div.actions {
                (button("primary", Control::Open, "", &say!("open.go")))
                div.kit-row { (button("", Control::Home, "", &say!("common.home"))) (button("wide", Control::PickFile, "", &say!("open.file"))) }
            }
        }
    }
}

pub fn progress(tour: &Tour) -> Markup {
    let total = tour.set.levels.len();
    html! {
        div.kit-tour {
            p { bdi { (tour.title()) } span { (tour.progress()) } }
            (dots(&say!("shelf.solved", solved = tour.solved, boards = total), tour.solved, total))
        }
    }
}

pub fn ending(kit: &Kit, tour: &Tour) -> Markup {
    html! {
        main #set-end .poster.kit {
            (heading(&tour.title(), &say!("set.finished")))
            (super::probes::showcase(kit, tour.set.levels.last(), "blooming idling"))
            div.actions {
                div.kit-row { (button("", Control::Again, "", &say!("set.again"))) (button("primary", Control::Home, "", &say!("common.home"))) }
            }
        }
    }
}
