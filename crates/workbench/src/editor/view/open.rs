//! The Open dialog.

use maud::{Markup, html};
use pinbloom_shell::parts::icon;

use super::{automaton_options, miniature, progress, tier_options};
use crate::editor::analysis::Answer;
use crate::editor::opening::{Opener, Rejection};
use crate::editor::{Action, Editor, Opening, Source};
use crate::widgets::{act, button, caution, choice, count, icon_button, sentence, text_field};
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
    ];
    let content = html! {
        div.sources role="group" aria-label="Start from" {
            @for (each, symbol, label) in sources {
                @let current = std::mem::discriminant(&each) == std::mem::discriminant(&source);
                button.tool data-act=(act(Opening::Show(each))) aria-pressed=(current) { (icon(symbol)) span { (label) } }
            }
        }
        div.pane.stack {
            @if let Some(notice) = &editor.notice { (caution(notice)) }
            @match source {
                Source::Drafts => (drafts(editor)),
                Source::Chapter(chapter) => (bundled(editor, chapter, desk)),
                Source::Forge => (forge(&editor.opener, desk)),
                Source::Import => (import(&editor.opener)),
            }
        }
    };
    widgets::dialog("open", "Open a board", Action::Dismiss, &content)
}

fn tile(picture: &Markup, title: &str, caption: &str, opening: Opening) -> Markup {
    html! { button.tile data-act=(act(opening)) { (miniature(picture)) b { (title) } span.quiet { (caption) } } }
}

fn drafts(editor: &Editor) -> Markup {
    html! {
        @if let Some((_, draft)) = &editor.opener.deleted {
            div.row.apart role="status" {
                span.deleted { "Deleted “" (draft.level.title) "”." }
                (button("small", "undo", "Restore", Opening::Restore))
            }
        }
        ul.tiles {
            li { button.tile.blank data-act=(act(Opening::Blank)) { (icon("plus")) b { "Blank board" } } }
            @for (id, draft, picture) in &editor.opener.drafts {
                @let title = &draft.level.title;
                @let minutes = draft.active_ms.div_ceil(60_000).max(1);
                li.current[editor.document.id() == Some(*id)] {
                    (tile(picture, title, &format!("{} · {minutes} min", count(draft.level.pins.len(), "pin")), Opening::Draft(*id)))
                    div.row {
                        (icon_button("copy", &format!("Duplicate {title}"), Opening::Duplicate(*id), true))
                        (icon_button("bin", &format!("Delete {title}"), Opening::Delete(*id), true))
                    }
                }
            }
        }
    }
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
                li { (tile(picture, &board.title, board.tier.title(), Opening::Bundled(board.id.clone()))) }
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
        @if let Answer::Working { done, of } = opener.forging {
            (progress(&format!("Attempt {} of at most {}", done.max(1), pinbloom_forge::ATTEMPTS), done, of, Action::StopSearch))
        } @else {
            div.row { (button("primary", "forge", "Forge a board", Opening::Forge)) }
        }
        @if let Answer::Failed(cause) = &opener.forging { div role="alert" { (caution(&sentence(cause))) } }
    }
}

fn import(opener: &Opener) -> Markup {
    html! {
        div { @if let Some(rejection) = &opener.rejection { (rejected(rejection)) } }
        div.row.linking {
            (text_field("Link to a board", &opener.link, LINK_FIELD_CHARS, Opening::LinkText))
            button.button.primary data-act=(act(Opening::Link)) disabled[opener.link.is_empty()] { "Open link" }
        }
        div.dropping {
            label.button { (icon("file")) "Choose a level file" input.unseen type="file" multiple; }
            p.quiet { "You can also drop a file, or paste a link, anywhere on the page." }
        }
    }
}

fn rejected(Rejection { heading, causes, mendable }: &Rejection) -> Markup {
    html! {
        div.note.bad role="alert" {
            (icon("warning"))
            div.stack {
                p { b { (heading) "." } " Your draft is as you left it." }
                ul {
                    @for cause in causes.iter().take(MOST_CAUSES) { li { (cause) } }
                    @if causes.len() > MOST_CAUSES { li { "And " (causes.len() - MOST_CAUSES) " more." } }
                }
                @if mendable.is_some() { div.row { (button("small", "reshape", "Mend it as a new draft", Opening::Anyway)) } }
            }
        }
    }
}
