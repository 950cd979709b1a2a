//! The documents that `--json` prints.

use serde::Serialize;

use super::format::as_ms;
use super::writer::Writer;
use super::{compile_error, failure};
use crate::analysis::complexity_rule::Growth;
use crate::judge::Verdict;
use crate::judge::suite::Results;
use crate::practice::session::own_tests::TestScore;

/// The fields of a command's document when an error left nothing to report.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Empty {
    Results { results: [(); 0], skipped: [(); 0] },
    Submit { results: [(); 0], skipped: [(); 0], growth: (), own_tests: () },
    Stress { runs: usize, counterexample: () },
    Bench { solvers: [(); 0] },
    List { problems: [(); 0] },
    Start { problem: (), file: () },
    Today { current: (), due: [(); 0], recall: [(); 0], new: [(); 0] },
    Recall { problem: (), techniques: [(); 0], times: [(); 0] },
    Bare {},
}

impl Empty {
    pub const RESULTS: Empty = Empty::Results { results: [], skipped: [] };
    pub const SUBMIT: Empty = Empty::Submit { results: [], skipped: [], growth: (), own_tests: () };
    pub const STRESS: Empty = Empty::Stress { runs: 0, counterexample: () };
    pub const BENCH: Empty = Empty::Bench { solvers: [] };
    pub const LIST: Empty = Empty::List { problems: [] };
    pub const START: Empty = Empty::Start { problem: (), file: () };
    pub const TODAY: Empty = Empty::Today { current: (), due: [], recall: [], new: [] };
    pub const RECALL: Empty = Empty::Recall { problem: (), techniques: [], times: [] };
    pub const BARE: Empty = Empty::Bare {};
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    #[serde(flatten)]
    empty: Empty,
    errors: [&'a str; 1],
}

pub fn print_error(out: &mut Writer, empty: Empty, error: &str) {
    out.json(&ErrorJson { empty, errors: [error] });
}

#[derive(Serialize)]
pub struct ResultsJson<'a> {
    results: Vec<CaseJson<'a>>,
    errors: &'a [String],
    skipped: &'a [String],
}

#[derive(Serialize)]
pub struct TestJson<'a> {
    #[serde(flatten)]
    pub document: ResultsJson<'a>,
    /// The cases that only ran, since no single answer is known to be right.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unjudged: Vec<&'a str>,
}

#[derive(Serialize)]
pub struct SubmitJson<'a> {
    #[serde(flatten)]
    pub document: ResultsJson<'a>,
    pub growth: Option<Growth>,
    pub own_tests: Option<TestScore>,
}

#[derive(Default, Serialize)]
struct CaseJson<'a> {
    problem: &'a str,
    solver: &'a str,
    case: Option<&'a str>,
    verdict: &'a str,
    input_bytes: usize,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kib: Option<u64>,
    /// The failure as the terminal would explain it, with values as in stored cases.
    message: Option<String>,
}

pub fn results<'a>(results: &'a Results, skipped: &'a [String]) -> ResultsJson<'a> {
    let mut rows = Vec::new();
    for result in &results.solvers {
        let (problem, solver) = (&*result.problem, &*result.solver.name);
        if let Err(error) = &result.solver.program {
            let message = Some(compile_error::explain(solver, error).unstyled());
            let verdict = Verdict::CompileError.code();
            rows.push(CaseJson {
                problem,
                solver,
                verdict,
                memory_kib: Some(0),
                message,
                ..CaseJson::default()
            });
        }
        for (case, outcome) in &result.outcomes {
            let mut message = None;
            if !outcome.passed() {
                let text = failure::explain_for_json(solver, &case.name, outcome, result.limits);
                message = Some(text.unstyled());
            }
            rows.push(CaseJson {
                problem,
                solver,
                case: Some(&case.name),
                verdict: outcome.verdict.code(),
                input_bytes: outcome.input.length,
                cpu_ms: as_ms(outcome.usage.cpu),
                wall_ms: as_ms(outcome.usage.wall),
                memory_kib: outcome.usage.memory_kib,
                message,
            });
        }
    }
    ResultsJson { results: rows, errors: &results.errors, skipped }
}
