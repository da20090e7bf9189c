//! A study's own screens: the five-second test, questions, predictions, the offers and the end.

use maud::{Markup, PreEscaped, html};

use super::{button, copy_button, send_button, sent_note};
use crate::family::Family;
use crate::game::kit::{Control, Kit, Run, Step};
use crate::geometry::{FIELD_HEIGHT, FIELD_WIDTH};
use crate::level::Level;
use crate::rules::BoardState;
use crate::study::question::{self, MAX_WORDS_CHARS, Question};
use crate::study::{Forecast, Offer};
use crate::view::parts::{count, heading, icon, showcase};
use crate::view::still;

fn family<'a>(kit: &'a Kit, level: &Level) -> &'a Family {
    kit.library.family(&level.file().automaton)
}

fn skip() -> Markup {
    button("kit-skip", &Control::Onward, "", "Skip")
}

fn choice(name: &str, label: &str) -> Markup {
    button("", &Control::Answer(name.into()), "", label)
}

/// Which of a row of like steps this is, as dots.
fn progress(run: &Run) -> Markup {
    let is_alike = |step: &&Step| std::mem::discriminant(*step) == std::mem::discriminant(&run.step());
    let (before, after) = run.steps.split_at(run.place.min(run.steps.len()));
    let (done, left) = (before.iter().rev().take_while(is_alike).count(), after.iter().take_while(is_alike).count());
    html! {
        p.kit-dots role="img" aria-label={ "Question " (done + 1) " of " (done + left) } {
            @for dot in 0..done + left { i.on[dot <= done] {} }
        }
    }
}

pub fn teaser(kit: &Kit, run: &Run) -> Option<Markup> {
    let level = run.levels.first()?;
    let art = family(kit, level);
    Some(match run.teaser {
        None => html! {
            main #teaser-intro .poster.kit {
                div.kit-spare { div.emblem { (icon("play")) } }
                (heading("A five-second look", "Watch once, then tell us what you think this game is about."))
                div.kit-spare {}
                div.actions { (button("primary", &Control::Watch, "", "Watch")) (skip()) }
            }
        },
        Some((_, blooming)) => html! {
            main #teaser .poster.kit {
                h1.unseen tabindex="-1" { "Pins turn out of layered plates, the plates slide away, and what lay beneath wakes." }
                svg class={ "kit-fill kit-teaser " (if blooming { "blooming" } else { "asleep" }) } aria-hidden="true" viewBox={ "0 0 " (FIELD_WIDTH) " " (FIELD_HEIGHT) } {
                    circle.kit-halo cx=(FIELD_WIDTH / 2) cy=(FIELD_HEIGHT / 2) r=(FIELD_WIDTH / 2) {}
                    svg.sleeper[!blooming] width=(FIELD_WIDTH) height=(FIELD_HEIGHT) { (PreEscaped(&art.art)) }
                    g data-keep="" { (still::field(level, art, &BoardState::start(level.puzzle()))) }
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
            div.kit-spare { @if let Some(art) = played.map(|level| family(kit, level)) { (showcase(art, "idling", art.stages.len())) } }
            (heading(question.text, if question.choices.is_empty() { "In your own words. Please leave out your name." } else { "" }))
            @if question.choices.is_empty() {
                textarea #kit-words data-keep=(question.name) rows="4" maxlength=(MAX_WORDS_CHARS) aria-label=(question.text) {}
            }
            div.kit-spare.kit-lesser[played.is_some()] {}
            div.actions {
                @match question.choices {
                    [] => (button("primary", &Control::Answer(String::new()), "", "Continue")),
                    [_, _] => div.kit-row { @for (name, label) in question.choices { (choice(name, label)) } },
                    _ => @for (name, label) in question.choices { (choice(name, label)) },
                }
                (skip())
            }
        }
    }
}

pub fn prediction(kit: &Kit, run: &Run, place: usize) -> Option<Markup> {
    let position = run.positions.get(place)?;
    let level = run.levels.get(position.board - 1)?;
    let (state, pin) = position.on(level)?;
    Some(html! {
        main id={ "predict-" (place) } class="poster kit kit-predict" {
            (progress(run))
            (heading("What will the ringed pin do?", ""))
            div.kit-fill { (still::position(level, family(kit, level), &state, &describe(level, &state, pin), &still::ring(level, pin))) }
            div.actions.kit-grid {
                @for forecast in Forecast::ALL { (choice(forecast.name(), forecast.label())) }
                (skip())
            }
        }
    })
}

/// What the picture shows, without what follows from it.
fn describe(level: &Level, state: &BoardState, pin: usize) -> String {
    let puzzle = level.puzzle();
    let (color, held) = (puzzle.color(pin), puzzle.holding(puzzle.pins()[pin].brace) & state.pins());
    let waiting: Vec<&str> =
        state.trays()[puzzle.tray_of(color)].pins().map(|pin| puzzle.color(pin).symbol()).collect();
    format!(
        "The ringed pin is a {} {}, {}. Its brace has {} left. Its tray holds {}.",
        color.name(),
        color.symbol(),
        if puzzle.exposed(state.pins()).contains(pin) { "in the open" } else { "under another brace" },
        count(held.len(), "pin"),
        if waiting.is_empty() { "nothing".to_owned() } else { waiting.join(" and ") },
    )
}

pub fn ad(onward: &Control, label: &str) -> Markup {
    html! {
        main #ad .poster.kit {
            div.kit-fill.kit-ad {
                small { "Placeholder" }
                (heading("An ad would play here", "This playtest tries a free version with ads. Nothing is advertised or tracked."))
            }
            div.actions { (button("primary", onward, "", label)) }
        }
    }
}

pub fn offer(kit: &Kit, offer: Offer) -> Markup {
    let price = kit.price.as_ref().map_or_else(|| "one payment".to_owned(), |price| format!("{price}, once"));
    let terms = match offer {
        Offer::Unlock => format!("The first chapter is free. Every other board costs {price}. No ads."),
        Offer::Ads => "Every board is free, with an ad between boards and before each hint.".to_owned(),
    };
    html! {
        main #offer .poster.kit {
            div.kit-spare {}
            div.kit-offer { h2 { (offer.title()) } p { (terms) } }
            (heading(question::OFFER.text, "This is only a question. Nothing is charged."))
            div.kit-spare {}
            div.actions { div.kit-row { @for (name, label) in question::OFFER.choices { (choice(name, label)) } } (skip()) }
        }
    }
}

pub fn end(kit: &Kit, run: &Run) -> Markup {
    let art = run.levels.last().map(|level| family(kit, level));
    let must_send = kit.tester().is_some() && kit.recipient().is_none();
    html! {
        main #study-end .poster.kit {
            (heading("Thank you", if must_send { "One last thing: send your results." } else { "That is the end of the playtest." }))
            @if let Some(art) = art { (showcase(art, "blooming idling", art.stages.len())) }
            (sent_note(kit))
            div.actions {
                @if kit.tester().is_some() { div.kit-row { (send_button(kit, if must_send { "primary" } else { "" })) (copy_button(kit)) } }
                div.kit-row {
                    (button("", &Control::Home, "", "Home"))
                    @if run.study.probes.one_more { (button("wide", &Control::OneMore, "", "One more board")) }
                }
            }
        }
    }
}
