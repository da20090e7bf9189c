//! A study's own screens: the five-second test, questions, predictions, the offers and the end.

use maud::{Markup, html};
use pinbloom_art::board::Scenery;
use pinbloom_art::figure::{figure, showcase};
use pinbloom_art::{Automaton, names, still};
use pinbloom_core::level::Level;
use pinbloom_core::rules::BoardState;
use pinbloom_shell::action;
use pinbloom_shell::parts::{heading, icon};
use pinbloom_words::{all_of, passage, say};

use super::{button, copy_button, send_button, sent_note};
use crate::kit::{Action, Control, Kit, Run, Step};
use crate::study::question::{self, MAX_WORDS_CHARS, Question};
use crate::study::{Forecast, Offer};

fn automaton<'a>(kit: &'a Kit, level: &Level) -> &'a Automaton {
    kit.library.automaton(&level.file().automaton)
}

fn skip() -> Markup {
    button("kit-skip", Control::Onward, "", &say!("common.skip"))
}

fn choice(name: &str, label: &str) -> Markup {
    button("", Control::Choose(name.into()), "", label)
}

fn choices(question: &Question) -> Markup {
    html! { @for name in question.choices { (choice(name, &question::label(name))) } }
}

/// Which of a row of like steps this is, as dots.
fn progress(run: &Run) -> Markup {
    let is_alike = |step: &&Step| std::mem::discriminant(*step) == std::mem::discriminant(&run.step());
    let (before, after) = run.steps.split_at(run.place.min(run.steps.len()));
    let (done, left) = (before.iter().rev().take_while(is_alike).count(), after.iter().take_while(is_alike).count());
    html! {
        p.kit-dots role="img" aria-label=(say!("question.place", number = done + 1, total = done + left)) {
            @for dot in 0..done + left { i.on[dot <= done] {} }
        }
    }
}

pub fn teaser(kit: &Kit, run: &Run) -> Option<Markup> {
    let level = run.levels.first()?;
    let art = automaton(kit, level);
    Some(match run.teaser {
        None => html! {
            main #teaser-intro .poster.kit {
                div.kit-spare { div.emblem { (icon("play")) } }
                (heading(&say!("teaser.title"), &say!("teaser.text")))
                div.kit-spare {}
                div.actions { (button("primary", Control::Watch, "", &say!("teaser.watch"))) (skip()) }
            }
        },
        Some((_, blooming)) => html! {
            main #teaser .poster.kit {
                h1.unseen tabindex="-1" { (say!("teaser.described")) }
                div.stage.kit-fill.kit-teaser aria-hidden="true" {
                    div.field {
                        (figure(art, if blooming { "blooming" } else { "asleep" }, art.stages.len()))
                        div data-keep="" { (Scenery::new(level.file(), art).layers(&|_, bolt| bolt)) }
                    }
                }
                div.actions { (skip()) }
            }
        },
    })
}

pub fn question(kit: &Kit, run: &Run, question: &Question) -> Markup {
    // Before the boards, a picture would answer the question.
    let played = run.levels.last().filter(|_| question::AFTERWARDS.contains(&question));
    html! {
        main id={ "ask-" (question.name) } class="poster kit" {
            (progress(run))
            div.kit-spare { @if let Some(art) = played.map(|level| automaton(kit, level)) { (showcase(art, "idling", art.stages.len())) } }
            (heading(&question.text(), &if question.choices.is_empty() { say!("question.ownWords") } else { String::new() }))
            @if question.choices.is_empty() {
                textarea #kit-words dir="auto" data-keep=(question.name) rows="4" maxlength=(MAX_WORDS_CHARS) aria-label=(question.text())
                    data-input=(action::field(String::new(), |words| Action::Kit(Control::Type(words)))) {}
            }
            div.kit-spare.kit-lesser[played.is_some()] {}
            div.actions {
                @match question.choices {
                    [] => (button("primary", Control::Submit, "", &say!("common.continue"))),
                    [_, _] => div.kit-row { (choices(question)) },
                    _ => (choices(question)),
                }
                (skip())
            }
        }
    }
}

