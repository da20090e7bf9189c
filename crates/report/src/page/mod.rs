//! The report as HTML. Everything from a file goes through `maud`, which escapes it.

mod answers;
mod board;
mod brief;
mod comparison;
mod plots;
mod struggle;
mod timeline;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use pinbloom_art::{Automaton, picture, still};

use super::compare::{self, Group};
use super::figures::{self, FIRST_SESSION_MINUTES};
use super::stats::{ENOUGH, counted};
use super::verdict::{self, Check, Finding};
use super::{BoardResults, Report, Round, Tester};

pub(super) const TITLE: &str = "Pin & Bloom playtest report";
const STYLES: &str = include_str!("report.css");
const SCRIPT: &str = concat!(include_str!("replay.js"), include_str!("unfold.js"));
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
                // A study's latest round decides, so it comes first and its earlier ones are folded.
                @let is_latest = |place: usize| self.rounds.get(place + 1).is_none_or(|next| next.study != self.rounds[place].study);
                @let (latest, earlier): (Vec<_>, Vec<_>) = (0..self.rounds.len()).partition(|&place| is_latest(place));
                @let section = |place: usize| Section::new(self, place, automaton).whole();
                @let (studies, outside): (Vec<_>, Vec<_>) = latest.into_iter().partition(|&place| !self.rounds[place].study.is_empty());
                @for place in studies.into_iter().chain(outside) { (section(place)) }
                @if self.rounds.len() > 1 {
                    h2 { "All rounds" }
                    (fold("Rounds side by side", "", &comparison::rounds(&self.rounds)))
                    @for place in earlier.into_iter().rev() { (fold(&self.rounds[place].title(), "", &section(place))) }
                }
            }
        }
    }
}

/// One round's part of the page.
struct Section<'a> {
    /// The round's place in the report, which keeps its ids apart from the others'.
    place: usize,
    round: &'a Round<'a>,
    checks: Vec<Check>,
    boards: Vec<BoardResults<'a>>,
    arms: Vec<Group<'a>>,
    automaton: &'a dyn Fn(&str) -> Automaton,
}

fn fold(title: &str, gist: &str, content: &Markup) -> Markup {
    html! { details.fold { summary { h3 { (title) } " " small { (gist) } } div { (content) } } }
}

impl<'a> Section<'a> {
    fn new(report: &'a Report<'a>, place: usize, automaton: &'a dyn Fn(&str) -> Automaton) -> Self {
        let round = &report.rounds[place];
        let checks = verdict::checks(round, report.authoring_seconds);
        Self { place, round, checks, boards: round.boards(report.log), arms: round.by_arm(), automaton }
    }

    fn board_id(&self, board: usize) -> String {
        format!("round-{}-board-{board}", self.place)
    }

    fn tester_id(&self, tester: &Tester) -> String {
        format!("round-{}-tester-{}", self.place, tester.place)
    }

    fn tester_link(&self, tester: &Tester) -> Markup {
        html! { a href={ "#" (self.tester_id(tester)) } { (tester.name()) } }
    }

    fn whole(&self) -> Markup {
        let (round, everyone) = (self.round, self.round.everyone());
        let returning = everyone.iter().filter(|tester| tester.is_returning()).count();
        let passed = self.checks.iter().filter(|check| check.finding() == Finding::Pass).count();
        let arm_rows = compare::rows(round, &self.arms);
        html! {
            section.round data-study=(round.study) data-round=[round.number] {
                h2 { (round.title()) " " small { (counted(everyone.len(), "tester")) ", " (returning) " returning" } }
                (self.brief(&arm_rows))
                (fold("Every check", &format!("{passed} of {} pass", self.checks.len()), &self.check_table()))
                @if !self.arms.is_empty() { (fold("Arms side by side", &comparison::sizes(&self.arms), &comparison::table("arm", &self.arms, &arm_rows))) }
                (self.offers())
                (self.split("Languages side by side", "language", &round.by_language()))
                (fold("Boards", "maps of misses, stalls and replays", &html! { @for board in 0..self.boards.len() { (self.board_card(board)) } }))
                (fold("Funnel and time", "", &self.funnel()))
                (self.predictions())
                (self.answers())
                (fold("Testers", "a timeline of each", &self.timelines()))
            }
        }
    }

    fn split(&self, title: &str, sort: &str, groups: &[Group]) -> Markup {
        html! { @if !groups.is_empty() { (fold(title, &comparison::sizes(groups), &comparison::table(sort, groups, &compare::rows(self.round, groups)))) } }
    }

    fn offers(&self) -> Markup {
        let offers: Vec<_> =
            self.round.by_offer().into_iter().map(|(offer, testers)| Group { name: offer.title(), testers }).collect();
        let is_an_arm = |offer: &Group| {
            self.arms
                .iter()
                .any(|arm| arm.testers.iter().map(|one| one.place).eq(offer.testers.iter().map(|one| one.place)))
        };
        html! {
            @if !offers.iter().all(is_an_arm) {
                (self.split("Offers side by side", "offer", &offers))
            }
        }
    }

    fn funnel(&self) -> Markup {
        let everyone = self.round.everyone();
        let minutes: Vec<f64> = everyone.iter().filter_map(|tester| tester.first_session_minutes()).collect();
        html! {
            (plots::bars(&[figures::funnel(self.round, &everyone), figures::first_session(&everyone)].concat()))
            (plots::spread(&minutes, 2.0 * FIRST_SESSION_MINUTES, 0.0..=FIRST_SESSION_MINUTES, "Active minutes for five boards; the band is the target"))
        }
    }
}
