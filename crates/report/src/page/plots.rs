//! The report's two kinds of plot: rates with their intervals, and times against a target.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use crate::figures::Figure;
use crate::stats::counted;
use crate::{Estimate, Unit};

const FEWEST_FOR_BARS: usize = 20;
const MOST_DOTS: usize = 100;
const TICKS: u32 = 4;
const BINS: usize = 20;

/// A rate as a bar, with a whisker for its interval and a notch at the pass mark.
pub fn gauge(estimate: &Estimate, mark: Option<u8>) -> Markup {
    html! {
        @if let (Unit::Percent, Some(value), Some((low, high))) = (estimate.unit, estimate.value, estimate.interval) {
            span.rate-bar.thin[estimate.is_thin()] style=(format!("--value:{value:.1}%;--low:{low:.1}%;--high:{high:.1}%")) {
                @if let Some(mark) = mark { i style={ "left:" (mark) "%" } {} }
            }
        }
    }
}

/// A value over what it rests on.
pub fn reading(estimate: &Estimate) -> Markup {
    html! { b { (estimate.headline()) } " " small { (estimate) } }
}

pub fn bars(figures: &[Figure]) -> Markup {
    html! {
        table.bars {
            @for Figure { key, label, estimate } in figures {
                tr data-measure=(key) { th scope="row" { (label) } td { (gauge(estimate, None)) } td { (reading(estimate)) } }
            }
        }
    }
}

/// Testers by time taken, over a band for the target. A few are dots, since a histogram of them would say nothing.
/// Everything past `end` stands there.
pub fn spread(values: &[f64], end: f64, target: RangeInclusive<f64>, axis: &str) -> Markup {
    let mut counts = [0_usize; BINS];
    values.iter().for_each(|value| counts[((value / end * BINS as f64) as usize).min(BINS - 1)] += 1);
    let tallest = counts.iter().copied().max().unwrap_or(0);
    let is_histogram = values.len() >= FEWEST_FOR_BARS && counts.iter().filter(|&&count| count > 0).count() > 2;
    let percent = |value: f64| format!("{:.1}%", 100.0 * (value / end).min(1.0));
    html! {
        @if !values.is_empty() {
            div.plot role="img" aria-label={ (counted(values.len(), "tester")) ". " (axis) } {
                div.dots[!is_histogram] style={ "--from:" (percent(*target.start())) ";--to:" (percent(*target.end())) } {
                    @if is_histogram {
                        @for count in counts { i style={ "height:" (100 * count / tallest) "%" } title=(count) {} }
                    } @else {
                        @for (place, &value) in values.iter().enumerate().step_by(values.len().div_ceil(MOST_DOTS)) { i style={ "left:" (percent(value)) ";top:" (place * 37 % 70 + 15) "%" } {} }
                    }
                }
                p { @for tick in 0..=TICKS { span { (end * f64::from(tick) / f64::from(TICKS)) @if tick == TICKS { "+" } } } }
                small { (axis) @if is_histogram { ". The tallest bar is " (counted(tallest, "tester")) } }
            }
        }
    }
}
