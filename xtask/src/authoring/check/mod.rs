//! Checks that a problem is sound.

mod folder;
mod function;
mod languages;
mod mistakes;
mod model;
mod programs;
mod round_trip;
mod scratch;
mod starters;

use anyhow::Result;

use crate::catalogue::cases;
use crate::catalogue::package::Role;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::Outcome;
use crate::judge::programs::Programs;

pub use languages::Languages;
use round_trip::SampleValues;
use starters::RustStarter;

pub enum Finding {
    /// Something that would be good to have.
    Note(String),
    /// A check that this machine cannot run.
    Skipped(String),
    Fault(String),
    /// A fault that is a solver's failure on an input.
    Failure {
        solver: String,
        place: String,
        outcome: Box<Outcome>,
    },
}

impl Finding {
    pub fn is_fault(&self) -> bool {
        !matches!(self, Finding::Note(_) | Finding::Skipped(_))
    }
}

pub struct Checked {
    pub findings: Vec<Finding>,
    /// The input of [`Languages::round_trips`].
    sample_values: SampleValues,
}

/// The check of one problem, with what it has found so far.
struct Check<'a> {
    problem: &'a Problem,
    programs: &'a Programs,
    jobs: usize,
    /// Set if the problem has to work as a function in every language.
    languages: Option<&'a Languages<'a>>,
    findings: Vec<Finding>,
    sample_values: SampleValues,
}

pub fn run(
    workspace: &Workspace,
    problem: &Problem,
    programs: &Programs,
    languages: Option<&Languages>,
    jobs: usize,
) -> Result<Checked> {
    let (findings, sample_values) = (Vec::new(), SampleValues::default());
    let mut check = Check { problem, programs, jobs, languages, findings, sample_values };
    let found = cases::find(&problem.dir);
    for error in &found.errors {
        check.fault(format!("{error:#}"));
    }
    check.folder(&found.cases)?;
    if problem.is_unwritten() {
        check.note("its solver is still to be written");
    } else {
        let starter = RustStarter::build(workspace, problem)?;
        check.rust_starter(&starter, &found.cases);
        let generated = check.programs(found.cases.clone())?;
        // A fault that was found already would only be found again.
        if !check.has_faults() {
            check.mistakes(workspace, &found.cases)?;
            let cases = [found.cases, generated].concat();
            check.function(&starter.bridge, &cases)?;
            check.model_answers(workspace, &cases)?;
        }
    }
    Ok(Checked { findings: check.findings, sample_values: check.sample_values })
}

impl Check<'_> {
    fn has_faults(&self) -> bool {
        self.findings.iter().any(Finding::is_fault)
    }

    fn note(&mut self, text: impl Into<String>) {
        self.findings.push(Finding::Note(text.into()));
    }

    fn fault(&mut self, text: impl Into<String>) {
        self.findings.push(Finding::Fault(text.into()));
    }

    fn failure(&mut self, solver: &str, place: impl ToString, outcome: Outcome) {
        let (solver, place, outcome) = (solver.to_string(), place.to_string(), Box::new(outcome));
        self.findings.push(Finding::Failure { solver, place, outcome });
    }

    /// Reports something that affects only function attempts: a fault with `--languages`, and
    /// otherwise a note.
    fn function_fault(&mut self, text: String) {
        if self.languages.is_some() { self.fault(text) } else { self.note(text) }
    }

    /// Reports something missing: a note for a draft or a bare import, and otherwise a fault.
    fn missing(&mut self, text: impl Into<String>) {
        let Problem { package, settings, .. } = self.problem;
        let is_bare = package.solvers().count() == 1 && package.binary(&Role::Generator).is_none();
        if is_bare || settings.draft { self.note(text) } else { self.fault(text) }
    }
}
