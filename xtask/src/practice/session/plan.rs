//! The day's work, and the settings that shape it.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{Refusal, Session};
use crate::language::Language;
use crate::practice::history::History;
use crate::practice::pasted_list::PastedList;
use crate::practice::pick::{Filter, Picker};
use crate::practice::plan::StudyPlan;
use crate::practice::record::{HistoryRecord, RecordKind};
use crate::practice::today::Today;
use crate::practice::{lessons, lookup, record, settings};
use crate::support::files::{self, shown};

impl Session<'_> {
    pub fn today(&mut self) -> Result<Today> {
        let history = self.history()?;
        let plan = self.folder.settings()?.plan()?;
        let mut problems = self.catalogue()?.problems;
        // The open attempt may be at a draft, which is in no catalogue.
        if let Some(slug) = history.open_problem()
            && !problems.iter().any(|problem| problem.slug == slug)
            && let Ok(draft) = self.workspace.problem(slug)
        {
            problems.push(draft);
        }
        let mut today = Today::new(&problems, &history, plan, record::today(), record::now());
        if !history.is_mock_running(record::now()) {
            let topics = self.workspace.lesson_topics()?;
            today.lessons = lessons::offers(topics, &problems, &history, &today.new);
        }
        Ok(today)
    }

    /// Stores the fields that `change` sets, and keeps the rest of the plan.
    pub fn set_plan(&mut self, change: StudyPlan) -> Result<()> {
        let mut values = Vec::new();
        if let Some(until) = change.until {
            let today = record::today();
            ensure!(until >= today, "{until} is in the past; today is {today}");
            values.push(("until", Some(format!("\"{until}\""))));
        }
        if let Some(minutes) = change.minutes {
            values.push(("minutes", Some(minutes.to_string())));
        }
        if let Some(questions) = change.questions {
            values.push(("questions", Some(questions.to_string())));
        }
        self.store(&values)
    }

    pub fn clear_plan(&mut self) -> Result<()> {
        self.store(&[("until", None), ("minutes", None)])?;
        let history = self.history()?;
        if history.chosen_level.is_some() {
            self.append(RecordKind::Level(None))?;
        }
        if !history.list.is_empty() {
            self.append(RecordKind::List(Vec::new()))?;
        }
        Ok(())
    }

    pub fn set_level(&mut self, level: u8) -> Result<()> {
        self.append(RecordKind::Level(Some(level)))
    }

    /// Reads a list of problems. The plan follows it, unless no line matches.
    pub fn set_list(&mut self, path: &Path) -> Result<PastedList> {
        let (text, history) = (files::read_text(path)?, self.history()?);
        let list = PastedList::read(&shown(path), &text, &self.catalogue()?.problems, &history)?;
        if list.slugs.is_empty() {
            let example = match list.unmatched.first() {
                Some((line, text)) => {
                    format!(":{line}: no problem matches `{text}`, or any other line")
                }
                None => " names no problem".to_string(),
            };
            bail!("{}{example}; put a slug, a well-known title or a URL on each line", shown(path));
        }
        self.append(RecordKind::List(list.slugs.clone()))?;
        Ok(list)
    }

    /// Skips a problem, by default the current one, or takes it back. Returns the slug. An open
    /// attempt is paused, and stays open for a start by name.
    pub fn skip(&mut self, name: Option<&str>, is_skipped: bool) -> Result<String> {
        let history = self.history()?;
        let slug = match name {
            Some(slug) if history.is_skipped(slug) => slug.to_string(),
            Some(name) => lookup::find(self.workspace, name, || self.history())?.problem.slug,
            None if !is_skipped => {
                history.skipped.last().cloned().context("no problem is skipped")?
            }
            None => history.current.clone().ok_or(Refusal::NoAttempt)?,
        };
        let is_in_mock = history.is_in_mock(&slug, record::now());
        ensure!(!(is_skipped && is_in_mock), "{slug} is in the mock; end that first");
        ensure!(is_skipped || history.is_skipped(&slug), "{slug} is not skipped");
        self.append(RecordKind::Skip { problem: slug.clone(), is_skipped })?;
        Ok(slug)
    }

    fn append(&mut self, entry: RecordKind) -> Result<()> {
        self.folder.refresh()?;
        self.lock()?.append(HistoryRecord::now(entry))
    }

    /// Returns the default language, if the user has chosen one.
    pub fn stored_language(&self) -> Result<Option<Language>> {
        self.folder.settings()?.stored_language()
    }

    pub fn set_language(&mut self, language: Language) -> Result<()> {
        self.store(&[("lang", Some(format!("\"{}\"", language.name())))])
    }

    fn store(&self, values: &[(&str, Option<String>)]) -> Result<()> {
        // Refreshing creates the folder and its .gitignore.
        self.folder.refresh()?;
        settings::store(&self.folder.dir, values)
    }

    /// Suggests problems with the same technique, unless the attempt was clean. Suggests none in a
    /// mock, where they would be a hint.
    pub(super) fn more_like(&self, history: &History, slug: &str) -> Vec<String> {
        let is_clean = history.latest(slug).is_some_and(|attempt| attempt.is_clean());
        if is_clean || history.is_in_mock(slug, record::now()) {
            return Vec::new();
        }
        // The attempt's outcome matters more than this advice, so a broken catalogue gives none.
        let Ok(problem) = self.workspace.problem(slug) else { return Vec::new() };
        let Ok(all) = self.workspace.select(&[]) else { return Vec::new() };
        let today = record::today();
        let picker = Picker { catalogue: &all.problems, history, filter: &Filter::ANY, today };
        picker.similar(&problem).iter().map(|problem| problem.slug.clone()).collect()
    }
}