pub fn prediction(kit: &Kit, run: &Run, place: usize) -> Option<Markup> {
    let (position, level) = run.prediction(place)?;
    let (state, pin) = position.on(level)?;
    Some(html! {
        main id={ "predict-" (place) } class="poster kit kit-predict" {
            (progress(run))
            (heading(&say!("predict.title"), ""))
            div.kit-fill { (still::position(level, automaton(kit, level), &state, &describe(level, &state, pin), &still::ring(level, pin))) }
            div.actions.kit-grid {
                @for forecast in Forecast::ALL { (choice(forecast.name(), &forecast.label())) }
                (skip())
            }
        }
    })
}

/// What the picture shows, without what follows from it.
fn describe(level: &Level, state: &BoardState, pin: usize) -> String {
    let puzzle = level.puzzle();
    let (color, held) = (puzzle.color(pin), puzzle.holding(puzzle.pins()[pin].brace) & state.pins());
    let waiting = state.trays()[puzzle.tray_of(color)].pins().map(|pin| names::symbols(puzzle.color(pin), 1));
    let (name, waiting) = (names::pins(color, 1), all_of(waiting));
    passage([
        if puzzle.exposed(state.pins()).contains(pin) {
            say!("predict.free", pin = name)
        } else {
            say!("predict.covered", pin = name)
        },
        say!("predict.plate", count = held.len()),
        if waiting.is_empty() { say!("predict.emptyTray") } else { say!("predict.tray", symbols = waiting) },
    ])
}

pub fn ad(onward: Control, label: &str) -> Markup {
    html! {
        main #ad .poster.kit {
            div.kit-fill.kit-ad {
                small { (say!("offer.placeholder")) }
                (heading(&say!("offer.ad"), &say!("offer.adText")))
            }
            div.actions { (button("primary", onward, "", label)) }
        }
    }
}

pub fn offer(kit: &Kit, offer: Offer) -> Markup {
    let terms = match (offer, &kit.setup.price) {
        (Offer::Unlock, Some(price)) => say!("offer.priced", price = price),
        (Offer::Unlock, None) => say!("offer.unpriced"),
        (Offer::Ads, _) => say!("offer.ads"),
    };
    html! {
        main #offer .poster.kit {
            div.kit-spare {}
            div.kit-offer { h2 { (offer.title()) } p { (terms) } }
            (heading(&question::OFFER.text(), &say!("offer.onlyAsking")))
            div.kit-spare {}
            div.actions { div.kit-row { (choices(&question::OFFER)) } (skip()) }
        }
    }
}

pub fn confirm_finish() -> Markup {
    html! {
        main #end-early .poster.message {
            div.emblem { (icon("warning")) }
            (heading(&say!("playtest.endTitle"), &say!("playtest.endText")))
            div.actions {
                (button("primary", Control::Dismiss, "", &say!("common.cancel")))
                (button("", Control::ConfirmFinish, "", &say!("playtest.end")))
            }
        }
    }
}

pub fn end(kit: &Kit, run: &Run) -> Markup {
    let art = run.levels.last().map(|level| automaton(kit, level));
    let must_send = kit.needs_sending();
    html! {
        main #study-end .poster.kit {
            (heading(&say!("playtest.thanks"), &if must_send { say!("playtest.sendLast") } else { say!("playtest.over") }))
            @if let Some(art) = art { (showcase(art, "blooming idling", art.stages.len())) }
            (sent_note(kit))
            div.actions {
                @if kit.tester().is_some() { div.kit-row { (send_button(kit, if must_send { "primary" } else { "" })) (copy_button(kit)) } }
                div.kit-row {
                    (button("", Control::Home, "", &say!("common.home")))
                    @if run.study.probes.one_more { (button("wide", Control::OneMore, "", &say!("playtest.oneMore"))) }
                }
            }
        }
    }
}
