//! Hints, the solution, and the candidate's own notes.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{Current, Refusal, Session};
use crate::catalogue::pages::{NOTES, Page};
use crate::judge::model;
use crate::language::Language;
use crate::practice::record::{self, Event};
use crate::support::files;

const MAX_NOTE_CHARACTERS: usize = 2000;

pub struct Hints {
    pub all: Vec<String>,
    /// The index of the one just given. None if all had been given before.
    pub new: Option<usize>,
}

pub struct Revealed {
    pub notes: Option<Page>,
    pub reference_path: PathBuf,
    pub reference_code: String,
    /// Where the answer in the language that is not shown lies.
    pub other_answer: Option<(Language, PathBuf)>,
    pub attempt_is_open: bool,
    /// Unseen problems with the same technique, easiest first.
    pub more_like: Vec<String>,
}

impl Session<'_> {
    pub fn hint(&mut self) -> Result<Hints> {
        let (mut file, current) = self.lock_open_attempt()?;
        ensure!(!file.history.is_in_mock(&current.slug, record::now()), Refusal::HelpInMock);
        let problem = self.problem_of(&current)?;
        let all = Page::load(&problem.dir, NOTES)?.map(|notes| notes.hints()).unwrap_or_default();
        ensure!(!all.is_empty(), Refusal::NoHints { slug: problem.slug });
        if current.attempt.hints >= all.len() {
            return Ok(Hints { all, new: None });
        }
        file.append(current.record(Event::Hint))?;
        Ok(Hints { all, new: Some(current.attempt.hints) })
    }

    pub fn reveal(&mut self) -> Result<Revealed> {
        let (mut file, current) = self.lock_current()?;
        ensure!(!file.history.is_in_mock(&current.slug, record::now()), Refusal::HelpInMock);
        let problem = self.problem_of(&current)?;
        let mut reference_path = problem.reference().source.clone();
        let mut other_answer = None;
        if let Ok(Some(_)) = model::read(self.workspace, &problem) {
            if Language::of(Path::new(&current.attempt.file)) == Some(Language::Python) {
                other_answer = Some((Language::Rust, reference_path));
                reference_path = model::path(&problem);
            } else {
                other_answer = Some((Language::Python, model::path(&problem)));
            }
        }
        let revealed = Revealed {
            notes: Page::load(&problem.dir, NOTES)?.map(Page::without_empty_headings),
            reference_code: files::read_text(&reference_path)?,
            reference_path,
            other_answer,
            attempt_is_open: current.attempt.is_open(),
            more_like: self.more_like(&file.history, &current.slug),
        };
        file.append(current.record(Event::Reveal))?;
        Ok(revealed)
    }

    pub fn note(&mut self, text: &str) -> Result<Current> {
        ensure!(
            (1..=MAX_NOTE_CHARACTERS).contains(&text.trim().chars().count()),
            "a note has 1 to {MAX_NOTE_CHARACTERS} characters"
        );
        let (mut file, current) = self.lock_current()?;
        file.append(current.record(Event::Note { text: Some(text.to_string()) }))?;
        Ok(current)
    }
}
