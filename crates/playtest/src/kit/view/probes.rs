//! A study's own screens: the five-second test, questions, predictions, the offers and the end.

use maud::{Markup, html};
use pinbloom_art::board::Scenery;
use pinbloom_art::figure::woken;
use pinbloom_art::{Automaton, names, still};
use pinbloom_core::level::Level;
use pinbloom_core::rules::BoardState;
use pinbloom_shell::parts::{heading, icon};
use pinbloom_words::{all_of, passage, say};

use super::{button, copy_button, dots, send_button, sent_note, text_field};
use crate::kit::{Control, Kit, Run, Step};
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

fn labelled(question: &Question) -> Vec<(&'static str, String)> {
    question.choices.iter().map(|&name| (name, question::label(name))).collect()
}

fn buttons(choices: &[(&str, String)]) -> Markup {
    html! { @for (name, label) in choices { (choice(name, label)) } }
}

/// Which of a row of like steps this is, as dots.
fn progress(run: &Run) -> Markup {
    let sort = |step: Step| std::mem::discriminant(&if let Step::Ask(_) = step { Step::Own(0) } else { step });
    let is_alike = |step: &&Step| sort(**step) == sort(run.step());
    let (before, after) = run.steps.split_at(run.place.min(run.steps.len()));
    let (done, left) = (before.iter().rev().take_while(is_alike).count(), after.iter().take_while(is_alike).count());
    html! { @if done + left > 1 { (dots(&say!("question.place", number = done + 1, total = done + left), done + 1, done + left)) } }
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
                        (woken(level, art, if blooming { "blooming" } else { "asleep" }, art.stages.len()))
                        div data-keep="" { (Scenery::new(level.file(), art).layers(Markup::default(), &|_, bolt| bolt)) }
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
    asking(kit, run, question.name, &question.text(), &labelled(question), played)
}

pub fn own_question(kit: &Kit, run: &Run, place: usize) -> Option<Markup> {
    let question = run.own_question(place)?;
    let choices: Vec<_> = question.choices.iter().map(|choice| (choice.source(), choice.read().to_owned())).collect();
    let played = run.steps[..run.place].iter().rev().find_map(|step| match step {
        Step::Board(board) => run.levels.get(*board),
        _ => None,
    });
    Some(asking(kit, run, &format!("own-{place}"), question.text.read(), &choices, played))
}

/// `choices` are recorded names with their labels, and `played` is the board whose automaton stands above.
fn asking(kit: &Kit, run: &Run, name: &str, text: &str, choices: &[(&str, String)], played: Option<&Level>) -> Markup {
    let is_wordy = text.chars().count() > 60;
    html! {
        main id={ "ask-" (name) } class={ "poster kit" @if is_wordy { " kit-wordy" } } {
            (progress(run))
            div.kit-spare { (showcase(kit, played, "idling")) }
            (heading(text, &if choices.is_empty() { say!("question.ownWords") } else { String::new() }))
            @if choices.is_empty() { (text_field(kit, name, text, Some(MAX_WORDS_CHARS))) }
            div.kit-spare.kit-lesser[played.is_some()] {}
            div.actions {
                @match choices.len() {
                    0 => (button("primary", Control::Submit, "", &say!("common.continue"))),
                    2 if choices.iter().all(|(_, label)| label.chars().count() <= 12) => div.kit-row { (buttons(choices)) },
                    _ => (buttons(choices)),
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
            div.actions { div.kit-row { (buttons(&labelled(&question::OFFER))) } (skip()) }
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

/// What a board wakes, whole.
pub(super) fn showcase(kit: &Kit, level: Option<&Level>, pose: &str) -> Markup {
    html! { @if let Some((level, art)) = level.map(|level| (level, automaton(kit, level))) { div.showcase { (woken(level, art, pose, art.stages.len())) } } }
}

fn last_automaton(kit: &Kit, run: &Run) -> Markup {
    showcase(kit, run.levels.last(), "blooming idling")
}

/// The two answers look the same, so that neither is the easy one.
pub fn one_more(kit: &Kit, run: &Run) -> Markup {
    html! {
        main #one-more .poster.kit {
            (heading(&say!("playtest.moreTitle"), &say!("playtest.moreText")))
            (last_automaton(kit, run))
            div.actions { (button("", Control::OneMore, "", &say!("playtest.oneMore"))) (button("", Control::NoMore, "", &say!("playtest.noMore"))) }
        }
    }
}

pub fn end(kit: &Kit, run: &Run) -> Markup {
    let must_send = kit.needs_sending();
    // A no that has been sent must not turn into a yes that has not.
    let offers_more = run.study.probes.one_more && (kit.tester().is_none() || run.extras > 0);
    html! {
        main #study-end .poster.kit {
            (heading(&say!("playtest.thanks"), &if must_send { say!("playtest.sendLast") } else { say!("playtest.over") }))
            (last_automaton(kit, run))
            (sent_note(kit))
            div.actions {
                @if kit.tester().is_some() { div.kit-row { (send_button(kit, if must_send { "primary" } else { "" })) (copy_button(kit)) } }
                div.kit-row {
                    (button("", Control::Home, "", &say!("common.home")))
                    @if offers_more { (button("wide", Control::OneMore, "", &say!("playtest.oneMore"))) }
                }
            }
        }
    }
}
