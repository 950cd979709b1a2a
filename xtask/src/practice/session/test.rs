//! Running the attempt on the samples and the saved tests, or on the user's own input or call.

use anyhow::{Result, bail};

use super::own_calls::{CallJudge, JudgedCall, Remark};
use super::{CurrentAttempt, Progress, Refusal, Session, Warning};
use crate::calls::Signature;
use crate::catalogue::cases::{self, Case, Data, Origin};
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::problem::Problem;
use crate::judge::function::Listing;
use crate::judge::programs::Programs;
use crate::judge::suite::{self, SolverResult, Suite};
use crate::judge::{Outcome, Rules, Verdict, stuck};
use crate::language::Program;
use crate::practice::last_failure::{LastFailure, Rerun};
use crate::practice::own_tests::{OwnCall, OwnTests};
use crate::practice::record;
use crate::practice::settings::{ScaledLimit, scaled_rules};
use crate::process;
use crate::support::files::shown;
use crate::support::parallel;
use crate::support::text::excerpt;

pub(super) const OWN_CALL: &str = "your call";

/// What to run the attempt on.
#[derive(Clone)]
pub enum TestInput {
    /// The samples, and then the user's saved tests.
    Samples,
    Input(Data),
    /// Arguments in the notation of calls, and the result that the user predicts.
    Call {
        text: String,
        returns: Option<String>,
    },
}

pub struct Tested {
    pub result: SolverResult,
    /// How many of the outcomes, at their end, are those of saved tests.
    pub saved_tests: usize,
    /// What else there is to say of a case, by its name.
    pub remarks: Vec<(String, Remark)>,
    /// Why saved tests could not be run.
    pub errors: Vec<String>,
    /// Each call with what it returned, if a function ran on the user's own input or call.
    pub calls: Option<Listing>,
    /// How to repeat the first failure.
    pub again: Option<Rerun>,
    pub scaled_limit: Option<ScaledLimit>,
    /// The attempt is open, and has passed the samples.
    pub ready_to_submit: bool,
    pub mock_seconds_left: Option<u64>,
}

impl Tested {
    pub fn remark_on(&self, case: &str) -> Option<&Remark> {
        self.remarks.iter().find(|(name, _)| name == case).map(|(_, remark)| remark)
    }
}

/// One run of `test`, with what it has found so far.
struct TestRun<'a> {
    problem: &'a Problem,
    programs: &'a Programs,
    rules: &'a Rules,
    program: &'a Program,
    is_in_mock: bool,
    tested: &'a mut Tested,
    /// The calls that were run.
    own_calls: Vec<OwnCall>,
}

