//! The output of `stress`.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::failure;
use super::text::{DIM, GOOD, Text, paint, text};
use super::writer::Writer;
use crate::analysis::stress::{Counterexample, Stress, StressReport, Until};
use crate::judge::Mistake;
use crate::support::files::shown;
use crate::support::text::escape::visible;
use crate::support::text::names::count;

pub fn opening(out: &mut Writer, stress: &Stress, until: Until) {
    let names: Vec<&str> = stress.others.iter().map(|other| other.name).collect();
    let length = match until {
        Until::Runs(runs) => count(runs, "run"),
        Until::Time(budget) => format!("up to {} s", budget.as_secs()),
    };
    out.line(paint(
        DIM,
        visible(format!("{} against {}, for {length}", names.join(", "), stress.oracle.name)),
    ));
}

pub fn counterexample(
    out: &mut Writer,
    stress: &Stress,
    found: &Counterexample,
    runs: usize,
    again: Text,
) {
    let limits = stress.oracle.rules.limits;
    out.line(text![
        "\n",
        failure::explain(&found.solver, &found.recipe.to_string(), &found.outcome, limits)
    ]);
    out.escaped_line(text!["  again: ", again]);
    out.line(format!("\nThe first failure came after {}.", count(runs, "run")));
    if stress.judge_reference && matches!(found.outcome.mistake, Some(Mistake::Differs(_))) {
        out.escaped_line(format!(
            "What is expected is only what {} printed: either may be wrong.",
            stress.oracle.name
        ));
    }
}

pub fn nothing_found(out: &mut Writer, report: &StressReport, took: Duration, further: Text) {
    let (runs, size, seconds) =
        (count(report.runs, "run"), report.largest_size, took.as_secs_f64());
    out.line(text![
        paint(GOOD, "No counterexample"),
        format!(" in {runs}, up to size {size}, in {seconds:.1} s.")
    ]);
    out.escaped_line(text!["  further: ", further]);
}

pub fn saved(out: &mut Writer, input: &Path) {
    out.escaped_line(format!("Saved as {}, with the expected output as its answer.", shown(input)));
}

#[derive(Serialize)]
struct StressJson<'a> {
    runs: usize,
    counterexample: Option<CounterexampleJson<'a>>,
    errors: &'a [String],
}

#[derive(Serialize)]
struct CounterexampleJson<'a> {
    seed: u64,
    size: u8,
    solver: &'a str,
    verdict: &'a str,
    input: Cow<'a, str>,
    expected: Cow<'a, str>,
    actual: Cow<'a, str>,
}

pub fn as_json(out: &mut Writer, report: &StressReport) {
    let counterexample = report.counterexample.as_ref().map(|found| CounterexampleJson {
        seed: found.recipe.seed,
        size: found.recipe.size,
        solver: &found.solver,
        verdict: found.outcome.verdict.code(),
        input: String::from_utf8_lossy(&found.input),
        expected: String::from_utf8_lossy(found.expected.as_deref().unwrap_or_default()),
        actual: String::from_utf8_lossy(&found.actual),
    });
    out.json(&StressJson { runs: report.runs, counterexample, errors: &[] });
}
