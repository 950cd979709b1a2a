//! What `bench` says.

use serde_json::{Value, json};

use super::style::{BOLD, DIM, as_ms, bar, memory, ms, pad, paint, size, widest};
use super::{failure, line, verbatim};
use crate::analysis::bench::Series;
use crate::analysis::growth;
use crate::judge::{Outcome, Verdict};
use crate::process::Limits;
use crate::support::text::escape::visible;

/// One solver's measurements.
pub struct Entry<'a> {
    pub solver: &'a str,
    pub largest: &'a Series,
    pub growing: Option<&'a Series>,
}

impl Entry<'_> {
    /// A failure other than being too slow.
    pub fn fault(&self) -> Option<&(String, Outcome)> {
        let all = [Some(self.largest), self.growing].into_iter().flatten();
        all.filter(|series| !series.timed_out()).find_map(|series| series.failure.as_ref())
    }

    pub fn exponent(&self) -> Option<f64> {
        growth::exponent(&self.growing?.timings)
    }

    pub fn growth_in_words(&self) -> String {
        match self.exponent() {
            Some(exponent) => format!("time ∝ length^{exponent:.1}"),
            None if self.growing.is_some_and(Series::timed_out) => {
                "times out too soon to tell".into()
            }
            None => "too fast to tell".into(),
        }
    }

    /// Why it has no time on the largest inputs.
    pub fn why_untimed(&self) -> &'static str {
        match &self.largest.failure {
            Some((_, outcome)) if outcome.verdict != Verdict::TimeLimit => outcome.verdict.phrase(),
            _ => "timed out",
        }
    }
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
            None => entry.why_untimed().to_string(),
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
            verbatim(format!(
                "{}  {}",
                pad(&visible(entry.solver), width),
                entry.growth_in_words()
            ));
        }
    }
    for entry in entries {
        if let Some((case, outcome)) = entry.fault() {
            line(format!("\n{}", failure::explain(entry.solver, case, outcome, limits)));
        }
    }
}

pub fn document(entries: &[Entry]) -> Value {
    let solver = |entry: &Entry| {
        let (worst, failed) =
            (entry.largest.worst(), entry.largest.failure.as_ref().map(|(_, outcome)| outcome));
        // For a solver that failed, the figures are those of the run that did.
        let usage = failed.map(|outcome| (outcome.usage.cpu, outcome.usage.memory_kib));
        let (cpu, memory_kib) =
            worst.map(|timing| (timing.median, timing.memory_kib)).or(usage).unzip();
        json!({
            "solver": entry.solver,
            "verdict": failed.map_or(Verdict::Accepted, |outcome| outcome.verdict).code(),
            "cpu_ms": cpu.map(as_ms),
            "spread_ms": worst.map(|timing| as_ms(timing.spread)),
            "memory_kib": memory_kib,
            "exponent": entry.exponent(),
        })
    };
    json!({ "solvers": entries.iter().map(solver).collect::<Vec<_>>(), "errors": [] })
}