impl Session<'_> {
    pub fn test(&mut self, test_input: &TestInput, progress: &impl Progress) -> Result<Tested> {
        let (current, history) = self.record_test()?;
        let problem = self.problem_of(&current)?;
        let path = self.path_of(&current)?;
        let scaled_limit = self.folder.scaled_limit(&problem, &path)?;
        let stored = stored_case(&problem, test_input)?;
        let needs_reference = matches!(test_input, TestInput::Input(_)) && stored.is_none();
        let wanted = |binary: &Binary| needs_reference && binary.role == Role::Reference;
        let (solver, programs) = progress.building(|| {
            let solver = self.folder.build(&problem, &path, false)?;
            anyhow::Ok((solver, Programs::build(self.workspace, &problem, wanted)?))
        })?;

        let rules = scaled_rules(&programs.rules, scaled_limit);
        let is_samples = matches!(test_input, TestInput::Samples);
        let cases = if is_samples { samples(&problem)? } else { Vec::new() };
        let suite = Suite { problem: problem.slug.clone(), rules, solvers: vec![solver], cases };
        let mut tested = Tested {
            result: suite::run_in_order(&suite, parallel::cores(), timed_out, || ())?,
            saved_tests: 0,
            remarks: Vec::new(),
            errors: Vec::new(),
            calls: None,
            again: None,
            scaled_limit,
            ready_to_submit: false,
            mock_seconds_left: history.mock_seconds_left(&current.slug, record::now()),
        };
        let Ok(program) = &suite.solvers[0].program else { return Ok(tested) };
        let mut run = TestRun {
            problem: &problem,
            programs: &programs,
            rules: &suite.rules,
            program,
            is_in_mock: history.is_in_mock(&current.slug, record::now()),
            tested: &mut tested,
            own_calls: Vec::new(),
        };
        match (stored, test_input) {
            (Some(case), _) => run.stored_input(case)?,
            (None, TestInput::Input(input)) => run.own_input(input)?,
            (None, TestInput::Call { text, returns }) => run.own_call(text, returns.as_deref())?,
            (None, TestInput::Samples) => {
                run.after_samples(&self.folder.own_tests(&problem.slug))?
            }
        }
        let own_calls = run.own_calls;
        tested.again = self.save_first_failure(&current, &suite.rules, &own_calls, &tested.result);
        tested.ready_to_submit = is_samples
            && tested.result.failed() == 0
            && tested.errors.is_empty()
            && current.attempt.is_open();
        Ok(tested)
    }

    fn save_first_failure(
        &mut self,
        current: &CurrentAttempt,
        rules: &Rules,
        own_calls: &[OwnCall],
        result: &SolverResult,
    ) -> Option<Rerun> {
        let (case, outcome) = result.outcomes.iter().find(|(_, outcome)| !outcome.passed())?;
        let Some(call) = own_calls.iter().find(|call| call.name == case.name) else {
            return self.save_failure(current, rules, result);
        };
        let (dir, number) = (self.folder.dir.join(&current.slug), current.attempt.number);
        if let Err(error) = LastFailure::save_call(&dir, number, &call.name, &call.text, outcome) {
            self.warnings.push(Warning::FailureNotKept(error));
        }
        let bridge = result.solver.program.as_ref().ok()?.bridge.as_ref()?;
        Some(Rerun::Call(call.with_prediction(&bridge.signature)))
    }
}

fn timed_out(outcome: &Outcome) -> bool {
    outcome.verdict == Verdict::TimeLimit
}

