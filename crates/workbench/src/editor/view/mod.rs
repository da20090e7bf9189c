//! The editor as markup; `www/workbench/editor.css` lays it out.

mod board;
mod drafts;
mod findings;
mod memo;
mod open;
mod parts;
mod send;
mod stage;

use maud::{Markup, PreEscaped, html};
use memo::Memo;
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH};
use pinbloom_core::level::Tier;
use pinbloom_shell::parts::icon;

use super::{Action, Dialog, Editor, Opening, Sharing, Source};
use crate::Desk;
use crate::widgets::{act, button, saving, step_button};

/// What is slow to draw, kept until the braces change.
#[derive(Default)]
pub struct Drawings {
    field: Memo<Markup>,
    miniatures: Memo<Vec<Markup>>,
}

pub fn insets(editor: &Editor) -> Vec<(&'static str, Markup)> {
    let design = editor.design();
    let art = if design.pieces.is_empty() { "" } else { editor.supplies.art(&design.automaton) };
    vec![("#sleeper", PreEscaped(art.into())), ("#braces", board::braces(editor)), ("#pile", parts::pile_rows(editor))]
}

pub fn editor(editor: &Editor, desk: &Desk) -> Markup {
    html! {
        div.editor {
            div.parts { (parts::board(editor, desk)) (parts::shapes(editor, desk)) (parts::pile(editor)) }
            (stage::stage(editor))
            (findings::findings(editor))
        }
        @match &editor.dialog {
            Some(Dialog::Open(source)) => (open::dialog(editor, *source, desk)),
            Some(Dialog::Share(sharer)) => (send::share(editor, sharer, desk)),
            Some(Dialog::Play(phone)) => (send::play(editor, *phone)),
            None => {}
        }
    }
}

pub fn commands(editor: &Editor, desk: &Desk) -> Markup {
    html! {
        (saving(desk, editor.document.id().is_some()))
        (step_button("undo", "Undo", Action::Undo, editor.document.can_undo()))
        (step_button("redo", "Redo", Action::Redo, editor.document.can_redo()))
        (button("", "folder", "Open", Opening::Show(Source::Drafts)))
        button.button data-act=(act(Action::Play(send::USUAL_PHONE))) { (icon("play")) "Play" }
        (button("primary", "share", "Share", Sharing::Show))
    }
}

/// `watering-can` is "Watering can".
fn spoken(name: &str) -> String {
    let mut words = name.replace('-', " ");
    words.get_mut(..1).map(str::make_ascii_uppercase);
    words
}

/// The site's automata, and `own` if a level names one that the site lacks.
fn automaton_options(desk: &Desk, own: &str) -> Vec<(String, String)> {
    let automata = &desk.site.lineup.automata;
    let unknown = (!automata.iter().any(|name| name == own)).then(|| (own.into(), format!("{own} (its own plates)")));
    automata.iter().map(|name| (name.clone(), spoken(name))).chain(unknown).collect()
}

fn tier_options() -> Vec<(Tier, String)> {
    Tier::ALL.map(|tier| (tier, tier.title().into())).into()
}

/// Something in field units, as a small picture.
fn miniature(content: &Markup) -> Markup {
    html! { svg.miniature viewBox={ "-16 -16 " (FIELD_WIDTH + 32) " " (FIELD_HEIGHT + 32) } aria-hidden="true" { (content) } }
}

fn progress(label: &str, done: u32, of: u32, cancel: Action) -> Markup {
    html! {
        div.working {
            span.quiet { (label) }
            progress value=(done) max=(of) aria-label=(label) {}
            button.button.small data-act=(act(cancel)) { "Cancel" }
        }
    }
}
