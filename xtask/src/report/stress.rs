//! What `stress` says.

use std::time::Duration;

use serde_json::{Value, json};

use super::style::{DIM, GOOD, paint};
use super::{failure, line, plain};
use crate::analysis::stress::{Counterexample, Report, Stress, Until};
use crate::judge::{Mistake, Verdict};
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

pub fn document(report: &Report) -> Value {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let counterexample = report.counterexample.as_ref().map(|found| {
        json!({
            "seed": found.recipe.seed,
            "size": found.recipe.size,
            "solver": found.solver,
            "input": text(&found.input),
            "expected": text(found.expected.as_deref().unwrap_or_default()),
            "actual": text(&found.actual),
            "verdict": found.outcome.verdict.code(),
        })
    });
    json!({ "runs": report.runs, "counterexample": counterexample, "errors": [] })
}

pub fn uncompiled(solver: &str) -> Value {
    let error = format!("{solver}: {}", Verdict::CompileError.phrase());
    json!({ "runs": 0, "counterexample": null, "errors": [error] })
}
