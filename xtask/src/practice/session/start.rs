//! Starting an attempt, or going back to one.

use std::path::PathBuf;

use anyhow::Result;

use super::{Refusal, Session, Warning};
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::language::Language;
use crate::practice::attempt::Attempt;
use crate::practice::filter::Filter;
use crate::practice::history::History;
use crate::practice::history_file::HistoryFile;
use crate::practice::pick::{Picker, Reason};
use crate::practice::record::{self, Entry, Event, Record};
use crate::support::files;

/// What the file to edit is like.
#[derive(Clone, Copy)]
pub struct Starter {
    /// By default that of the open attempt, else the one that the user prefers.
    pub language: Option<Language>,
    /// Bare standard input, in place of the typed function.
    pub blank: bool,
}

pub struct Started {
    pub problem: Problem,
    pub statement: Statement,
    /// Why this problem, if it was picked for the user.
    pub reason: Option<Reason>,
    pub attempt: Attempt,
    pub resumed: bool,
    pub path: PathBuf,
    pub mock_seconds_left: Option<u64>,
}

impl Session<'_> {
    pub fn start(&mut self, slug: &str, starter: Starter) -> Result<Started> {
        let problem = self.workspace.problem(slug)?;
        let mut file = self.lock()?;
        self.begin(&mut file, problem, starter)
    }

    /// Takes the open attempt, else a review that is due, else a new problem.
    pub fn start_next(&mut self, filter: &Filter, starter: Starter) -> Result<Started> {
        let mut file = self.lock()?;
        if let Some(problem) = self.open_problem(&file.history, filter) {
            return self.begin(&mut file, problem, starter);
        }
        let catalogue = self.catalogue()?;
        if !catalogue.skipped.is_empty() {
            self.warnings.push(Warning::Drafts(catalogue.skipped));
        }
        filter.check(&catalogue.problems)?;
        let picker = Picker { catalogue: &catalogue.problems, history: &file.history, filter };
        let (problem, reason) = picker.next(record::today()).ok_or(Refusal::NoProblemFits)?;
        let problem = problem.clone();
        let mut started = self.begin(&mut file, problem, starter)?;
        if !started.resumed {
            started.reason = Some(reason);
        }
        Ok(started)
    }

    /// The current problem or one of a mock's. It may be a draft, which is in no catalogue.
    fn open_problem(&self, history: &History, filter: &Filter) -> Option<Problem> {
        let mut slugs = vec![history.current.as_ref()?];
        if let Some(mock) = &history.mock {
            slugs.extend(&mock.problems);
        }
        slugs.retain(|slug| history.is_open(slug));
        let mut problems = slugs.iter().filter_map(|slug| self.workspace.problem(slug).ok());
        problems.find(|problem| filter.admits(problem))
    }

    /// Starts an attempt, or resumes the open one.
    pub(super) fn begin(
        &self,
        file: &mut HistoryFile,
        problem: Problem,
        starter: Starter,
    ) -> Result<Started> {
        let statement = Statement::load(&problem)?;
        let slug = &problem.slug;
        let latest = file.history.latest(slug);
        let open = latest.filter(|attempt| attempt.is_open());
        let resumed = open.is_some();
        let name = self.file_to_edit(&problem, open, starter)?;
        self.folder.refresh()?;

        let path = self.folder.dir.join(&name);
        let last_number = latest.map_or(0, |attempt| attempt.number);
        let (number, event) = if resumed {
            (last_number, Event::Resume { file: Some(name) })
        } else {
            (last_number.saturating_add(1), Event::Start { file: Some(name) })
        };
        file.append(Record::now(Entry::Attempt { problem: slug.clone(), number, event }))?;
        let attempt = file.history.latest(slug).expect("just recorded").clone();
        let mock_seconds_left = file.history.mock_seconds_left(slug, record::now());
        Ok(Started { problem, statement, reason: None, attempt, resumed, path, mock_seconds_left })
    }

    /// The open attempt's file if it is of the kind asked for, else a new one.
    fn file_to_edit(
        &self,
        problem: &Problem,
        open: Option<&Attempt>,
        starter: Starter,
    ) -> Result<String> {
        let mut language = starter.language;
        if let Some(attempt) = open
            && let Some(path) = self.folder.path_of(&attempt.file)
            && let Some(in_use) = Language::of(&path)
            && language.is_none_or(|language| language == in_use)
        {
            // A typed starter leans on the problem's library.
            let library = format!("{}::", problem.package.name.replace('-', "_"));
            if !starter.blank || !files::read_text(&path)?.contains(&library) {
                return Ok(attempt.file.clone());
            }
            language = Some(in_use);
        }
        let language = match language {
            Some(language) => language,
            None => self.folder.preferred_language()?,
        };
        self.folder.create(&problem.slug, language, &language.starter(problem, starter.blank)?.text)
    }
}
