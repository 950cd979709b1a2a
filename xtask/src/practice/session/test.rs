//! Running the samples, or an input of one's own.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Progress, Session};
use crate::catalogue::cases::{self, Case, Data, Origin};
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::problem::Problem;
use crate::judge::programs::Programs;
use crate::judge::suite::{self, SolverResult, Suite};
use crate::judge::{Outcome, Verdict};
use crate::practice::record::{self, Event};
use crate::support::files::shown;
use crate::support::text::excerpt;

pub struct Tested {
    pub result: SolverResult,
    /// The attempt is open, and has passed the samples.
    pub ready_to_submit: bool,
    pub mock_seconds_left: Option<u64>,
}

impl Session<'_> {
    /// With no `input`, it runs the samples.
    pub fn test(&mut self, input: Option<&Data>, progress: &impl Progress) -> Result<Tested> {
        let (mut file, current) = self.lock_current()?;
        if current.attempt.is_open() {
            file.append(current.record(Event::Test))?;
        }
        let history = file.unlock();

        let problem = self.problem_of(&current)?;
        let path = self.path_of(&current)?;
        let stored = input.and_then(|input| stored_case(&problem, input));
        let needs_reference = input.is_some() && stored.is_none();
        let wanted = |binary: &Binary| needs_reference && binary.role == Role::Reference;
        let (solver, programs) = progress.building(|| {
            let solver = self.folder.build(&problem, &path, false)?;
            anyhow::Ok((solver, Programs::build(self.workspace, &problem, wanted)?))
        })?;
        let cases = match (stored, input) {
            (Some(case), _) => vec![case],
            (None, Some(input)) => vec![own_case(&problem.slug, &programs, input)?],
            (None, None) => samples(&problem)?,
        };

        let suite =
            Suite { problem: problem.slug, rules: programs.rules, solvers: vec![solver], cases };
        let timed_out = |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
        let result = suite::run_in_order(&suite, 1, timed_out, || ())?;
        Ok(Tested {
            ready_to_submit: input.is_none() && result.all_passed() && current.attempt.is_open(),
            mock_seconds_left: history.mock_seconds_left(&current.slug, record::now()),
            result,
        })
    }

    /// The folders of the current problem: its cases and settings, and its crate.
    pub fn problem_folders(&mut self) -> Result<[PathBuf; 2]> {
        let (_, current) = self.lock_current()?;
        Ok([self.workspace.problem_dir(&current.slug), self.workspace.crate_dir(&current.slug)])
    }

    /// The file of the current attempt.
    pub fn attempt_path(&mut self) -> Result<PathBuf> {
        let (_, current) = self.lock_current()?;
        self.path_of(&current)
    }

    /// Where saves are to be watched for: all attempts, since the candidate may move to another.
    pub fn folder_to_watch(&mut self) -> Result<PathBuf> {
        self.lock_current()?;
        Ok(self.folder.dir.clone())
    }
}

/// Where a problem marks none as samples, all its cases serve.
fn samples(problem: &Problem) -> Result<Vec<Case>> {
    let mut cases = cases::all_in(&problem.dir)?;
    if cases.iter().any(Case::is_sample) {
        cases.retain(Case::is_sample);
    }
    Ok(cases)
}

/// The problem's own case with this input file. Its answer needs no reference, which a draft lacks.
fn stored_case(problem: &Problem, input: &Data) -> Option<Case> {
    let real_path = |data: &Data| data.path()?.canonicalize().ok();
    let wanted = real_path(input)?;
    let mut cases = cases::find(&problem.dir).cases.into_iter();
    cases.find(|case| real_path(&case.input).as_ref() == Some(&wanted))
}

/// The reference tells whether the input is legal, and what its answer is.
fn own_case(slug: &str, programs: &Programs, input: &Data) -> Result<Case> {
    let execution = programs.rules.execute(programs.reference()?, input)?;
    if let Some(verdict) = execution.fault {
        let name = input.path().map_or("the input".to_string(), shown);
        let said = excerpt::beneath(&excerpt::stderr(&execution.run.stderr));
        if execution.was_refused() {
            bail!("{name} does not follow the statement of {slug}{said}");
        }
        bail!("the reference has no answer for {name}: {}{said}", verdict.phrase());
    }
    let answer = Data::Bytes(execution.run.stdout);
    Ok(Case { name: "your input".to_string(), input: input.clone(), answer, origin: Origin::Own })
}
