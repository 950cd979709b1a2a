//! Ending the design, pausing, and ending an attempt.

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::{Current, Refusal, Session, mock};
use crate::practice::history_file::HistoryFile;
use crate::practice::mock::Scorecard;
use crate::practice::record::{self, Event};

pub struct Dropped {
    pub slug: String,
    pub can_reveal: bool,
    pub next: NextSteps,
}

/// What follows an attempt, solved or not.
pub struct NextSteps {
    /// From the attempts before this one, oldest first.
    pub earlier_notes: Vec<String>,
    pub review: Option<Date>,
    /// After trouble: unseen problems with the same technique, easiest first.
    pub more_like: Vec<String>,
    /// If a mock ended with the attempt.
    pub scorecard: Option<Scorecard>,
    /// Another problem, whose attempt has not ended.
    pub still_open: Option<String>,
}

impl Session<'_> {
    /// Gives the attempt as it was before: with an implementation time if its design had ended.
    pub fn code(&mut self) -> Result<Current> {
        let (mut file, current) = self.lock_open_attempt()?;
        file.append(current.record(Event::Code))?;
        Ok(current)
    }

    pub fn pause(&mut self) -> Result<Current> {
        let (mut file, current) = self.lock_open_attempt()?;
        ensure!(!file.history.is_in_mock(&current.slug, record::now()), Refusal::PauseInMock);
        file.append(current.record(Event::Pause))?;
        Ok(current)
    }

    /// Starts a paused clock.
    pub fn resume(&mut self) -> Result<()> {
        let (mut file, current) = self.lock_open_attempt()?;
        let name = Some(current.attempt.file.clone());
        file.append(current.record(Event::Resume { file: name }))
    }

    pub fn give_up(&mut self) -> Result<Dropped> {
        let (mut file, current) = self.lock_open_attempt()?;
        file.append(current.record(Event::Drop))?;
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
            scorecard: mock::end_if_over(file)?,
            still_open: file.history.first_open_problem(),
        })
    }
}
