//! Looking back: an attempt's write-up, and the candidate's notes.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Refusal, Session, Warning};
use crate::catalogue::settings::Settings;
use crate::language::Language;
use crate::practice::attempt::Attempt;
use crate::practice::history::History;
use crate::practice::record;
use crate::support::files;
use crate::support::text::encoding::clean;

pub struct Writeup {
    pub slug: String,
    /// The defaults if the problem is gone. The topics and `like` are left out until it has been solved.
    pub settings: Settings,
    pub attempt: Attempt,
    pub language: Option<Language>,
    /// None if its file is gone.
    pub code: Option<String>,
    /// Of every attempt at the problem.
    pub notes: Vec<Note>,
}

pub struct Note {
    pub slug: String,
    pub attempt: u32,
    pub text: String,
}

impl Session<'_> {
    /// Of the last attempt at a problem, by default the current one.
    pub fn writeup(&mut self, slug: Option<&str>) -> Result<Writeup> {
        let history = self.history()?;
        let slug = self.attempted(&history, slug)?;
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

    /// On one problem, by default the current one. Oldest first.
    pub fn notes(&mut self, slug: Option<&str>) -> Result<Vec<Note>> {
        let history = self.history()?;
        if let Some(slug) = slug
            && self.workspace.mentions(slug)
        {
            return Ok(notes_on(&history, slug));
        }
        Ok(notes_on(&history, &self.attempted(&history, slug)?))
    }

    /// By problem.
    pub fn all_notes(&mut self) -> Result<Vec<Note>> {
        let history = self.history()?;
        Ok(history.problems.keys().flat_map(|slug| notes_on(&history, slug)).collect())
    }

    /// The slug of a problem that has an attempt, by default the current one. It may be gone.
    pub(super) fn attempted(&self, history: &History, slug: Option<&str>) -> Result<String> {
        let slug = slug.or(history.current.as_deref()).ok_or(Refusal::NoAttempt)?;
        if history.latest(slug).is_none() {
            // This knows best what to say of a misspelt slug.
            self.workspace.problem(slug)?;
            bail!("you have made no attempt at {slug}");
        }
        Ok(slug.to_string())
    }

    /// The copy of what was accepted if there is one, and else the attempt's own file.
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
