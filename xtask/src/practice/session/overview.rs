//! Read-only views of practice: the current attempt, its statement, write-ups and notes.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{CurrentAttempt, Progress, Refusal, Session, Warning};
use crate::catalogue::pages::{NOTES, Page, Statement};
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Settings;
use crate::judge::{Form, solution};
use crate::language::Language;
use crate::practice::attempt::{Attempt, AttemptState};
use crate::practice::history::History;
use crate::practice::record;
use crate::practice::settings::ScaledLimit;
use crate::practice::statement::ExampleCalls;
use crate::process;
use crate::support::files;
use crate::support::text::encoding::clean;

#[derive(Default)]
pub struct Overview {
    pub history: History,
    /// The current attempt's problem, unless that cannot be loaded.
    pub problem: Option<Problem>,
    /// The current attempt, with its clock as it was at its last record.
    pub current: Option<CurrentAttempt>,
    /// The current attempt's file, unless that is gone.
    pub path: Option<PathBuf>,
    /// The number of hints that the current problem has.
    pub hints: usize,
    pub asks_questions: bool,
}

/// A statement as one attempt sees it.
pub struct StatementView {
    pub problem: Problem,
    pub statement: Statement,
    pub calls: Option<ExampleCalls>,
    pub scaled_limit: Option<ScaledLimit>,
}

/// The notes and hints that the user has for the current problem.
pub struct HelpSoFar {
    /// The notes of all attempts, oldest first.
    pub notes: Vec<String>,
    /// The hints that the current attempt has taken.
    pub hints: Vec<String>,
}

impl Overview {
    /// Returns the state of the current attempt.
    pub fn state(&self) -> Option<AttemptState> {
        Some(self.current.as_ref()?.attempt.state)
    }

    pub fn is_open(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.attempt.is_open())
    }

    pub fn is_on_whiteboard(&self, moment: i64) -> bool {
        self.current.as_ref().is_some_and(|it| self.history.is_on_whiteboard(&it.slug, moment))
    }

    pub fn is_in_mock(&self, moment: i64) -> bool {
        self.current.as_ref().is_some_and(|it| self.history.is_in_mock(&it.slug, moment))
    }
}

pub struct Writeup {
    pub slug: String,
    /// The problem's settings, or the defaults if it is gone. `topics` and `like` are empty until
    /// it has been solved.
    pub settings: Settings,
    pub attempt: Attempt,
    pub language: Option<Language>,
    /// The attempt's code. `None` if its file is gone.
    pub code: Option<String>,
    /// The notes of every attempt at the problem.
    pub notes: Vec<Note>,
}

pub struct Note {
    pub slug: String,
    pub attempt: u32,
    pub text: String,
}

