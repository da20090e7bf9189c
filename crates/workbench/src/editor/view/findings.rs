//! What is known of the board: faults, the verdict, and the figures against the tier's band.

use maud::{Markup, html};
use pinbloom_core::level::{Fault, Place};
use pinbloom_forge::rating::CAVEAT;
use pinbloom_shell::parts::icon;

use super::progress;
use crate::editor::analysis::Answer;
use crate::editor::{Action, Edit, Editor, Selection, Walking};
use crate::job::{Figure, Figures, Stuck, Verdict};
use crate::widgets::{act, button, caution, count, sentence};

pub fn findings(editor: &Editor) -> Markup {
    html! { div.findings { (verdict(editor)) (difficulty(editor)) } }
}

/// The verdict as a state, for the stylesheet, tests and the benchmark; as an icon; and in words.
fn headline(editor: &Editor) -> (&'static str, &'static str, String) {
    let analysis = &editor.analysis;
    let (state, symbol, heading) = match analysis.verdict() {
        _ if editor.design().pieces.is_empty() => ("empty", "leaf", "Nothing to solve yet"),
        _ if analysis.level.is_none() => return ("faulty", "warning", count(analysis.faults.len(), "fault")),
        Answer::Known(Verdict::Solvable { .. }) => ("solvable", "done", "Solvable"),
        Answer::Known(Verdict::Unsolvable { .. }) => ("unsolvable", "close", "Cannot be solved"),
        Answer::Known(Verdict::Undecided) => ("undecided", "warning", "Too tangled to prove"),
        Answer::Stopped => ("stopped", "pause", "Not checked"),
        Answer::Failed(_) => ("failed", "warning", "Not checked"),
        Answer::Working { .. } | Answer::Unasked => ("working", "settings", "Solving"),
    };
    (state, symbol, heading.into())
}

/// The headline again, on the board, for screens where the card is beneath it. The stylesheet writes the words.
pub fn glance(editor: &Editor) -> Markup {
    let (state, symbol, heading) = headline(editor);
    html! { span.glance data-state=(state) data-says=(heading) aria-hidden="true" { (icon(symbol)) } }
}

fn verdict(editor: &Editor) -> Markup {
    let (design, analysis) = (editor.design(), &editor.analysis);
    let (state, symbol, heading) = headline(editor);
    let (summary, body) = match &analysis.level {
        _ if design.pieces.is_empty() => (
            "Add a brace to begin".into(),
            html! { p.quiet { "After every edit, the board is checked, solved and rated here." } },
        ),
        None => ("Marked in red on the board".into(), faults(&analysis.faults)),
        Some(level) => (
            format!("{} · {}", count(design.pins().count(), "pin"), count(level.puzzle().layers(), "layer")),
            html! {
                (explanation(analysis.verdict()))
                @for warning in &analysis.warnings { (caution(&sentence(&warning.message))) }
            },
        ),
    };
    html! {
        section #verdict.card.stack data-verdict=(state) aria-label="Verdict" {
            div.headline role="status" { span.seal { (icon(symbol)) } div { h2 { (heading) } p.quiet { (summary) } } }
            (body)
        }
    }
}

fn explanation(verdict: &Answer<Verdict>) -> Markup {
    let again = button("small", "restart", "Check again", Action::Reanalyse);
    html! {
        @match verdict {
            Answer::Known(Verdict::Solvable { openings, losing, .. }) => {
                (first_moves(*openings, losing.as_deref()))
                (button("small", "play", "Step through a solution", Walking::Begin))
            }
            Answer::Known(Verdict::Unsolvable { stuck, .. }) => {
                p.finding { "No order of releases clears it. " (stuck.map(waiting).unwrap_or_default()) }
                (button("small", "play", "See where it gets stuck", Walking::Begin))
            }
            Answer::Known(Verdict::Undecided) => {
                p.finding { "The solver gave up, and the game would too. Share fewer trays, or take some pins away." }
            }
            Answer::Stopped => (again),
            Answer::Failed(cause) => { (caution(&sentence(cause))) (again) }
            Answer::Working { .. } | Answer::Unasked => {
                p.finding { "Looking for an order that clears it." }
                div.working { progress aria-label="Solving" {} button.button.small data-act=(act(Action::StopAnalysis)) { "Cancel" } }
            }
        }
    }
}

