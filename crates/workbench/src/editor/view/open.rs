//! The Open dialog.

use std::mem::discriminant;

use maud::{Markup, html};
use pinbloom_shell::parts::icon;

use super::{automaton_options, drafts, miniature, progress, tier_options};
use crate::editor::analysis::Answer;
use crate::editor::importing::Rejection;
use crate::editor::opening::Opener;
use crate::editor::{Action, Editor, Opening, Source};
use crate::widgets::{act, button, caution, choice, sentence, text_field};
use crate::{Desk, widgets};

const MOST_CAUSES: usize = 6;
/// Longer than any link, so that one past the limit is refused for that and not cut to fit.
const LINK_FIELD_CHARS: usize = 50_000;

pub fn dialog(editor: &Editor, source: Source, desk: &Desk) -> Markup {
    let sources = [
        (Source::Drafts, "folder", "Drafts"),
        (Source::Chapter(0), "shelf", "Bundled boards"),
        (Source::Forge, "forge", "Forge"),
        (Source::Import, "link", "File or link"),
        (Source::Deleted, "bin", "Deleted"),
    ];
    let is_current = |(each, ..): &(Source, &str, &str)| discriminant(each) == discriminant(&source);
    let content = html! {
        div.sources role="group" aria-label="Start from" {
            @for entry @ (each, symbol, label) in sources {
                button.tool data-act=(act(Opening::Show(each))) aria-pressed=(is_current(&entry)) { (icon(symbol)) span { (label) } }
            }
        }
        // With an id of its own, each pane opens at its top.
        div.pane.stack id={ "pane-" (sources.iter().position(is_current).unwrap_or_default()) } {
            @match source {
                Source::Drafts => (drafts::kept(editor, desk.now)),
                Source::Deleted => (drafts::deleted(&editor.shelf, desk.now)),
                Source::Chapter(chapter) => (bundled(editor, chapter, desk)),
                Source::Forge => (forge(&editor.opener, desk)),
                Source::Import => (import(editor)),
            }
        }
        // Outside the pane, so that no scrolling hides it.
        div #dialog-news.stack role="status" {
            @if let Some(notice) = &editor.notice { p.note { (notice) } }
            @if source == Source::Drafts { (drafts::just_deleted(&editor.shelf)) }
            @if source == Source::Deleted { (drafts::erasing(&editor.shelf)) }
        }
    };
    widgets::dialog("open", &html! { "Open a board" }, Action::Dismiss, &content)
}

fn bundled(editor: &Editor, chapter: usize, desk: &Desk) -> Markup {
    let lineup = &desk.site.lineup;
    let waiting = html! {};
    html! {
        div.row.chapters role="group" aria-label="Chapters" {
            @for (index, each) in lineup.chapters.iter().enumerate() {
                button.button.small.primary[index == chapter] aria-pressed=(index == chapter)
                    data-act=(act(Opening::Show(Source::Chapter(index)))) { (each.title) }
            }
        }
        ul.tiles {
            @for board in lineup.boards.iter().filter(|board| board.chapter == chapter) {
                @let picture = editor.supplies.board(&board.id).map_or(&waiting, |(_, picture)| picture);
                li {
                    button.tile data-act=(act(Opening::Bundled(board.id.clone()))) {
                        (miniature(picture)) b { bdi { (board.title) } } span.quiet { (board.tier.title()) }
                    }
                }
            }
        }
    }
}

fn forge(opener: &Opener, desk: &Desk) -> Markup {
    let Some(order) = &opener.order else { return html! {} };
    html! {
        p { "The forge arranges an automaton’s plates, pins them, and searches for colours that put the board in the tier’s band. The same seed always gives the same board." }
        div.row {
            (choice("Family", &automaton_options(desk, &order.automaton), order.automaton.clone(), Opening::ForgeAutomaton))
            (choice("Tier", &tier_options(), order.tier, Opening::ForgeTier))
            (text_field("Seed", &order.seed, 19, Opening::ForgeSeed))
        }
        @if let Answer::Failed(cause) = &opener.forging { div role="alert" { (caution(&sentence(cause))) } }
        @if let Answer::Working { done, of } = opener.forging {
            (progress(&format!("Attempt {} of at most {}", done.max(1), pinbloom_forge::ATTEMPTS), done, of, Action::StopSearch))
        } @else {
            div.row { (button("primary", "forge", "Forge a board", Opening::Forge)) }
        }
    }
}

fn receipts(editor: &Editor) -> Markup {
    let artwork = &editor.artwork;
    html! {
        div #receipts.stack tabindex="-1" {
            @for (name, notes) in &artwork.receipts {
                div.note {
                    div.stack {
                        p { b { bdi { (name) } " is open as a new draft." } }
                        ul { @for note in notes { li { (sentence(note)) } } }
                    }
                }
            }
            @if let Answer::Working { done, of } = artwork.answer {
                (progress(&format!("Making a board of {}", artwork.in_hand().unwrap_or_default()), done, of, Action::StopSearch))
            } @else if !artwork.receipts.is_empty() {
                div.row {
                    (button("primary", "reshape", "Edit the board", Action::Dismiss))
                    (button("", "forge", &format!("Import again as {}", artwork.tier.title()), Opening::DrawingAgain))
                }
            }
        }
    }
}

fn import(editor: &Editor) -> Markup {
    let opener = &editor.opener;
    html! {
        (receipts(editor))
        div #rejections tabindex="-1" {
            @if !opener.rejections.is_empty() {
                div.stack role="alert" {
                    @for (index, rejection) in opener.rejections.iter().enumerate() { (rejected(index, rejection)) }
                    p.quiet { "Your drafts are as you left them." }
                }
            }
        }
        div.row.linking {
            (text_field("Link to a board", &opener.link, LINK_FIELD_CHARS, Opening::LinkText))
            button.button.primary data-act=(act(Opening::Link)) disabled[opener.link.is_empty()] { "Open link" }
        }
        div.dropping {
            label.button { (icon("file")) "Choose a level file or SVG drawing" input.unseen type="file" multiple; }
            p.quiet { "You can also drop a file, or paste a link, anywhere on the page." }
            (choice("Tier for a drawing", &tier_options(), editor.artwork.tier, Opening::DrawingTier))
        }
    }
}

fn rejected(index: usize, Rejection { subject, causes, mendable }: &Rejection) -> Markup {
    html! {
        div.note.bad {
            (icon("warning"))
            div.stack {
                p { b { bdi { (subject) } " was not opened." } }
                ul {
                    @for cause in causes.iter().take(MOST_CAUSES) { li { (cause) } }
                    @if causes.len() > MOST_CAUSES { li { "And " (causes.len() - MOST_CAUSES) " more." } }
                }
                @if mendable.is_some() { div.row { (button("small", "reshape", "Mend it as a new draft", Opening::Anyway(index))) } }
            }
        }
    }
}