impl TestRun<'_> {
    fn add(&mut self, case: Case, outcome: Outcome, remark: Option<Remark>) {
        self.tested.remarks.extend(remark.map(|remark| (case.name.clone(), remark)));
        self.tested.result.outcomes.push((case, outcome));
    }

    fn stored_input(&mut self, case: Case) -> Result<()> {
        let execution = self.rules.execute(self.program, &case.input)?;
        let outcome = self.rules.assess(&execution, &case.answer)?;
        self.tested.calls = execution.listing()?;
        self.add(case, outcome, None);
        Ok(())
    }

    fn own_input(&mut self, input: &Data) -> Result<()> {
        let case = own_case(&self.problem.slug, self.programs, input)?;
        if !self.is_in_mock {
            return self.stored_input(case);
        }
        let execution = self.rules.execute(self.program, input)?;
        self.tested.calls = execution.listing()?;
        self.add(case, self.rules.observe(&execution)?, Some(Remark::NoReferenceInMock));
        Ok(())
    }

    fn call_judge(&self) -> Option<CallJudge<'_>> {
        Some(CallJudge {
            rules: self.rules,
            reference_limits: self.programs.rules.limits,
            program: self.program,
            bridge: self.program.bridge.as_ref()?,
            is_in_mock: self.is_in_mock,
            has_reference: !self.problem.is_unwritten(),
        })
    }

    fn own_call(&mut self, text: &str, returns: Option<&str>) -> Result<()> {
        let judge = self.call_judge().ok_or(Refusal::NoFunction)?;
        let call = OwnCall::read(&judge.bridge.signature, OWN_CALL, text, returns)?;
        let judged = judge.typed(&call)?;
        self.tested.calls = Some(judged.listing);
        self.add(case_of(&call), judged.outcome, judged.remark);
        self.own_calls.push(call);
        Ok(())
    }

    /// Finds where a sample that timed out is stuck, or else runs the saved tests.
    fn after_samples(&mut self, own_tests: &OwnTests) -> Result<()> {
        let SolverResult { outcomes, solver, .. } = &self.tested.result;
        let samples = outcomes.len();
        if let Some((case, _)) = outcomes.last().filter(|(_, outcome)| timed_out(outcome)) {
            let line = stuck::line(self.rules, solver, &case.input);
            self.tested.remarks.extend(line.map(|it| (case.name.clone(), Remark::StuckAt(it))));
            return Ok(());
        }
        self.saved_calls(own_tests)?;
        let cases = own_tests.failed_cases();
        let judge = |case: &Case| self.rules.judge(self.program, case);
        let outcomes = parallel::map_until(parallel::cores(), &cases, timed_out, judge)?;
        self.tested.result.outcomes.extend(cases.into_iter().zip(outcomes));
        self.tested.saved_tests = self.tested.result.outcomes.len() - samples;
        Ok(())
    }

    fn saved_calls(&mut self, own_tests: &OwnTests) -> Result<()> {
        let Some(judge) = self.call_judge() else { return Ok(()) };
        let (mut calls, mut errors) = (Vec::new(), Vec::new());
        for line in own_tests.calls(&judge.bridge.signature)? {
            match line {
                Ok(call) => calls.push(call),
                Err(error) => errors.push(format!("{error:#}")),
            }
        }
        let is_stuck =
            |judged: &Result<JudgedCall>| judged.as_ref().is_ok_and(|it| timed_out(&it.outcome));
        let judged =
            parallel::map_until(parallel::cores(), &calls, is_stuck, |it| Ok(judge.saved(it)))?;
        process::ensure_not_cancelled()?;
        for (call, judged) in calls.iter().zip(judged) {
            match judged {
                Ok(judged) => self.add(case_of(call), judged.outcome, judged.remark),
                Err(error) => {
                    errors.push(format!("{}: {error:#}", shown(&own_tests.dir.join(&call.name))))
                }
            }
        }
        (self.own_calls, self.tested.errors) = (calls, errors);
        Ok(())
    }
}

/// Makes a case of the user's call. Its answer is empty, because the reference is called too.
fn case_of(call: &OwnCall) -> Case {
    let (input, answer) = (Data::Bytes(call.text.clone().into()), Data::Bytes(Vec::new()));
    Case { name: call.name.clone(), input, answer, origin: Origin::Own }
}

/// Returns the samples, or all cases if none is a sample.
pub(super) fn samples(problem: &Problem) -> Result<Vec<Case>> {
    let mut cases = cases::all_in(&problem.dir)?;
    if cases.iter().any(Case::is_sample) {
        cases.retain(Case::is_sample);
    }
    Ok(cases)
}

/// Finds the stored case with this input file, or in a draft with this call. Its answer needs no
/// reference, which a draft lacks.
fn stored_case(problem: &Problem, test_input: &TestInput) -> Result<Option<Case>> {
    match test_input {
        TestInput::Input(input) => {
            let real_path = |data: &Data| dunce::canonicalize(data.path()?).ok();
            let Some(wanted) = real_path(input) else { return Ok(None) };
            let mut cases = cases::find(&problem.dir).cases.into_iter();
            Ok(cases.find(|case| real_path(&case.input).as_ref() == Some(&wanted)))
        }
        TestInput::Call { text, returns } if problem.is_unwritten() => {
            let Some(signature) = Signature::of_notation_problem(problem) else { return Ok(None) };
            let call = OwnCall::read(&signature, OWN_CALL, text, returns.as_deref())?;
            if call.predicted.is_some() {
                return Ok(None);
            }
            let Some(answer) = signature.stored_answer(problem, &call.calls) else {
                let slug = &problem.slug;
                bail!(
                    "{slug} has no reference yet, and no stored case with this call; store one with \
                     `add {slug} --call TEXT --returns TEXT`"
                );
            };
            Ok(Some(Case { answer: Data::Bytes(answer.into_bytes()), ..case_of(&call) }))
        }
        _ => Ok(None),
    }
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