fn waiting(Stuck { color, pin, under }: Stuck) -> String {
    format!("One try ends with {} waiting for pin {pin}, under brace {under} (hatched).", color.name())
}

fn first_moves(openings: usize, losing: Option<&[u16]>) -> Markup {
    html! {
        p.finding {
            @match losing {
                None => "The solver could not judge every opening move.",
                Some([]) => "No opening move loses.",
                Some(pins) => {
                    (pins.len()) " of " (openings) " opening moves " (if pins.len() == 1 { "loses: pin " } else { "lose: pins " })
                    (pins.iter().map(u16::to_string).collect::<Vec<_>>().join(", ")) ", crossed on the board."
                }
            }
        }
    }
}

fn faults(faults: &[Fault]) -> Markup {
    let subject = |place| match place {
        Place::Pin(pin) => Selection::Pin(pin),
        Place::Brace(brace) | Place::Corner(brace, _) => Selection::Brace(brace),
        Place::Level | Place::Trays | Place::Socket(_) => Selection::Nothing,
    };
    html! {
        ul.faults {
            @for (index, fault) in faults.iter().enumerate() {
                li {
                    button.cause data-act=(act(Action::Select(subject(fault.place)))) { (sentence(&fault.message)) }
                    @if fault.place != Place::Trays {
                        button.button.small data-act=(act(Edit::Mend(index))) { "Mend" }
                    }
                }
            }
        }
        @if faults.iter().any(|fault| fault.place == Place::Trays) {
            (button("small primary", "balance", "Balance colours", Edit::Balance))
        }
    }
}

fn difficulty(editor: &Editor) -> Markup {
    let (analysis, tier) = (&editor.analysis, editor.design().tier.title());
    let figures = if analysis.certificate().is_some() { &analysis.figures } else { &Answer::Unasked };
    let misses = match figures {
        Answer::Known(figures) => Some(figures.readings.iter().filter(|figure| !figure.within).count()),
        _ => None,
    };
    html! {
        section #difficulty.card.stack data-rated[misses.is_some()] aria-labelledby="difficulty-title" {
            div.row.apart {
                h2 #difficulty-title { "Difficulty" }
                @match misses {
                    Some(0) => span.tag { "In the " (tier) " band" },
                    Some(_) => span.tag.off { "Outside the " (tier) " band" },
                    None => {}
                }
            }
            div.figures.stack {
                @match figures {
                    Answer::Known(figures) => (readings(figures)),
                    Answer::Working { done, of } => (progress("Simulating players", *done, *of, Action::StopAnalysis)),
                    Answer::Stopped => (button("small", "restart", "Rate it", Action::Reanalyse)),
                    Answer::Failed(cause) => { (caution(&sentence(cause))) (button("small", "restart", "Rate it", Action::Reanalyse)) }
                    Answer::Unasked => p.quiet { "Once the board can be solved, four simulated players try it, and their win rates are set against the " (tier) " band." },
                }
            }
            // It takes the button's place, which is sure to be in sight.
            @if let Answer::Failed(cause) = &editor.recolouring { div role="alert" { (caution(&sentence(cause))) } }
            @if let Answer::Working { done, of } = editor.recolouring {
                (progress("Trying colours", done, of, Action::StopSearch))
            } @else if analysis.level.is_some() {
                (button("small", "brush", "Recolour to this tier", Action::Recolour))
            }
        }
    }
}

fn readings(Figures { readings, games }: &Figures) -> Markup {
    let value = |figure: &Figure| {
        html! { b.off[!figure.within] { @if !figure.within { (icon("warning")) span.unseen { "Outside the band: " } } (figure.value) } }
    };
    html! {
        ul.gauges {
            @for figure in readings {
                @if let Some((percent, least, most)) = figure.gauge {
                    li {
                        span { (figure.name) } (value(figure)) span.quiet { (figure.band) }
                        span.gauge.off[!figure.within] style={ "--least:" (least) "%;--most:" (most) "%;--at:" (percent.round()) "%" } {}
                    }
                }
            }
        }
        ul.counts {
            @for figure in readings.iter().filter(|figure| figure.gauge.is_none()) {
                li { span { (figure.name) } (value(figure)) span.quiet { (figure.band) } }
            }
        }
        p.caveat { (CAVEAT) " Each played " (games) " games." }
    }
}
