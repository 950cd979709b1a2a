//! The XML that `--junit` writes: a test suite for each solver.

use std::time::Duration;

use super::text::Text;
use super::{compile_error, failure};
use crate::judge::Verdict;
use crate::judge::suite::{Results, SolverResult};
use crate::support::text::escape::{visible, xml};

struct JunitTest<'a> {
    name: &'a str,
    time: Duration,
    status: JunitStatus<'a>,
}

enum JunitStatus<'a> {
    Passed,
    Failed(Verdict, Text),
    Unjudged(&'a str),
    Skipped,
}

pub fn document(results: &Results, skipped: &[String]) -> String {
    let untimed = |name, status| JunitTest { name, time: Duration::ZERO, status };
    let errors = results.errors.iter().map(|error| untimed(error, JunitStatus::Unjudged(error)));
    let drafts = skipped.iter().map(|slug| untimed(slug, JunitStatus::Skipped));

    let mut suites: Vec<(&str, Vec<JunitTest>)> =
        results.solvers.iter().map(|result| (&*result.solver.name, tests(result))).collect();
    suites.push(("not judged", errors.chain(drafts).collect()));
    suites.retain(|(_, tests)| !tests.is_empty());

    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    text += &format!("<testsuites {}>\n", totals(suites.iter().flat_map(|(_, tests)| tests)));
    for (name, tests) in &suites {
        let name = xml(&visible(name));
        text += &format!("  <testsuite name=\"{name}\" {}>\n", totals(tests.iter()));
        text.extend(tests.iter().map(|test| element(&name, test)));
        text += "  </testsuite>\n";
    }
    text + "</testsuites>\n"
}

fn tests(result: &SolverResult) -> Vec<JunitTest<'_>> {
    let solver = &result.solver.name;
    if let Err(error) = &result.solver.program {
        let status =
            JunitStatus::Failed(Verdict::CompileError, compile_error::explain(solver, error));
        return vec![JunitTest { name: "build", time: Duration::ZERO, status }];
    }
    let mut tests = Vec::new();
    for (case, outcome) in &result.outcomes {
        let mut status = JunitStatus::Passed;
        if !outcome.passed() {
            let text = failure::explain(solver, &case.name, outcome, result.limits);
            status = JunitStatus::Failed(outcome.verdict, text);
        }
        tests.push(JunitTest { name: &case.name, time: outcome.usage.wall, status });
    }
    tests
}

fn totals<'a>(tests: impl Iterator<Item = &'a JunitTest<'a>>) -> String {
    let (mut all, mut failures, mut errors, mut skipped, mut time) = (0, 0, 0, 0, 0.0);
    for test in tests {
        all += 1;
        time += test.time.as_secs_f64();
        match test.status {
            JunitStatus::Passed => {}
            JunitStatus::Failed(..) => failures += 1,
            JunitStatus::Unjudged(_) => errors += 1,
            JunitStatus::Skipped => skipped += 1,
        }
    }
    format!(
        r#"tests="{all}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time:.3}""#
    )
}

/// Formats one `<testcase>`. The name of the `suite` must already be escaped.
fn element(suite: &str, JunitTest { name, time, status }: &JunitTest) -> String {
    let headline = |text: &str| xml(text.lines().next().unwrap_or_default());
    let inside = match status {
        JunitStatus::Passed => String::new(),
        JunitStatus::Failed(verdict, explanation) => {
            let (code, explanation) = (verdict.code(), explanation.unstyled());
            let (message, text) = (headline(&explanation), xml(&explanation));
            format!(r#"<failure type="{code}" message="{message}">{text}</failure>"#)
        }
        JunitStatus::Unjudged(why) => {
            format!(r#"<error message="{}">{}</error>"#, headline(why), xml(why))
        }
        JunitStatus::Skipped => r#"<skipped message="a draft"/>"#.to_string(),
    };
    let (name, time) = (xml(&visible(name)), time.as_secs_f64());
    format!(
        "    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{time:.3}\">{inside}</testcase>\n"
    )
}
