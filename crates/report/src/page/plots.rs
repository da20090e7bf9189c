//! The report's two kinds of plot: rates with their intervals, and histograms against a target.

use std::ops::RangeInclusive;

use maud::{Markup, PreEscaped, html};
use plotters::prelude::*;

use crate::figures::Figure;
use crate::{Estimate, Unit};

const INK: RGBColor = RGBColor(0x59, 0x64, 0x5c);
const BAR: RGBColor = RGBColor(0x2f, 0x6f, 0x73);
const BAND: RGBColor = RGBColor(0xe1, 0xeb, 0xcb);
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

/// Testers by time taken, over a band for the target. The last bar holds everything past `end`.
pub fn histogram(values: &[f64], end: f64, target: RangeInclusive<f64>, axis: &str) -> Markup {
    let mut counts = [0_u32; BINS];
    values.iter().for_each(|value| counts[((value / end * BINS as f64) as usize).min(BINS - 1)] += 1);
    let mut svg = String::new();
    let drawn = !values.is_empty() && draw(&mut svg, &counts, end, target, axis).is_ok();
    html! {
        @if drawn { div.plot role="img" aria-label={ "Histogram of testers. " (axis) } { (PreEscaped(svg)) } }
    }
}

fn draw(
    svg: &mut String,
    counts: &[u32],
    end: f64,
    target: RangeInclusive<f64>,
    axis: &str,
) -> Result<(), Box<dyn std::error::Error>> {
    let area = SVGBackend::with_string(svg, (560, 150)).into_drawing_area();
    let top = counts.iter().max().map_or(1, |most| most + most / 8 + 1);
    let mut chart = ChartBuilder::on(&area)
        .margin(6)
        .margin_right(18)
        .x_label_area_size(38)
        .y_label_area_size(44)
        .build_cartesian_2d(0.0..end, 0..top)?;
    chart.draw_series([Rectangle::new([(*target.start(), 0), (*target.end(), top)], BAND.filled())])?;
    let font = ("sans-serif", 15).into_font().color(&INK);
    chart
        .configure_mesh()
        .disable_mesh()
        .axis_style(INK)
        .label_style(font.clone())
        .axis_desc_style(font)
        .y_labels(4)
        .x_label_formatter(&|value| format!("{value:.0}{}", if *value >= end { "+" } else { "" }))
        .x_desc(axis)
        .y_desc("Testers")
        .draw()?;
    let width = end / BINS as f64;
    let bars = (0_u32..).zip(counts).filter(|(_, count)| **count > 0).map(|(bin, &count)| {
        let left = f64::from(bin) * width;
        Rectangle::new([(left + width * 0.06, 0), (left + width * 0.94, count)], BAR.filled())
    });
    chart.draw_series(bars)?;
    Ok(area.present()?)
}
