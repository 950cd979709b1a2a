//! What `bench` says.

use std::path::Path;

use serde::Serialize;

use super::style::{BOLD, DIM, as_ms, bar, memory, ms, pad, paint, size, widest};
use super::{failure, json, line, plain, results, verbatim};
use crate::analysis::bench::Entry;
use crate::judge::Verdict;
use crate::judge::suite::Results;
use crate::process::Limits;
use crate::support::files::shown;
use crate::support::text::escape::visible;

pub fn growth_in_words(entry: &Entry) -> String {
    match entry.exponent() {
        Some(exponent) => format!("time ∝ length^{exponent:.1}"),
        None if entry.outgrew_the_limit() => "times out too soon to tell".into(),
        None => "too fast to tell".into(),
    }
}

/// Why a solver has no time on the largest inputs.
pub fn why_untimed(entry: &Entry) -> &'static str {
    match &entry.largest.failure {
        Some((_, outcome)) if outcome.verdict != Verdict::TimeLimit => outcome.verdict.phrase(),
        _ => "timed out",
    }
}

pub fn nothing_timed(results: &Results) {
    results::failures(results, |_, _| None);
    line("\nNothing was timed: a solver has to be right first.");
}

pub fn drawn(chart: &Path) {
    plain(format!("Drew {}.", shown(chart)));
}

pub fn table(entries: &[Entry], limits: Limits) {
    let width = widest(entries.iter().map(|entry| entry.solver)).max(6);
    let timings = || entries.iter().filter_map(|entry| entry.largest.worst());
    let times = || timings().map(|timing| as_ms(timing.median));
    let (best, worst) = (times().fold(f64::INFINITY, f64::min), times().fold(0.0, f64::max));
    let heads =
        format!("{:width$} {:>9} {:>9} {:>10} {:>7}", "solver", "CPU", "spread", "memory", "ratio");
    verbatim(paint(BOLD, heads));
    for entry in entries {
        let figures = match entry.largest.worst() {
            Some(timing) => format!(
                "{:>9} {:>9} {:>10} {:>6.1}×  {}",
                ms(timing.median),
                format!("±{}", ms(timing.spread)),
                memory(timing.memory_kib),
                as_ms(timing.median) / best,
                bar(as_ms(timing.median) / worst, 20)
            ),
            None if entry.largest.timed_out() => {
                format!("timed out: over {} ms", limits.cpu.as_millis())
            }
            None => why_untimed(entry).to_string(),
        };
        verbatim(format!("{} {figures}", pad(&visible(entry.solver), width)));
    }
    if let Some(timing) = timings().max_by_key(|timing| timing.input_bytes) {
        let method = format!(
            "Medians of {} interleaved runs, each solver on its slowest input (up to {}), start-up included.",
            timing.runs,
            size(timing.input_bytes)
        );
        line(paint(DIM, method));
    }

    if entries.iter().any(|entry| entry.growing.is_some()) {
        line(format!("\n{}", paint(BOLD, "Growth with the input's length, less the start-up")));
        for entry in entries {
            verbatim(format!("{}  {}", pad(&visible(entry.solver), width), growth_in_words(entry)));
        }
    }
    for entry in entries {
        if let Some((case, outcome)) = entry.fault() {
            line(format!("\n{}", failure::explain(entry.solver, case, outcome, limits)));
        }
    }
}

#[derive(Default, Serialize)]
struct Document<'a> {
    solvers: Vec<Row<'a>>,
    errors: &'a [String],
}

#[derive(Default, Serialize)]
struct Row<'a> {
    solver: &'a str,
    verdict: &'a str,
    cpu_ms: Option<f64>,
    spread_ms: Option<f64>,
    memory_kib: Option<u64>,
    exponent: Option<f64>,
}

pub fn as_json(entries: &[Entry]) {
    let mut document = Document::default();
    for entry in entries {
        let (solver, verdict) = (entry.solver, Verdict::Accepted.code());
        let mut row = Row { solver, verdict, exponent: entry.exponent(), ..Row::default() };
        if let Some(timing) = entry.largest.worst() {
            row.cpu_ms = Some(as_ms(timing.median));
            row.spread_ms = Some(as_ms(timing.spread));
            row.memory_kib = timing.memory_kib;
        } else if let Some((_, outcome)) = &entry.largest.failure {
            row.verdict = outcome.verdict.code();
            row.cpu_ms = Some(as_ms(outcome.usage.cpu));
            row.memory_kib = outcome.usage.memory_kib;
        }
        document.solvers.push(row);
    }
    json::print(&document);
}
