//! Looking at how things stand. Nothing here adds to the history.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Current, Session};
use crate::catalogue::pages::{NOTES, Page, Statement};
use crate::catalogue::problem::Problem;
use crate::practice::attempt::State;
use crate::practice::history::History;
use crate::practice::settings::FairTime;
use crate::practice::statement::AsCalls;
use crate::process;

#[derive(Default)]
pub struct Overview {
    pub history: History,
    /// Drafts too.
    pub problems: Vec<Problem>,
    /// Its clock stands at its last record.
    pub current: Option<Current>,
    /// The current attempt's file, unless that is gone.
    pub path: Option<PathBuf>,
}

/// A statement as one attempt sees it.
pub struct Reading {
    pub problem: Problem,
    pub statement: Statement,
    pub calls: Option<AsCalls>,
    pub fair_time: Option<FairTime>,
}

/// For the current problem.
pub struct HelpSoFar {
    /// From all its attempts, oldest first.
    pub notes: Vec<String>,
    /// Those that this attempt has taken.
    pub hints: Vec<String>,
}

impl Overview {
    pub fn problem(&self, slug: &str) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.slug == slug)
    }

    /// That of the current attempt.
    pub fn state(&self) -> Option<State> {
        Some(self.current.as_ref()?.attempt.state)
    }

    pub fn is_open(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.attempt.is_open())
    }

    pub fn is_in_mock(&self, moment: i64) -> bool {
        self.current.as_ref().is_some_and(|it| self.history.is_in_mock(&it.slug, moment))
    }
}

impl Session<'_> {
    pub fn overview(&mut self) -> Result<Overview> {
        let history = self.history()?;
        let (mut current, mut path) = (None, None);
        if let Some(slug) = &history.current
            && let Some(attempt) = history.latest(slug)
        {
            path = self.folder.path_of(&attempt.file);
            current = Some(Current { slug: slug.clone(), attempt: attempt.clone() });
        }
        Ok(Overview { problems: self.workspace.everything()?.problems, history, current, path })
    }

    pub fn dir(&self) -> &Path {
        &self.folder.dir
    }

    pub fn history_path(&self) -> PathBuf {
        self.folder.history_path()
    }

    /// For the attempt in the file at `path`.
    pub fn reading(&self, slug: &str, path: &Path) -> Result<Reading> {
        let problem = self.workspace.problem(slug)?;
        let statement = Statement::load(&problem)?;
        let calls = AsCalls::for_attempt(self.workspace, &problem, &statement, path)?;
        // A cancelled build would pass for a problem with no function.
        process::ensure_not_cancelled()?;
        let fair_time = self.folder.fair_time(&problem, path)?;
        Ok(Reading { problem, statement, calls, fair_time })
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
}
