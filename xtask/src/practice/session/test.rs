//! Running the attempt on the samples, or on the user's own input or call.

use anyhow::{Context, Result, bail};

use super::{CurrentAttempt, Progress, Refusal, Session, Warning};
use crate::calls::Signature;
use crate::calls::notation::read_typed_calls;
use crate::catalogue::cases::{self, Case, Data, Origin};
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::problem::Problem;
use crate::judge::function::Listing;
use crate::judge::programs::Programs;
use crate::judge::suite::{self, SolverResult, Suite};
use crate::judge::{Evidence, Outcome, Verdict};
use crate::practice::last_failure::{LastFailure, Rerun};
use crate::practice::record;
use crate::practice::settings::{ScaledLimit, scaled_rules};
use crate::process::Limits;
use crate::support::files::shown;
use crate::support::parallel;
use crate::support::text::excerpt;

const OWN_CALL: &str = "your call";

/// What to run the attempt on.
pub enum TestInput {
    Samples,
    Input(Data),
    /// Arguments in the notation of calls.
    Call(String),
}

pub struct Tested {
    pub result: SolverResult,
    /// Each call with what it returned, if a function ran on the user's own input or call.
    pub calls: Option<Listing>,
    /// How to repeat the first failure.
    pub again: Option<Rerun>,
    pub scaled_limit: Option<ScaledLimit>,
    /// The problem has a checker, so the reference's result is one of several.
    pub has_checker: bool,
    /// The attempt is open, and has passed the samples.
    pub ready_to_submit: bool,
    pub mock_seconds_left: Option<u64>,
}

impl Session<'_> {
    pub fn test(&mut self, test_input: &TestInput, progress: &impl Progress) -> Result<Tested> {
        let (current, history) = self.record_test()?;
        let problem = self.problem_of(&current)?;
        let path = self.path_of(&current)?;
        let scaled_limit = self.folder.scaled_limit(&problem, &path)?;
        let mut stored = None;
        if let TestInput::Input(input) = test_input {
            stored = stored_case(&problem, input);
        }
        let mut call_as_input = None;
        if let TestInput::Call(text) = test_input
            && problem.is_unwritten()
            && let Some(signature) = Signature::of_notation_problem(&problem)
        {
            let case = stored_call(&problem, &signature, text)?;
            call_as_input = Some(TestInput::Input(case.input.clone()));
            stored = Some(case);
        }
        let needs_reference = matches!(test_input, TestInput::Input(_)) && stored.is_none();
        let wanted = |binary: &Binary| needs_reference && binary.role == Role::Reference;
        let (solver, programs) = progress.building(|| {
            let solver = self.folder.build(&problem, &path, false)?;
            anyhow::Ok((solver, Programs::build(self.workspace, &problem, wanted)?))
        })?;
        let cases = match (stored, test_input) {
            (Some(case), _) => vec![case],
            (None, TestInput::Input(input)) => vec![own_case(&problem.slug, &programs, input)?],
            (None, TestInput::Call(text)) => vec![own_call(text)],
            (None, TestInput::Samples) => samples(&problem)?,
        };

        let rules = scaled_rules(&programs.rules, scaled_limit);
        let suite = Suite { problem: problem.slug.clone(), rules, solvers: vec![solver], cases };
        let (result, calls) =
            run(&suite, call_as_input.as_ref().unwrap_or(test_input), programs.rules.limits)?;
        let again = match test_input {
            TestInput::Call(text) => self.save_failed_call(&current, text, &result),
            _ => self.save_failure(&current, &suite.rules, &result),
        };
        let is_open = current.attempt.is_open();
        Ok(Tested {
            ready_to_submit: matches!(test_input, TestInput::Samples)
                && result.all_passed()
                && is_open,
            mock_seconds_left: history.mock_seconds_left(&current.slug, record::now()),
            has_checker: programs.rules.allows_other_answers(),
            result,
            calls,
            again,
            scaled_limit,
        })
    }

    fn save_failed_call(
        &mut self,
        current: &CurrentAttempt,
        text: &str,
        result: &SolverResult,
    ) -> Option<Rerun> {
        let (_, outcome) = result.outcomes.first().filter(|(_, outcome)| !outcome.passed())?;
        let (dir, number) = (self.folder.dir.join(&current.slug), current.attempt.number);
        if let Err(error) = LastFailure::save_call(&dir, number, OWN_CALL, text, outcome) {
            self.warnings.push(Warning::FailureNotKept(error));
        }
        Some(Rerun::Call(text.trim().replace("\r\n", "\n")))
    }
}

