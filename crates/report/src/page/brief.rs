//! What opens a round, and the table of checks behind it.

use maud::{Markup, html};

use super::{Section, comparison, plots};
use crate::compare::Row;
use crate::verdict::{self, Check, Decision};
use crate::{Shortfall, Trouble, brief};

fn mark(check: &Check) -> String {
    if check.is_ceiling() { format!("at most {} min", check.mark) } else { format!("at least {}%", check.mark) }
}

impl Section<'_> {
    pub(super) fn brief(&self, arm_rows: &[Row]) -> Markup {
        let (decision, troubles) = (Decision::from_checks(&self.checks), Trouble::worst_of(&self.boards));
        let (headline, lead) = match decision {
            Decision::Keep => ("Keep", "Every check clears its mark. The narrowest:"),
            Decision::Undecided => ("Not decided yet", "Nothing has failed. The weakest open check:"),
            Decision::Revise => ("Revise", "This check falls short of its mark:"),
            Decision::Kill => ("Kill", "This check, which the design makes fatal, falls short of its mark:"),
        };
        let open: Vec<_> = self
            .checks
            .iter()
            .filter_map(|check| Some((check, Shortfall::of(check, self.round.testers.len())?)))
            .collect();
        html! {
            div.panel.brief {
                div.decision data-decision=(decision.name()) {
                    b { (headline) }
                    @if let Some(check) = brief::deciding(&self.checks) {
                        p data-deciding=(check.evidence.key) {
                            (lead) " " strong { (check.title) "." }
                            small { (check.evidence.label) ": " (check.evidence.estimate.headline()) " (" (check.evidence.estimate) "). The mark is " (mark(check)) "." }
                        }
                    }
                }
                @for remark in self.round.remarks() { p.remark { (remark) } }
                div.columns {
                    div {
                        h3 { "Boards most in need of work" }
                        @if troubles.is_empty() { p { "No board gave anyone trouble." } }
                        ol.needy {
                            @for Trouble { board, reasons, .. } in &troubles {
                                li { a href={ "#" (self.board_id(*board)) } dir="auto" { (self.boards[*board].title()) } small { (reasons.join("; ")) } }
                            }
                        }
                        @if self.arms.len() > 1 { h3 { "Arms" } (comparison::findings(&self.arms, arm_rows)) }
                    }
                    @if !open.is_empty() {
                        div {
                            h3 { "To settle the open checks" }
                            table.wanted {
                                @for (check, shortfall) in &open { tr data-wanted=(check.evidence.key) { th scope="row" { (check.title) } td { (shortfall.text()) } } }
                            }
                        }
                    }
                }
            }
        }
    }

    pub(super) fn check_table(&self) -> Markup {
        html! {
            table.checks {
                thead { tr { th { "Check" } th colspan="2" { "Evidence" } th { "Pass mark" } th { "Finding" } } }
                @for check in &self.checks {
                    @let estimate = &check.evidence.estimate;
                    tr data-check=(check.evidence.key) {
                        th scope="row" {
                            (check.title) small { (check.evidence.label) }
                            @for remark in &check.remarks { small.remark { (remark) } }
                        }
                        td { (plots::gauge(estimate, Some(check.mark))) }
                        td { (plots::reading(estimate)) }
                        td { (mark(check)) small { "or " (check.stake.name()) } }
                        td { span.outcome-tag data-finding=(check.finding().name()) { (check.finding().name()) } }
                    }
                }
            }
            p.aside { "A check passes or fails only when its whole interval is on one side of the mark. The testers still wanted assume that its rate holds." }
            h4 { "Behind the risks" }
            (plots::bars(&verdict::context(self.round)))
        }
    }
}
