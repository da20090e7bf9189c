//! The report as HTML. Everything from a file goes through `maud`, which escapes it.

mod board;
mod plots;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use pinbloom_art::{Automaton, picture, still};
use pinbloom_playtest::study::{Offer, question};

use super::figures::{self, FIRST_SESSION_MINUTES, Figure};
use super::stats::{ENOUGH, counted};
use super::verdict::{self, Check, Decision, Finding};
use super::{Report, Round};

pub(super) const TITLE: &str = "Pin & Bloom playtest report";
const STYLES: &str = include_str!("report.css");
const SCRIPT: &str = include_str!("replay.js");
/// The page needs nothing from anywhere, and says so to the browser.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

impl Report<'_> {
    /// One self-contained page. `automaton` gives an automaton's art by name.
    pub fn html(&self, automaton: &dyn Fn(&str) -> Automaton) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    link rel="icon" href="data:,";
                    title { (TITLE) @if self.log.simulated_count() > 0 { " (simulated)" } }
                    style { (PreEscaped(picture::STYLES)) (PreEscaped(still::STYLES)) (PreEscaped(STYLES)) }
                }
                body.report-page {
                    (PreEscaped(picture::SPRITE))
                    main { h1 { (TITLE) } (self.body(automaton)) }
                    script { (PreEscaped(SCRIPT)) }
                }
            }
        };
        page.into_string()
    }

    /// The report for a page that already has its styles, sprite and script.
    pub fn body(&self, automaton: &dyn Fn(&str) -> Automaton) -> Markup {
        let (log, simulated) = (self.log, self.log.simulated_count());
        html! {
            div.report {
                @if simulated > 0 {
                    p.banner {
                        b { "Simulated data. " }
                        @if simulated == log.tester_count() { "A program played these games, not people." }
                        @else { "A program played for " (simulated) " of these " (log.tester_count()) " testers." }
                    }
                }
                p.aside {
                    (counted(log.tester_count(), "tester")) " and " (counted(log.events(), "event")) " from " (counted(log.files, "file"))
                    @if log.repeats > 0 { ", leaving out " (counted(log.repeats, "repeated event")) }
                    ". Each figure has its n and 95% interval; under " (ENOUGH) " testers is too little data."
                }
                @if !log.skipped.is_empty() {
                    ul.skipped { @for skipped in &log.skipped { li { b { (skipped.file) } ": " (skipped.cause) } } }
                }
                @if self.rounds.len() > 1 {
                    h2 { "Rounds side by side" }
                    @let column = |round: &Round| (round.title(), figures::summary(round, &round.everyone()));
                    (side_by_side(&self.rounds.iter().map(column).collect::<Vec<_>>()))
                }
                @for round in &self.rounds { (self.round(round, automaton)) }
            }
        }
    }

    fn round(&self, round: &Round, automaton: &dyn Fn(&str) -> Automaton) -> Markup {
        let everyone = round.everyone();
        let minutes: Vec<f64> = everyone.iter().filter_map(|tester| tester.first_session_minutes()).collect();
        let column = |(offer, testers): (Offer, Vec<_>)| (offer.title(), figures::summary(round, &testers));
        let offers: Vec<_> = round.by_offer().into_iter().map(column).collect();
        let returning = everyone.iter().filter(|tester| tester.is_returning()).count();
        html! {
            section.round data-study=(round.study) data-round=[round.number] {
                h2 { (round.title()) " " small { (counted(everyone.len(), "tester")) ", " (returning) " returning" } }
                (decision(round, &verdict::checks(round, self.authoring_seconds)))
                div.columns {
                    div.panel { h3 { "Funnel" } (plots::bars(&figures::funnel(round, &everyone))) }
                    div.panel {
                        h3 { "The first five boards" }
                        (plots::bars(&figures::first_session(&everyone)))
                        (plots::histogram(&minutes, 2.0 * FIRST_SESSION_MINUTES, 0.0..=FIRST_SESSION_MINUTES, "Active minutes; the band is the target"))
                    }
                    div.panel {
                        h3 { "Predictions" }
                        (plots::bars(&figures::predictions(&everyone)))
                        p.aside { "The first row pools several answers from each tester, so its interval is narrower than it should be. Test 8 counts testers." }
                    }
                    div.panel { h3 { "Behind the risks" } (plots::bars(&verdict::context(round))) }
                }
                @if !offers.is_empty() { h3 { "Offers side by side" } (side_by_side(&offers)) }
                h3 { "Boards" }
                @for board in round.boards(self.log) { (board::card(&board, automaton)) }
                (answers(round))
            }
        }
    }
}

fn decision(round: &Round, checks: &[Check]) -> Markup {
    let decision = Decision::from_checks(checks);
    let passed = checks.iter().filter(|check| check.finding() == Finding::Pass).count();
    let (headline, reason) = match decision {
        Decision::Keep => ("Keep", "Every check clears its mark."),
        Decision::Undecided => ("Not decided yet", "Nothing has failed, but some checks need more data."),
        Decision::Revise => ("Revise", "A check that calls for revision falls short of its mark."),
        Decision::Kill => ("Kill", "A check that the design makes fatal falls short of its mark."),
    };
    html! {
        div.panel {
            p.decision data-decision=(decision.name()) { b { (headline) } span { (reason) " " (passed) " of " (checks.len()) " pass." } }
            table.checks {
                thead { tr { th { "Check" } th colspan="2" { "Evidence" } th { "Pass mark" } th { "Finding" } } }
                @for check in checks {
                    @let estimate = &check.evidence.estimate;
                    tr data-check=(check.evidence.key) {
                        th scope="row" {
                            (check.title) small { (check.evidence.label) }
                            @for remark in &check.remarks { small.remark { (remark) } }
                        }
                        td { (plots::gauge(estimate, Some(check.mark))) }
                        td { (plots::reading(estimate)) }
                        td {
                            @if check.is_ceiling() { "at most " (check.mark) " min" } @else { "at least " (check.mark) "%" }
                            small { "or " (check.stake.name()) }
                        }
                        td { span.outcome-tag data-finding=(check.finding().name()) { (check.finding().name()) } }
                    }
                }
            }
            p.aside {
                "A check passes or fails only when its whole interval is on one side of the mark."
                @for remark in round.remarks() { " " b { (remark) } }
            }
        }
    }
}

/// Columns of the same figures.
fn side_by_side(columns: &[(String, Vec<Figure>)]) -> Markup {
    html! {
        div.panel.wide tabindex="0" {
            table.compared {
                thead { tr { td {} @for (title, _) in columns { th scope="col" { (title) } } } }
                @for (row, figure) in columns.iter().take(1).flat_map(|column| column.1.iter().enumerate()) {
                    tr data-measure=(figure.key) {
                        th scope="row" { (figure.label) }
                        @for cell in columns.iter().filter_map(|column| column.1.get(row)) {
                            td { (plots::reading(&cell.estimate)) (plots::gauge(&cell.estimate, None)) }
                        }
                    }
                }
            }
        }
    }
}

fn answers(round: &Round) -> Markup {
    let everyone = round.everyone();
    let choices: Vec<Figure> =
        question::ALL.iter().flat_map(|question| figures::answers(&everyone, question)).collect();
    html! {
        @if !choices.is_empty() { h3 { "Answers" } div.panel { (plots::bars(&choices)) } }
        @for question in question::ALL {
            @let words = round.words(question);
            @if !words.is_empty() {
                h3 { (question.text()) }
                ul.words data-question=(question.name) tabindex="0" { @for text in words { li dir="auto" { (text) } } }
            }
        }
    }
}
