//! Rounds, arms and offers side by side.

use maud::{Markup, html};

use super::plots;
use crate::compare::{Difference, Group, Row, Telling};
use crate::figures::{self, Figure};
use crate::stats::ENOUGH;
use crate::{Estimate, Round};

/// So many differences stand in a round's opening.
const MOST_FINDINGS: usize = 3;

fn cell(estimate: &Estimate) -> Markup {
    html! { (plots::reading(estimate)) (plots::gauge(estimate, None)) }
}

fn is_clear(difference: &Difference) -> bool {
    matches!(difference.telling, Telling::Higher | Telling::Lower)
}

pub fn rounds(rounds: &[Round]) -> Markup {
    let columns: Vec<Vec<Figure>> = rounds.iter().map(|round| figures::summary(round, &round.everyone())).collect();
    html! {
        div.wide tabindex="0" {
            table.compared {
                thead { tr { td {} @for round in rounds { th scope="col" { (round.title()) } } } }
                @for (row, figure) in columns.iter().take(1).flatten().enumerate() {
                    tr data-measure=(figure.key) { th scope="row" { (figure.label) } @for column in &columns { td { (cell(&column[row].estimate)) } } }
                }
            }
        }
    }
}

pub fn sizes(groups: &[Group]) -> String {
    groups.iter().map(|group| format!("{} in {}", group.testers.len(), group.name)).collect::<Vec<_>>().join(", ")
}

/// `sort` is what the groups are, such as `arm`.
pub fn table(sort: &str, groups: &[Group], rows: &[Row]) -> Markup {
    html! {
        div.wide tabindex="0" {
            table.compared data-compared=(sort) {
                thead {
                    tr {
                        td {}
                        @for group in groups { th scope="col" { bdi { (group.name) } } }
                        @for group in groups.iter().skip(1) { th scope="col" { bdi { (group.name) } " less " bdi { (groups[0].name) } } }
                    }
                }
                @for Row { figures, differences } in rows {
                    tr data-measure=(figures[0].key) {
                        th scope="row" { (figures[0].label) }
                        @for (group, figure) in groups.iter().zip(figures) { td data-group=(group.name) { (cell(&figure.estimate)) } }
                        @for difference in differences {
                            td.difference.clear[is_clear(difference)] { b { (difference.headline()) } " " small { (difference.range()) } small { (difference.telling.name()) } }
                        }
                    }
                }
            }
        }
        @if groups.len() > 1 { p.aside { "Each difference has its 95% interval. Of twenty that are really nil, about one will look clear by chance." } }
    }
}

/// The comparison in a few lines.
pub fn findings(groups: &[Group], rows: &[Row]) -> Markup {
    let all = || {
        rows.iter().flat_map(|row| {
            row.differences.iter().zip(&groups[1..]).map(move |(difference, group)| (row, difference, group))
        })
    };
    let clear: Vec<_> = all().filter(|(_, difference, _)| is_clear(difference)).collect();
    html! {
        div.findings {
            @if all().all(|(_, difference, _)| difference.telling == Telling::TooLittleData) {
                p { b { "Too little data to tell the arms apart." } small { (sizes(groups)) "; each needs at least " (ENOUGH) " testers." } }
            } @else if clear.is_empty() {
                p { b { "No clear difference." } small { (sizes(groups)) "; a smaller one would take more testers to see." } }
            }
            @for (row, difference, group) in clear.iter().take(MOST_FINDINGS) {
                p { (row.figures[0].label) ": " b { (difference.headline()) } " in " bdi { (group.name) } small { (difference.range()) ", against " bdi { (groups[0].name) } } }
            }
            @if clear.len() > MOST_FINDINGS { p.aside { "And " (clear.len() - MOST_FINDINGS) " more below." } }
        }
    }
}
