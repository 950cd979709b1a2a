//! What a user does during an attempt that runs no code: the clock, hints, notes and giving up.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::{CurrentAttempt, Refusal, Session};
use crate::catalogue::pages::{NOTES, Page};
use crate::judge::model;
use crate::language::Language;
use crate::practice::history_file::HistoryFile;
use crate::practice::mock::Scorecard;
use crate::practice::record::{self, AttemptEvent};
use crate::support::files;

pub struct Dropped {
    pub slug: String,
    pub can_reveal: bool,
    pub next: NextSteps,
}

/// What to tell the user once an attempt has ended, solved or not.
pub struct NextSteps {
    /// The notes of earlier attempts at the problem, oldest first.
    pub earlier_notes: Vec<String>,
    pub review: Option<Date>,
    /// Unseen problems with the same technique, easiest first. Empty after a clean solve.
    pub more_like: Vec<String>,
    /// The mock's scorecard, if the mock ended with this attempt.
    pub scorecard: Option<Scorecard>,
    /// The slug of the task's next part, or else of another problem whose attempt is still open.
    pub go_on_with: Option<String>,
}

const MAX_NOTE_CHARACTERS: usize = 2000;

pub struct Hints {
    pub all: Vec<String>,
    /// The index of the hint just given. `None` if all had been given before.
    pub new: Option<usize>,
}

pub struct Revealed {
    pub notes: Option<Page>,
    pub reference_path: PathBuf,
    pub reference_code: String,
    /// The language and path of the answer that is not shown.
    pub other_answer: Option<(Language, PathBuf)>,
    pub attempt_is_open: bool,
    /// Unseen problems with the same technique, easiest first.
    pub more_like: Vec<String>,
}

impl Session<'_> {
    /// Ends the design phase. Returns the attempt as it was before, so the caller can tell whether
    /// the design had already ended.
    pub fn code(&mut self) -> Result<CurrentAttempt> {
        let (mut file, current) = self.lock_open_attempt()?;
        file.append(current.record(AttemptEvent::Code))?;
        Ok(current)
    }

    pub fn pause(&mut self) -> Result<CurrentAttempt> {
        let (mut file, current) = self.lock_open_attempt()?;
        ensure!(!file.history.is_in_mock(&current.slug, record::now()), Refusal::PauseInMock);
        file.append(current.record(AttemptEvent::Pause))?;
        Ok(current)
    }

    /// Starts a paused clock.
    pub fn resume(&mut self) -> Result<()> {
        let (mut file, current) = self.lock_open_attempt()?;
        let name = Some(current.attempt.file.clone());
        file.append(current.record(AttemptEvent::Resume { file: name }))
    }

    pub fn give_up(&mut self) -> Result<Dropped> {
        let (mut file, current) = self.lock_open_attempt()?;
        file.append(current.record(AttemptEvent::Drop))?;
        let slug = current.slug;
        let can_reveal =
            self.workspace.mentions(&slug) && !file.history.is_in_mock(&slug, record::now());
        Ok(Dropped { next: self.next_steps(&mut file, &slug)?, slug, can_reveal })
    }

    pub(super) fn next_steps(&self, file: &mut HistoryFile, slug: &str) -> Result<NextSteps> {
        let mut earlier_notes = Vec::new();
        if let [earlier @ .., _] = file.history.attempts(slug) {
            for attempt in earlier {
                earlier_notes.extend_from_slice(&attempt.notes);
            }
        }
        Ok(NextSteps {
            earlier_notes,
            review: file.history.due(slug),
            more_like: self.more_like(&file.history, slug),
            scorecard: self.end_mock_if_over(file)?,
            go_on_with: file.history.first_open_problem(),
        })
    }

    pub fn hint(&mut self) -> Result<Hints> {
        let (mut file, current) = self.lock_open_attempt()?;
        ensure!(!file.history.is_in_mock(&current.slug, record::now()), Refusal::HelpInMock);
        let problem = self.problem_of(&current)?;
        let all = Page::load(&problem.dir, NOTES)?.map(|notes| notes.hints()).unwrap_or_default();
        ensure!(!all.is_empty(), Refusal::NoHints { slug: problem.slug });
        if current.attempt.hints >= all.len() {
            return Ok(Hints { all, new: None });
        }
        file.append(current.record(AttemptEvent::Hint))?;
        Ok(Hints { all, new: Some(current.attempt.hints) })
    }

    pub fn reveal(&mut self) -> Result<Revealed> {
        let (mut file, current) = self.lock_current()?;
        ensure!(!file.history.is_in_mock(&current.slug, record::now()), Refusal::HelpInMock);
        let problem = self.problem_of(&current)?;
        let mut reference_path = problem.reference().source.clone();
        let mut other_answer = None;
        let answer_for = |language| model::for_attempt(self.workspace, &problem, language).next();
        if let Some(answer) = current.attempt.language().and_then(answer_for) {
            other_answer = Some((Language::Rust, reference_path));
            reference_path = answer.path;
        } else if let Some(answer) = answer_for(Language::Python) {
            other_answer = Some((answer.language, answer.path));
        }
        let revealed = Revealed {
            notes: Page::load(&problem.dir, NOTES)?.map(Page::without_empty_headings),
            reference_code: files::read_text(&reference_path)?,
            reference_path,
            other_answer,
            attempt_is_open: current.attempt.is_open(),
            more_like: self.more_like(&file.history, &current.slug),
        };
        file.append(current.record(AttemptEvent::Reveal))?;
        Ok(revealed)
    }

    pub fn note(&mut self, text: &str) -> Result<CurrentAttempt> {
        ensure!(
            (1..=MAX_NOTE_CHARACTERS).contains(&text.trim().chars().count()),
            "a note has 1 to {MAX_NOTE_CHARACTERS} characters"
        );
        let (mut file, current) = self.lock_current()?;
        file.append(current.record(AttemptEvent::Note { text: Some(text.to_string()) }))?;
        Ok(current)
    }
}
