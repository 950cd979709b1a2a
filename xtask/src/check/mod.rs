//! The proof that a problem is sound.

mod folder;
mod programs;
mod starters;

use anyhow::Result;

use crate::build::Compiled;
use crate::cases;
use crate::files;
use crate::judge::Outcome;
use crate::judge::lineup::Lineup;
use crate::package::Role;
use crate::problem::Problem;

pub use starters::build_starters;

pub enum Finding {
    /// Something that would be good to have.
    Note(String),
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
        !matches!(self, Finding::Note(_))
    }
}

/// One problem under examination.
struct Exam<'a> {
    problem: &'a Problem,
    lineup: &'a Lineup,
    jobs: usize,
    findings: Vec<Finding>,
}

pub fn examine(
    problem: &Problem,
    lineup: &Lineup,
    starter: &Compiled,
    jobs: usize,
) -> Result<Vec<Finding>> {
    let mut exam = Exam { problem, lineup, jobs, findings: Vec::new() };
    let found = cases::find(&problem.dir);
    found.errors.iter().for_each(|error| exam.fault(format!("{error:#}")));
    exam.folder(&found.cases)?;
    if problem.settings.draft && files::read_text(&problem.reference().source)?.contains("todo!(") {
        exam.note("its solver is still to be written");
    } else {
        exam.starter(starter, &found.cases)?;
        exam.programs(found.cases)?;
    }
    Ok(exam.findings)
}

impl Exam<'_> {
    fn note(&mut self, text: impl Into<String>) {
        self.findings.push(Finding::Note(text.into()));
    }

    fn fault(&mut self, text: impl Into<String>) {
        self.findings.push(Finding::Fault(text.into()));
    }

    /// Something that is missing. Of a draft or a bare import, little is asked.
    fn lack(&mut self, text: impl Into<String>) {
        let Problem { package, settings, .. } = self.problem;
        let is_bare = package.solvers().count() == 1 && package.binary(&Role::Generator).is_none();
        if is_bare || settings.draft { self.note(text) } else { self.fault(text) }
    }
}
