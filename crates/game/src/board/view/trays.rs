use maud::{Markup, html};
use pinbloom_art::board::{color_class, crest, screw, symbol};
use pinbloom_core::rules::{Color, SLOTS};
use pinbloom_shell::parts::{icon, note};
use pinbloom_words::say;

use super::marks::Marks;
use crate::board::{Session, speech};

fn picture(class: &str, content: Markup) -> Markup {
    html! { span class=(class) { svg viewBox="-20 -20 40 40" { (content) } } }
}

fn pin(class: &str, color: Color) -> Markup {
    picture(class, screw(color, false))
}

pub fn tray(session: &Session, marks: &Marks, index: usize) -> Markup {
    let puzzle = session.puzzle();
    let (family, tray) = (&puzzle.families()[index], session.state().trays()[index]);
    let (mixed, started) = (tray.is_mixed(puzzle), tray.started_on(puzzle));
    let arriving = marks.outcome().filter(|outcome| outcome.tray == index);
    let aimed_at = marks.preview.is_some_and(|(pin, _)| puzzle.tray_of(puzzle.color(pin)) == index);
    let spoiled = mixed || arriving.is_some_and(|outcome| outcome.mixes);
    let wanted = started.or(family.first().copied().filter(|_| family.len() == 1)).filter(|_| !mixed);
    let folding = session.folding.map(|fold| fold.0).filter(|outcome| outcome.tray == index);
    let (crest, width) = crest(family, started);
    html! {
        div.tray.closed[family.is_empty()].aimed[aimed_at].spoiled[spoiled] data-tray=(index) role="img" aria-label=(speech::tray(session, index)) {
            div.sign {
                @if mixed { (note("alert", "warning", &say!("tray.mixed"))) } @else { svg viewBox={ (-width / 2) " -10 " (width) " 20" } { (crest) } }
            }
            @if family.is_empty() {
                div.dish.lid { (icon("lock")) (say!("tray.closed")) }
            } @else {
                div.dish {
                    @for slot in 0..SLOTS {
                        div.slot {
                            @if let Some(held) = tray.pins().nth(slot) {
                                (pin("landed", puzzle.color(held)))
                            } @else if let Some(outcome) = arriving.filter(|outcome| outcome.slot == slot) {
                                (pin("ghost", puzzle.color(outcome.pin)))
                            } @else if let Some(color) = wanted {
                                (picture("wanted", html! { g class=(color_class(color)) { (symbol(color, "outline")) } }))
                            }
                        }
                    }
                    @if let Some(outcome) = folding {
                        div.fold id={ "fold-" (outcome.pin) } {
                            @for _ in 0..SLOTS { div { (pin("landed", puzzle.color(outcome.pin))) } }
                            (icon("seed"))
                        }
                    }
                }
            }
        }
    }
}
