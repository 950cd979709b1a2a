//! Starting and ending a mock interview.

use anyhow::{Context, Result};

use super::start::{Started, Starter};
use super::{Refusal, Session};
use crate::catalogue::pages::Statement;
use crate::practice::filter::Filter;
use crate::practice::history_file::HistoryFile;
use crate::practice::mock::Scorecard;
use crate::practice::pick::Picker;
use crate::practice::record::{self, Entry, Record};

pub enum MockStatus {
    Started { first: Box<Started>, second: String, minutes: u32 },
    UnderWay(Scorecard),
    Ended(Scorecard),
}

impl Session<'_> {
    /// Starts a mock or, if there is one, says how it stands.
    pub fn mock(&mut self, minutes: u32, filter: &Filter, starter: Starter) -> Result<MockStatus> {
        let mut file = self.lock()?;
        if let Some(scorecard) = end_if_over(&mut file)? {
            return Ok(MockStatus::Ended(scorecard));
        }
        if let Some(mock) = &file.history.mock {
            return Ok(MockStatus::UnderWay(mock.scorecard(&file.history, record::now())));
        }
        let catalogue = self.catalogue()?.problems;
        let picker = Picker {
            catalogue: &catalogue,
            history: &file.history,
            filter,
            today: record::today(),
        };
        let [first, second] = picker.mock().ok_or(Refusal::TooFewForMock)?.map(Clone::clone);
        let problems = vec![first.slug.clone(), second.slug.clone()];
        // An unreadable statement must not leave half a mock in the history.
        Statement::load(&first)?;
        // The one begun last is the one whose clock runs.
        let second = self.begin(&mut file, second, starter)?.problem.slug;
        let first = Box::new(self.begin(&mut file, first, starter)?);
        file.append(Record::now(Entry::Mock { problems, minutes }))?;
        Ok(MockStatus::Started { first, second, minutes })
    }

    pub fn end_mock(&mut self) -> Result<Scorecard> {
        end(&mut self.lock()?)
    }
}

pub(super) fn end_if_over(file: &mut HistoryFile) -> Result<Option<Scorecard>> {
    match &file.history.mock {
        Some(mock) if mock.is_over(&file.history, record::now()) => Ok(Some(end(file)?)),
        _ => Ok(None),
    }
}

fn end(file: &mut HistoryFile) -> Result<Scorecard> {
    let mock = file.history.mock.as_ref().context("no mock is under way")?;
    let mock = mock.clone();
    file.append(Record::now(Entry::MockEnd))?;
    Ok(mock.scorecard(&file.history, record::now()))
}
