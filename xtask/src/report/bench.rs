//! The output of `bench`.

use std::path::Path;

use serde::Serialize;

use super::format::{as_ms, memory, ms, size};
use super::layout::{bar, pad, widest};
use super::text::{BOLD, DIM, paint, text};
use super::writer::Writer;
use super::{failure, results};
use crate::analysis::bench::{BenchResult, are_inputs_too_small};
use crate::judge::Verdict;
use crate::judge::suite::Results;
use crate::process::Limits;
use crate::support::files::shown;
use crate::support::text::escape::visible;

pub fn growth_in_words(entry: &BenchResult) -> String {
    match entry.exponent() {
        Some(exponent) => format!("time ∝ length^{exponent:.1}"),
        None if entry.outgrew_the_limit() => "times out too soon to tell".into(),
        None => "too fast to tell".into(),
    }
}

/// Returns why a solver has no time on the largest inputs.
pub fn why_untimed(entry: &BenchResult) -> &'static str {
    match &entry.largest.failure {
        Some((_, outcome)) if outcome.verdict != Verdict::TimeLimit => outcome.verdict.phrase(),
        _ => "timed out",
    }
}

pub fn nothing_timed(out: &mut Writer, results: &Results) {
    results::failures(out, results, |_, _| None);
    out.line("\nNothing was timed: a solver has to be right first.");
}

pub fn chart_saved(out: &mut Writer, chart: &Path) {
    out.escaped_line(format!("Drew {}.", shown(chart)));
}

/// Says how the figures were measured, and whether they can tell the solvers apart.
pub fn method(entries: &[BenchResult]) -> Option<String> {
    let timings = entries.iter().filter_map(|entry| entry.largest.worst());
    let timing = timings.max_by_key(|timing| timing.input_bytes)?;
    let mut text = format!(
        "Medians of {} interleaved runs, each solver on its slowest input (up to {}), start-up included.",
        timing.runs,
        size(timing.input_bytes)
    );
    if entries.iter().any(|entry| entry.in_solve.is_some()) {
        text += " The time in solve leaves out parsing and printing.";
    }
    if are_inputs_too_small(entries) {
        text += " These inputs are too small to tell approaches apart; add a large case, or a generator.";
    }
    Some(text)
}

pub fn table(out: &mut Writer, entries: &[BenchResult], limits: Limits) {
    let width = widest(entries.iter().map(|entry| entry.solver)).max(6);
    let timings = || entries.iter().filter_map(|entry| entry.largest.worst());
    let times = || timings().map(|timing| as_ms(timing.median));
    let (best, worst) = (times().fold(f64::INFINITY, f64::min), times().fold(0.0, f64::max));
    let has_solve = entries.iter().any(|entry| entry.in_solve.is_some());
    let solve_cell = |text: &str| if has_solve { format!(" {text:>9}") } else { String::new() };
    let header = format!(
        "{:width$} {:>9} {:>9}{} {:>10} {:>7}",
        "solver",
        "CPU",
        "spread",
        solve_cell("in solve"),
        "memory",
        "ratio"
    );
    out.verbatim(paint(BOLD, header));
    for entry in entries {
        let figures = match entry.largest.worst() {
            Some(timing) => text![
                format!(
                    "{:>9} {:>9}{} {:>10} {:>6.1}×  ",
                    ms(timing.median),
                    format!("±{}", ms(timing.spread)),
                    solve_cell(&entry.in_solve.map_or("-".to_string(), ms)),
                    memory(timing.memory_kib),
                    as_ms(timing.median) / best
                ),
                bar(as_ms(timing.median) / worst, if has_solve { 10 } else { 20 })
            ],
            None if entry.largest.timed_out() => {
                format!("timed out: over {} ms", limits.cpu.as_millis()).into()
            }
            None => why_untimed(entry).into(),
        };
        out.verbatim(text![pad(visible(entry.solver), width), " ", figures]);
    }
    if let Some(method) = method(entries) {
        out.line(paint(DIM, method));
    }

    if entries.iter().any(|entry| entry.growing.is_some()) {
        out.line(paint(BOLD, "\nGrowth with the input's length, less the start-up"));
        for entry in entries {
            out.verbatim(text![pad(visible(entry.solver), width), "  ", growth_in_words(entry)]);
        }
    }
    for entry in entries {
        if let Some((case, outcome)) = entry.fault() {
            out.line(text!["\n", failure::explain(entry.solver, case, outcome, limits)]);
        }
    }
}

#[derive(Default, Serialize)]
struct BenchJson<'a> {
    solvers: Vec<SolverJson<'a>>,
    errors: &'a [String],
}

#[derive(Default, Serialize)]
struct SolverJson<'a> {
    solver: &'a str,
    verdict: &'a str,
    cpu_ms: Option<f64>,
    spread_ms: Option<f64>,
    solve_ms: Option<f64>,
    memory_kib: Option<u64>,
    exponent: Option<f64>,
}

pub fn as_json(out: &mut Writer, entries: &[BenchResult]) {
    let mut document = BenchJson::default();
    for entry in entries {
        let (solver, verdict) = (entry.solver, Verdict::Accepted.code());
        let mut row =
            SolverJson { solver, verdict, exponent: entry.exponent(), ..SolverJson::default() };
        if let Some(timing) = entry.largest.worst() {
            row.cpu_ms = Some(as_ms(timing.median));
            row.spread_ms = Some(as_ms(timing.spread));
            row.solve_ms = entry.in_solve.map(as_ms);
            row.memory_kib = timing.memory_kib;
        } else if let Some((_, outcome)) = &entry.largest.failure {
            row.verdict = outcome.verdict.code();
            row.cpu_ms = Some(as_ms(outcome.usage.cpu));
            row.memory_kib = outcome.usage.memory_kib;
        }
        document.solvers.push(row);
    }
    out.json(&document);
}
