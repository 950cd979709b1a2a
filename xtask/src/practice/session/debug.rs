//! Running the attempt on the terminal, with no limits.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::test::samples;
use super::{Progress, Refusal, Session};
use crate::calls::notation::{Notation, read_typed_calls};
use crate::calls::wire;
use crate::catalogue::cases::{self, Data};
use crate::catalogue::problem::Problem;
use crate::judge::Rules;
use crate::judge::function::{self, CallEvidence, Listing, Recording};
use crate::judge::programs::Solver;
use crate::language::{Bridge, Program};
use crate::practice::generated_file;
use crate::practice::last_failure::LastFailure;
use crate::practice::record;
use crate::process::Ending;
use crate::support::files;

/// A debug run that is built and has its input written, but has not started.
pub struct DebugRun {
    pub solver: Solver,
    pub case: String,
    pub is_last_failure: bool,
    /// The calls that a function attempt is about to get.
    pub calls: Option<Listing>,
    /// The index of the failing call, if the input's other calls are left out.
    pub only_call: Option<usize>,
    /// The reference's results for the calls, as far as it has any.
    expected: Vec<u8>,
    /// The folder for the run's files, which the debugger command needs afterwards.
    dir: PathBuf,
    rules: Rules,
}

pub struct Debugged {
    pub ending: Ending,
    /// Each call of a function attempt, with what it returned.
    pub calls: Option<Listing>,
    /// The last call in detail, if the run was about a single call.
    pub call: Option<CallEvidence>,
    /// The shell command that repeats the run under a debugger. `None` if the language stops at
    /// breakpoints by itself.
    pub debugger: Option<String>,
}

/// The input to debug, and the index of the call in it that failed.
struct DebugTarget {
    case: String,
    input: DebugInput,
    call: Option<usize>,
}

enum DebugInput {
    Text(Data),
    Call(String),
}

impl Session<'_> {
    /// Prepares a run on `case`. The default is the last failure, or else the first sample.
    pub fn debug(&mut self, case: Option<&str>, progress: &impl Progress) -> Result<DebugRun> {
        let (current, history) = self.record_test()?;
        let problem = self.problem_of(&current)?;
        let path = self.path_of(&current)?;
        let dir = self.folder.dir.join(&problem.slug);
        let last = LastFailure::load(&dir, current.attempt.number);
        let is_last_failure = case.is_none() && last.is_some();
        let target = find_target(&problem, &dir, case, last)?;

        let mut run = DebugRun {
            solver: progress.building(|| self.folder.build(&problem, &path, true))?,
            case: target.case.clone(),
            is_last_failure,
            calls: None,
            only_call: None,
            expected: Vec::new(),
            dir: dir.join("debug"),
            rules: Rules::of(&problem),
        };
        let Ok(program) = &run.solver.program else { return Ok(run) };
        match (program.bridge.clone(), &target.input) {
            (Some(bridge), _) => {
                run.write_calls(&bridge, &target, &program.notation(&bridge.signature))?
            }
            (None, DebugInput::Text(input)) => {
                generated_file::write(&run.dir.join("input"), &run.rules.prepare(input)?.read()?)?
            }
            (None, DebugInput::Call(_)) => return Err(Refusal::NoFunction.into()),
        }
        if history.is_in_mock(&problem.slug, record::now()) {
            run.expected.clear();
        }
        Ok(run)
    }
}

fn find_target(
    problem: &Problem,
    dir: &Path,
    name: Option<&str>,
    last: Option<LastFailure>,
) -> Result<DebugTarget> {
    if let Some(last) = last
        && name.is_none_or(|name| name == last.case)
    {
        let input = match last.own_call {
            Some(text) => DebugInput::Call(text),
            None => DebugInput::Text(Data::File(LastFailure::input_path(dir))),
        };
        return Ok(DebugTarget { case: last.case, input, call: last.call });
    }
    let mut found = samples(problem)?;
    if let Some(name) = name {
        found = cases::all_in(&problem.dir)?;
        cases::filter(&mut [&mut found], name)?;
        let names: Vec<&str> = found.iter().map(|case| case.name.as_str()).collect();
        ensure!(names.len() == 1, "`{name}` fits several cases; name one of {}", names.join(", "));
    }
    let case = found.into_iter().next().context("the problem has no case")?;
    Ok(DebugTarget { case: case.name, input: DebugInput::Text(case.input), call: None })
}

impl DebugRun {
    fn write_calls(
        &mut self,
        bridge: &Bridge,
        target: &DebugTarget,
        notation: &Notation,
    ) -> Result<()> {
        let signature = &bridge.signature;
        let mut bytes = match &target.input {
            DebugInput::Call(text) => {
                wire::write_calls(signature, &read_typed_calls(signature, text)?)
            }
            DebugInput::Text(input) => {
                files::read(&Recording::of(bridge, &*self.rules.prepare(input)?)?.arguments)?
            }
        };
        let all = function::split(&bridge.signature, &bytes)?;
        if let Some(index) = target.call.filter(|&index| index < all.count() && all.count() > 1) {
            let first = if signature.class.is_some() { all.start_of_object(index) } else { index };
            let calls: Result<Vec<_>, _> = (first..=index).map(|index| all.call(index)).collect();
            bytes = wire::write_calls(signature, &calls.ok().context("a call is damaged")?);
            self.only_call = Some(index);
        }
        let path = self.dir.join("arguments");
        files::replace(&path, &bytes)?;
        (_, self.expected) = function::drive(&bridge.program, signature, &path, self.rules.limits)?;
        let arguments = function::split(&bridge.signature, &bytes)?;
        self.calls = Some(Listing::of(notation, &arguments, b"", function::CALLS_LISTED));
        Ok(())
    }

    /// Runs the solver's `program` on the user's terminal, and waits for it to end.
    pub fn run(&self, program: &Program) -> Result<Debugged> {
        let memory_mb = self.rules.limits.memory_mb;
        let Some(bridge) = &program.bridge else {
            let (ending, debugger) =
                program.debug(&[], Some(&self.dir.join("input")), memory_mb)?;
            return Ok(Debugged { ending, calls: None, call: None, debugger });
        };
        let [arguments, results] = ["arguments", "results"].map(|name| self.dir.join(name));
        files::replace(&results, b"")?;
        let paths = [arguments.clone().into(), results.clone().into()];
        let (ending, debugger) = program.debug(&paths, None, memory_mb)?;

        let returned = function::read_results(program, &bridge.signature, &arguments, &results)?;
        let bytes = files::read(&arguments)?;
        let arguments = function::split(&bridge.signature, &bytes)?;
        let (notation, comparison) = (&program.notation(&bridge.signature), self.rules.comparison);
        let mut calls = Listing::of(notation, &arguments, &returned, function::CALLS_LISTED);
        calls.compare(&arguments, &self.expected, &returned, comparison);
        let mut call = None;
        if self.only_call.is_some() || arguments.count() == 1 {
            let expected = arguments.split_results(&self.expected);
            let returned = arguments.split_results(&returned);
            let index = returned.len().min(arguments.count() - 1);
            call = CallEvidence::of(notation, &arguments, index, &expected, &returned, comparison);
        }
        Ok(Debugged { ending, calls: Some(calls), call, debugger })
    }
}