/// Runs a suite that has one solver and, except for the samples, one case.
fn run(
    suite: &Suite,
    test_input: &TestInput,
    reference_limits: Limits,
) -> Result<(SolverResult, Option<Listing>)> {
    let mut result = SolverResult::empty(suite, &suite.solvers[0]);
    let Ok(program) = &result.solver.program else { return Ok((result, None)) };
    let (outcome, calls) = match test_input {
        TestInput::Samples => {
            let timed_out = |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
            return Ok((suite::run_in_order(suite, parallel::cores(), timed_out, || ())?, None));
        }
        TestInput::Input(_) => {
            let execution = suite.rules.execute(program, &suite.cases[0].input)?;
            (suite.rules.assess(&execution, &suite.cases[0].answer)?, execution.listing()?)
        }
        TestInput::Call(text) => {
            let bridge = program.bridge.as_ref().ok_or(Refusal::NoFunction)?;
            let calls =
                read_typed_calls(&bridge.signature, text).context("cannot read the call")?;
            let (mut outcome, listing) =
                suite.rules.compare_calls(program, bridge, &calls, reference_limits)?;
            outcome.input = Evidence::of(text.as_bytes());
            (outcome, Some(listing))
        }
    };
    result.outcomes.push((suite.cases[0].clone(), outcome));
    Ok((result, calls))
}

/// Makes a case of the user's call. Its answer is empty, because the reference is called too.
fn own_call(text: &str) -> Case {
    let (input, answer) = (Data::Bytes(text.into()), Data::Bytes(Vec::new()));
    Case { name: OWN_CALL.to_string(), input, answer, origin: Origin::Own }
}

/// Makes a case of the user's call with a stored case's answer, for a draft that has no reference.
fn stored_call(problem: &Problem, signature: &Signature, text: &str) -> Result<Case> {
    let calls = read_typed_calls(signature, text).context("cannot read the call")?;
    let Some(answer) = signature.stored_answer(problem, &calls) else {
        let slug = &problem.slug;
        bail!(
            "{slug} has no reference yet, and no stored case with this call; store one with \
             `add {slug} --call TEXT --returns TEXT`"
        );
    };
    Ok(Case { answer: Data::Bytes(answer.into_bytes()), ..own_call(text) })
}

/// Returns the samples, or all cases if none is a sample.
pub(super) fn samples(problem: &Problem) -> Result<Vec<Case>> {
    let mut cases = cases::all_in(&problem.dir)?;
    if cases.iter().any(Case::is_sample) {
        cases.retain(Case::is_sample);
    }
    Ok(cases)
}

/// Finds the stored case with this input file. Its answer needs no reference, which a draft lacks.
fn stored_case(problem: &Problem, input: &Data) -> Option<Case> {
    let real_path = |data: &Data| dunce::canonicalize(data.path()?).ok();
    let wanted = real_path(input)?;
    let mut cases = cases::find(&problem.dir).cases.into_iter();
    cases.find(|case| real_path(&case.input).as_ref() == Some(&wanted))
}

/// Makes a case of the user's input. The reference validates the input and gives the answer.
fn own_case(slug: &str, programs: &Programs, input: &Data) -> Result<Case> {
    let execution = programs.rules.execute(programs.reference()?, input)?;
    if let Some(verdict) = execution.failure {
        let name = input.path().map_or("the input".to_string(), shown);
        let stderr = excerpt::stderr_beneath(&execution.run.stderr);
        if execution.was_refused() {
            bail!("{name} does not follow the statement of {slug}{stderr}");
        }
        bail!("the reference has no answer for {name}: {}{stderr}", verdict.phrase());
    }
    let answer = Data::Bytes(execution.run.stdout);
    Ok(Case { name: "your input".to_string(), input: input.clone(), answer, origin: Origin::Own })
}