impl Session<'_> {
    pub fn overview(&mut self) -> Result<Overview> {
        let history = self.history()?;
        let (mut current, mut path, mut hints) = (None, None, 0);
        if let Some(slug) = &history.current
            && let Some(attempt) = history.latest(slug)
        {
            path = self.folder.path_of(&attempt.file);
            if let Ok(Some(notes)) = Page::load(&self.workspace.problem_dir(slug), NOTES) {
                hints = notes.hints().len();
            }
            current = Some(CurrentAttempt { slug: slug.clone(), attempt: attempt.clone() });
        }
        let problem = current.as_ref().and_then(|it| self.workspace.problem(&it.slug).ok());
        let asks_questions = self.folder.settings().is_ok_and(|it| it.asks_questions());
        Ok(Overview { problem, history, current, path, hints, asks_questions })
    }

    /// Loads all the problems, including drafts.
    pub fn all_problems(&self) -> Result<Vec<Problem>> {
        Ok(self.workspace.everything()?.problems)
    }

    pub fn dir(&self) -> &Path {
        &self.folder.dir
    }

    pub fn history_path(&self) -> PathBuf {
        self.folder.history_path()
    }

    /// Loads the statement as the attempt in the file at `path` sees it.
    pub fn reading(&self, slug: &str, path: &Path) -> Result<StatementView> {
        let problem = self.workspace.problem(slug)?;
        let statement = Statement::load(&problem)?;
        let calls = ExampleCalls::for_attempt(self.workspace, &problem, &statement, path)?;
        // A cancelled build would look like a problem with no function.
        process::ensure_not_cancelled()?;
        let scaled_limit = self.folder.scaled_limit(&problem, path)?;
        Ok(StatementView { problem, statement, calls, scaled_limit })
    }

    pub fn help_so_far(&mut self) -> Result<HelpSoFar> {
        let (file, current) = self.lock_current()?;
        let mut notes = Vec::new();
        for attempt in file.history.attempts(&current.slug) {
            notes.extend_from_slice(&attempt.notes);
        }
        let page = Page::load(&self.workspace.problem_dir(&current.slug), NOTES)?;
        let mut hints = page.map(|page| page.hints()).unwrap_or_default();
        hints.truncate(current.attempt.hints);
        Ok(HelpSoFar { notes, hints })
    }

    pub fn current_problem(&mut self) -> Result<Problem> {
        let (_, current) = self.lock_current()?;
        self.problem_of(&current)
    }

    pub fn is_function(&mut self) -> Result<bool> {
        let (_, current) = self.lock_current()?;
        let (problem, path) = (self.problem_of(&current)?, self.path_of(&current)?);
        Ok(solution::intended_form(&path, self.workspace, &problem)? == Form::Function)
    }

    /// Returns the statement's examples as calls, if the current attempt is a function.
    pub fn current_calls(
        &mut self,
        statement: &Statement,
        progress: &impl Progress,
    ) -> Result<Option<ExampleCalls>> {
        let (_, current) = self.lock_current()?;
        let problem = self.problem_of(&current)?;
        let Ok(path) = self.path_of(&current) else { return Ok(None) };
        progress.building(|| ExampleCalls::for_attempt(self.workspace, &problem, statement, &path))
    }

    /// Returns the current problem's folder of cases and its crate.
    pub fn problem_folders(&mut self) -> Result<[PathBuf; 2]> {
        let (_, current) = self.lock_current()?;
        Ok([self.workspace.problem_dir(&current.slug), self.workspace.crate_dir(&current.slug)])
    }

    /// Returns the path of the current attempt's file.
    pub fn attempt_path(&mut self) -> Result<PathBuf> {
        let (_, current) = self.lock_current()?;
        self.path_of(&current)
    }

    /// Returns the whole practice folder, since the user may move to another attempt during a
    /// watch.
    pub fn folder_to_watch(&mut self) -> Result<PathBuf> {
        self.lock_current()?;
        Ok(self.folder.dir.clone())
    }

    /// Gathers the write-up of the last attempt at a problem, by default the current problem.
    pub fn writeup(&mut self, slug: Option<&str>) -> Result<Writeup> {
        let history = self.history()?;
        let slug = self.attempted_slug(&history, slug)?;
        let attempt = history.latest(&slug).ok_or(Refusal::NoAttempt)?.at(record::now());

        let mut settings = Settings::default();
        match Settings::load(&self.workspace.problem_dir(&slug)) {
            Ok(loaded) => settings = loaded,
            Err(error) => self.warnings.push(Warning::BrokenProblem(error)),
        }
        if !history.is_solved(&slug) {
            settings.topics.clear();
            settings.like.clear();
        }
        let (mut language, mut code) = (Language::of(Path::new(&attempt.file)), None);
        if let Some(path) = self.code_of(&attempt) {
            language = Language::of(&path);
            code = Some(String::from_utf8_lossy(&clean(&files::read(&path)?)).into_owned());
        }
        Ok(Writeup { notes: notes_on(&history, &slug), slug, settings, attempt, language, code })
    }

    /// Returns the notes on a problem, oldest first. The default is the current problem.
    pub fn notes(&mut self, slug: Option<&str>) -> Result<Vec<Note>> {
        let history = self.history()?;
        if let Some(slug) = slug
            && self.workspace.mentions(slug)
        {
            return Ok(notes_on(&history, slug));
        }
        Ok(notes_on(&history, &self.attempted_slug(&history, slug)?))
    }

    /// Returns all notes, ordered by problem.
    pub fn all_notes(&mut self) -> Result<Vec<Note>> {
        let history = self.history()?;
        Ok(history.problems.keys().flat_map(|slug| notes_on(&history, slug)).collect())
    }

    /// Returns `slug`, or else the current one, and refuses if it has no attempt. The problem may
    /// be gone.
    pub(super) fn attempted_slug(&self, history: &History, slug: Option<&str>) -> Result<String> {
        let slug = slug.or(history.current.as_deref()).ok_or(Refusal::NoAttempt)?;
        if history.latest(slug).is_none() {
            // For a misspelt slug, the workspace's error suggests the right one.
            self.workspace.problem(slug)?;
            bail!("you have made no attempt at {slug}");
        }
        Ok(slug.to_string())
    }

    /// Returns the path of the accepted code's copy if there is one, or else of the attempt's own
    /// file.
    pub(super) fn code_of(&self, attempt: &Attempt) -> Option<PathBuf> {
        if let Some(accepted) = attempt.accepted()
            && let Some(copy) = &accepted.copy
            && let Some(path) = self.folder.path_of(copy)
        {
            return Some(path);
        }
        self.folder.path_of(&attempt.file)
    }
}

fn notes_on(history: &History, slug: &str) -> Vec<Note> {
    let mut notes = Vec::new();
    for attempt in history.attempts(slug) {
        for text in &attempt.notes {
            notes.push(Note { slug: slug.into(), attempt: attempt.number, text: text.clone() });
        }
    }
    notes
}
