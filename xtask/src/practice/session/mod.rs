//! Everything that a user can ask for in practice. Each method returns what happened, and most add
//! to the history.
//!
//! Nothing here prints, or knows the names of commands and keys.

pub mod actions;
pub mod debug;
pub mod keep;
pub mod learn;
pub mod mock;
pub mod overview;
pub mod own_calls;
pub mod own_tests;
pub mod parts;
mod plan;
pub mod questions;
pub mod refusal;
pub mod start;
pub mod submit;
pub mod test;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::attempt::Attempt;
use super::folder::PracticeFolder;
use super::history::History;
use super::history_file::{self, HistoryFile};
use super::last_failure::{LastFailure, Rerun};
use super::record::{self, AttemptEvent, HistoryRecord, RecordKind};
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

/// An error that did not stop a method.
pub enum Warning {
    DamagedLines {
        path: PathBuf,
        lines: Vec<usize>,
    },
    BrokenProblem(anyhow::Error),
    Drafts(Vec<String>),
    FailureNotKept(anyhow::Error),
    CodeNotKept(anyhow::Error),
    NotScored(anyhow::Error),
    /// `git clean -x` would delete the practice folder.
    NotProtected(anyhow::Error),
}

/// Lets the caller show progress during slow work. Each method runs `work` and returns its result.
pub trait Progress {
    fn building<T>(&self, work: impl FnOnce() -> T) -> T;
    /// `work` calls the function that it is given once for each case.
    fn judging<T>(&self, cases: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T;
}

/// The attempt last started or resumed, as it stood when the method was called.
pub struct CurrentAttempt {
    pub slug: String,
    pub attempt: Attempt,
}

impl CurrentAttempt {
    fn entry(&self, event: AttemptEvent) -> RecordKind {
        RecordKind::Attempt { problem: self.slug.clone(), number: self.attempt.number, event }
    }

    fn record(&self, event: AttemptEvent) -> HistoryRecord {
        HistoryRecord::now(self.entry(event))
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

    /// Returns the warnings since the last call. They are not part of a method's result, because
    /// they may explain its error.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    pub fn history(&mut self) -> Result<History> {
        let history = history_file::read(&self.folder.history_path())?;
        self.warn_of_damaged_lines(&history);
        Ok(history)
    }

    pub fn stats(&mut self) -> Result<Stats> {
        let history = self.history()?;
        Ok(Stats::new(&self.catalogue()?.problems, &history, record::today()))
    }

    fn lock(&mut self) -> Result<HistoryFile> {
        let file = HistoryFile::lock(&self.folder.history_path())?;
        self.warn_of_damaged_lines(&file.history);
        Ok(file)
    }

    fn warn_of_damaged_lines(&mut self, history: &History) {
        if !history.damaged_lines.is_empty() {
            let (path, lines) = (self.folder.history_path(), history.damaged_lines.clone());
            self.warnings.push(Warning::DamagedLines { path, lines });
        }
    }

    /// Loads the problems that can be practised and the slugs of the drafts. A broken problem
    /// becomes a warning.
    fn catalogue(&mut self) -> Result<Selection> {
        let mut selection = self.workspace.select(&[])?;
        for error in selection.errors.drain(..) {
            self.warnings.push(Warning::BrokenProblem(error));
        }
        Ok(selection)
    }

    fn lock_current(&mut self) -> Result<(HistoryFile, CurrentAttempt)> {
        ensure!(self.folder.history_path().exists(), Refusal::NoAttempt);
        let file = self.lock()?;
        let slug = file.history.current.clone().ok_or(Refusal::NoAttempt)?;
        let attempt = file.history.latest(&slug).ok_or(Refusal::NoAttempt)?.at(record::now());
        Ok((file, CurrentAttempt { slug, attempt }))
    }

    /// Locks the history, and refuses if the current attempt has ended.
    fn lock_open_attempt(&mut self) -> Result<(HistoryFile, CurrentAttempt)> {
        let (file, current) = self.lock_current()?;
        if !current.attempt.is_open() {
            let (slug, state) = (current.slug, current.attempt.state);
            bail!(Refusal::Ended { slug, state, still_open: file.history.first_open_problem() });
        }
        Ok((file, current))
    }

    /// Records that the user is at work, and unlocks the history for the run that follows.
    fn record_test(&mut self) -> Result<(CurrentAttempt, History)> {
        let (mut file, current) = self.lock_current()?;
        ensure!(!file.history.is_on_whiteboard(&current.slug, record::now()), Refusal::NoRun);
        if current.attempt.is_open() {
            file.append(current.record(AttemptEvent::Test))?;
        }
        Ok((current, file.unlock()))
    }

    /// Saves the first failure, if any, for `debug`. An error in saving is only a warning.
    fn save_failure(
        &mut self,
        current: &CurrentAttempt,
        rules: &Rules,
        result: &SolverResult,
    ) -> Option<Rerun> {
        let program = result.solver.program.as_ref().ok()?;
        let failure = result.outcomes.iter().find(|(_, outcome)| !outcome.passed())?;
        let dir = self.folder.dir.join(&current.slug);
        match LastFailure::save_case(&dir, current.attempt.number, rules, program, failure) {
            Ok(again) => Some(again),
            Err(error) => {
                self.warnings.push(Warning::FailureNotKept(error));
                Some(Rerun::Input(failure.0.input.path()?.to_path_buf()))
            }
        }
    }

    fn problem_of(&self, CurrentAttempt { slug, .. }: &CurrentAttempt) -> Result<Problem> {
        ensure!(self.workspace.mentions(slug), Refusal::ProblemGone { slug: slug.clone() });
        self.workspace.problem(slug)
    }

    fn path_of(&self, CurrentAttempt { slug, attempt }: &CurrentAttempt) -> Result<PathBuf> {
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
