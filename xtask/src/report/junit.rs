//! The XML that `--junit` writes: a test suite for each solver.

use std::time::Duration;

use super::failure;
use crate::judge::Verdict;
use crate::judge::suite::{Results, SolverResult};
use crate::support::text::escape::{uncoloured, visible, xml};

struct Test<'a> {
    name: &'a str,
    time: Duration,
    mark: Mark<'a>,
}

enum Mark<'a> {
    Passed,
    Failed(Verdict, String),
    Unjudged(&'a str),
    Skipped,
}

pub fn document(results: &Results, skipped: &[String]) -> String {
    let untimed = |name, mark| Test { name, time: Duration::ZERO, mark };
    let errors = results.errors.iter().map(|error| untimed(error, Mark::Unjudged(error)));
    let drafts = skipped.iter().map(|slug| untimed(slug, Mark::Skipped));

    let mut suites: Vec<(&str, Vec<Test>)> =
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

fn tests(result: &SolverResult) -> Vec<Test<'_>> {
    let solver = &result.solver.name;
    if let Err(error) = &result.solver.program {
        let mark = Mark::Failed(Verdict::CompileError, failure::compile_error(solver, error));
        return vec![Test { name: "build", time: Duration::ZERO, mark }];
    }
    let mut tests = Vec::new();
    for (case, outcome) in &result.outcomes {
        let mut mark = Mark::Passed;
        if !outcome.passed() {
            let text = failure::explain(solver, &case.name, outcome, result.limits);
            mark = Mark::Failed(outcome.verdict, text);
        }
        tests.push(Test { name: &case.name, time: outcome.usage.wall, mark });
    }
    tests
}

fn totals<'a>(tests: impl Iterator<Item = &'a Test<'a>>) -> String {
    let (mut all, mut failures, mut errors, mut skipped, mut time) = (0, 0, 0, 0, 0.0);
    for test in tests {
        all += 1;
        time += test.time.as_secs_f64();
        match test.mark {
            Mark::Passed => {}
            Mark::Failed(..) => failures += 1,
            Mark::Unjudged(_) => errors += 1,
            Mark::Skipped => skipped += 1,
        }
    }
    format!(
        r#"tests="{all}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time:.3}""#
    )
}

/// `suite` is escaped already.
fn element(suite: &str, Test { name, time, mark }: &Test) -> String {
    let headline = |text: &str| xml(text.lines().next().unwrap_or_default());
    let inside = match mark {
        Mark::Passed => String::new(),
        Mark::Failed(verdict, said) => {
            let (code, said) = (verdict.code(), uncoloured(said));
            let (message, text) = (headline(&said), xml(&said));
            format!(r#"<failure type="{code}" message="{message}">{text}</failure>"#)
        }
        Mark::Unjudged(why) => {
            format!(r#"<error message="{}">{}</error>"#, headline(why), xml(why))
        }
        Mark::Skipped => r#"<skipped message="a draft"/>"#.to_string(),
    };
    let (name, time) = (xml(&visible(name)), time.as_secs_f64());
    format!(
        "    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{time:.3}\">{inside}</testcase>\n"
    )
}
