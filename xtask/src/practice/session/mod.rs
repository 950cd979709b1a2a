//! All that a candidate can ask for. Each method changes the history and returns what happened.
//!
//! Nothing here prints, or knows how a command is spelt.

pub mod clock;
pub mod debug;
pub mod help;
pub mod keep;
pub mod mock;
pub mod overview;
mod plan;
pub mod refusal;
mod show;
pub mod start;
pub mod submit;
pub mod test;
pub mod writeup;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::attempt::Attempt;
use super::folder::PracticeFolder;
use super::history::History;
use super::history_file::{self, HistoryFile};
use super::last_failure::{Again, LastFailure};
use super::record::{self, Entry, Event, Record};
use super::stats::Stats;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::{Selection, Workspace};
use crate::judge::Rules;
use crate::judge::suite::SolverResult;
use refusal::Refusal;

pub struct Session<'a> {
    workspace: &'a Workspace,
    folder: PracticeFolder<'a>,
    warnings: Vec<Warning>,
}

/// Something that a method passed over.
pub enum Warning {
    DamagedLines {
        path: PathBuf,
        lines: Vec<usize>,
    },
    BrokenProblem(anyhow::Error),
    Drafts(Vec<String>),
    FailureNotKept(anyhow::Error),
    CodeNotKept(anyhow::Error),
    /// `git clean -x` would delete the practice folder.
    NotProtected(anyhow::Error),
}

/// The caller's way to show that slow work goes on. Each method does `work`, and gives its result.
pub trait Progress {
    fn building<T>(&self, work: impl FnOnce() -> T) -> T;
    /// `work` calls the function that it is given once for each case.
    fn judging<T>(&self, cases: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T;
}

/// The attempt last started or resumed, as it stood when the method was called.
pub struct Current {
    pub slug: String,
    pub attempt: Attempt,
}

impl Current {
    fn entry(&self, event: Event) -> Entry {
        Entry::Attempt { problem: self.slug.clone(), number: self.attempt.number, event }
    }

    fn record(&self, event: Event) -> Record {
        Record::now(self.entry(event))
    }
}

impl<'a> Session<'a> {
    pub fn open(workspace: &'a Workspace) -> Result<Self> {
        let folder = PracticeFolder::of_user(workspace)?;
        let mut warnings = Vec::new();
        if let Err(error) = folder.protect() {
            warnings.push(Warning::NotProtected(error));
        }
        Ok(Session { workspace, folder, warnings })
    }

    /// Those since the last call. They are kept apart from a result, as they may explain an error.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    pub fn history(&mut self) -> Result<History> {
        let history = history_file::read(&self.folder.history_path())?;
        self.warn_of_damage(&history);
        Ok(history)
    }

    pub fn stats(&mut self) -> Result<Stats> {
        let history = self.history()?;
        Ok(Stats::new(&self.catalogue()?.problems, &history, record::today()))
    }

    fn lock(&mut self) -> Result<HistoryFile> {
        let file = HistoryFile::lock(&self.folder.history_path())?;
        self.warn_of_damage(&file.history);
        Ok(file)
    }

    fn warn_of_damage(&mut self, history: &History) {
        if !history.damaged_lines.is_empty() {
            let (path, lines) = (self.folder.history_path(), history.damaged_lines.clone());
            self.warnings.push(Warning::DamagedLines { path, lines });
        }
    }

    /// The problems that are fit to practise, and the drafts.
    fn catalogue(&mut self) -> Result<Selection> {
        let mut selection = self.workspace.select(&[])?;
        for error in selection.errors.drain(..) {
            self.warnings.push(Warning::BrokenProblem(error));
        }
        Ok(selection)
    }

    fn lock_current(&mut self) -> Result<(HistoryFile, Current)> {
        ensure!(self.folder.history_path().exists(), Refusal::NoAttempt);
        let file = self.lock()?;
        let slug = file.history.current.clone().ok_or(Refusal::NoAttempt)?;
        let attempt = file.history.latest(&slug).ok_or(Refusal::NoAttempt)?.at(record::now());
        Ok((file, Current { slug, attempt }))
    }

    /// For what makes no sense once the attempt has ended.
    fn lock_open_attempt(&mut self) -> Result<(HistoryFile, Current)> {
        let (file, current) = self.lock_current()?;
        if !current.attempt.is_open() {
            let (slug, state) = (current.slug, current.attempt.state);
            bail!(Refusal::Ended { slug, state, still_open: file.history.first_open_problem() });
        }
        Ok((file, current))
    }

    /// Notes that the candidate is at work, and lets go of the history for the run.
    fn record_test(&mut self) -> Result<(Current, History)> {
        let (mut file, current) = self.lock_current()?;
        if current.attempt.is_open() {
            file.append(current.record(Event::Test))?;
        }
        Ok((current, file.unlock()))
    }

    /// Keeps the first failure, if there is one, for `debug`. The verdict stands even if it cannot.
    fn keep_failure(
        &mut self,
        current: &Current,
        rules: &Rules,
        result: &SolverResult,
    ) -> Option<Again> {
        let program = result.solver.program.as_ref().ok()?;
        let failure = result.outcomes.iter().find(|(_, outcome)| !outcome.passed())?;
        let dir = self.folder.dir.join(&current.slug);
        match LastFailure::keep_case(&dir, current.attempt.number, rules, program, failure) {
            Ok(again) => Some(again),
            Err(error) => {
                self.warnings.push(Warning::FailureNotKept(error));
                Some(Again::Input(failure.0.input.path()?.to_path_buf()))
            }
        }
    }

    fn problem_of(&self, Current { slug, .. }: &Current) -> Result<Problem> {
        ensure!(self.workspace.mentions(slug), Refusal::ProblemGone { slug: slug.clone() });
        self.workspace.problem(slug)
    }

    fn path_of(&self, Current { slug, attempt }: &Current) -> Result<PathBuf> {
        if let Some(path) = self.folder.path_of(&attempt.file) {
            return Ok(path);
        }
        let language_to_pass = if attempt.is_open() { None } else { attempt.language() };
        bail!(Refusal::FileGone {
            slug: slug.clone(),
            file: attempt.file.clone(),
            language_to_pass
        })
    }
}
