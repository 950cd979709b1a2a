//! What `stress` says.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::style::{DIM, GOOD, paint};
use super::{failure, json, line, plain};
use crate::analysis::stress::{Counterexample, Report, Stress, Until};
use crate::judge::Mistake;
use crate::support::files::shown;
use crate::support::text::escape::visible;
use crate::support::text::names::count;

pub fn opening(stress: &Stress, until: Until) {
    let names: Vec<&str> = stress.others.iter().map(|other| other.name).collect();
    let length = match until {
        Until::Runs(runs) => count(runs, "run"),
        Until::Time(budget) => format!("up to {} s", budget.as_secs()),
    };
    line(paint(
        DIM,
        visible(format!("{} against {}, for {length}", names.join(", "), stress.oracle.name)),
    ));
}

pub fn counterexample(stress: &Stress, found: &Counterexample, runs: usize, again: &str) {
    let limits = stress.oracle.rules.limits;
    line(format!(
        "\n{}",
        failure::explain(&found.solver, &found.recipe.to_string(), &found.outcome, limits)
    ));
    plain(format!("  again: {again}\n\nThe first failure came after {}.", count(runs, "run")));
    if stress.judge_reference && matches!(found.outcome.mistake, Some(Mistake::Differs(_))) {
        plain(format!(
            "What is expected is only what {} printed: either may be wrong.",
            stress.oracle.name
        ));
    }
}

pub fn nothing_found(report: &Report, took: Duration, further: &str) {
    let (runs, size, seconds) =
        (count(report.runs, "run"), report.largest_size, took.as_secs_f64());
    line(format!(
        "{} in {runs}, up to size {size}, in {seconds:.1} s.",
        paint(GOOD, "No counterexample")
    ));
    plain(format!("  further: {further}"));
}

pub fn saved(input: &Path) {
    plain(format!("Saved as {}, with the expected output as its answer.", shown(input)));
}

#[derive(Serialize)]
struct Document<'a> {
    runs: usize,
    counterexample: Option<Found<'a>>,
    errors: &'a [String],
}

#[derive(Serialize)]
struct Found<'a> {
    seed: u64,
    size: u8,
    solver: &'a str,
    verdict: &'a str,
    input: Cow<'a, str>,
    expected: Cow<'a, str>,
    actual: Cow<'a, str>,
}

pub fn as_json(report: &Report) {
    let counterexample = report.counterexample.as_ref().map(|found| Found {
        seed: found.recipe.seed,
        size: found.recipe.size,
        solver: &found.solver,
        verdict: found.outcome.verdict.code(),
        input: String::from_utf8_lossy(&found.input),
        expected: String::from_utf8_lossy(found.expected.as_deref().unwrap_or_default()),
        actual: String::from_utf8_lossy(&found.actual),
    });
    json::print(&Document { runs: report.runs, counterexample, errors: &[] });
}
