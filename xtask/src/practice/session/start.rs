//! Starting or resuming an attempt.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Refusal, Session, Warning};
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::{Form, solution};
use crate::language::Language;
use crate::practice::attempt::Attempt;
use crate::practice::history::History;
use crate::practice::history_file::{self, HistoryFile};
use crate::practice::lookup::{self, FoundProblem, KnownTitle};
use crate::practice::pick::{Filter, Picker, Reason};
use crate::practice::record::{self, AttemptEvent, HistoryRecord, RecordKind};
use crate::practice::settings::ScaledLimit;
use crate::practice::statement::ExampleCalls;
use crate::practice::today::Today;
use crate::support::files;

/// Which starter the file to edit gets.
#[derive(Clone, Copy)]
pub struct StarterOptions {
    /// The default is the open attempt's language, or else the one in the settings.
    pub language: Option<Language>,
    /// Whether to start from a whole program that reads standard input, in place of the function.
    pub blank: bool,
}

pub struct Started {
    pub problem: Problem,
    pub statement: Statement,
    /// The examples as calls, if the attempt is a function.
    pub calls: Option<ExampleCalls>,
    /// Why a new file reads standard input, if a function was wanted.
    pub no_function: Option<String>,
    pub scaled_limit: Option<ScaledLimit>,
    /// The language that was asked for, if the user has no default language yet.
    pub language_to_store: Option<Language>,
    /// Why this problem was picked, unless the user named it.
    pub reason: Option<Reason>,
    /// The well-known problem that the user named in place of a slug.
    pub known_title: Option<KnownTitle>,
    pub attempt: Attempt,
    pub resumed: bool,
    /// The new file is a copy of the user's code for the previous part.
    pub is_copy: bool,
    pub path: PathBuf,
    pub mock_seconds_left: Option<u64>,
}

struct FileToEdit {
    /// The path, relative to the practice folder.
    name: String,
    is_copy: bool,
    no_function: Option<String>,
}

impl Session<'_> {
    pub fn start(&mut self, slug: &str, starter: StarterOptions) -> Result<Started> {
        let history = || history_file::read(&self.folder.history_path());
        let FoundProblem { problem, known_title } = lookup::find(self.workspace, slug, history)?;
        let mut file = self.lock()?;
        Ok(Started { known_title, ..self.begin(&mut file, problem, starter)? })
    }

    /// Resumes the open attempt, or else starts a mock's next part, or else the day's first task,
    /// or else an extra problem.
    pub fn start_next(&mut self, filter: &Filter, starter: StarterOptions) -> Result<Started> {
        let mut file = self.lock()?;
        if let Some(problem) = self.open_problem(&file.history, filter) {
            return self.begin(&mut file, problem, starter);
        }
        if let Some(mock) = &file.history.mock
            && file.history.is_mock_running(record::now())
            && let Some(slug) = file.history.part_to_start(mock)
        {
            let part = self.workspace.problem(slug)?;
            return self.begin(&mut file, part, starter);
        }
        let catalogue = self.catalogue()?;
        if !catalogue.skipped.is_empty() {
            self.warnings.push(Warning::Drafts(catalogue.skipped));
        }
        filter.check(&catalogue.problems)?;
        let (problem, reason) = self.pick(&catalogue.problems, &file.history, filter)?;
        let mut started = self.begin(&mut file, problem, starter)?;
        if !started.resumed {
            started.reason = Some(reason);
        }
        Ok(started)
    }

    /// Leaves the current attempt open, and moves to a mock's other problem or else to the day's
    /// next task.
    pub fn start_another(&mut self, starter: StarterOptions) -> Result<Started> {
        let mut file = self.lock()?;
        let history = &file.history;
        let current = history.current.clone().ok_or(Refusal::NoAttempt)?;
        if let Some(mock) = &history.mock
            && history.is_in_mock(&current, record::now())
        {
            let other = mock.problems.iter().find(|it| **it != current && history.is_open(it));
            let problem = self.workspace.problem(other.unwrap_or(&current))?;
            return self.begin(&mut file, problem, starter);
        }
        let mut problems = self.catalogue()?.problems;
        problems.retain(|problem| !history.is_open(&problem.slug));
        let (problem, reason) = self.pick(&problems, history, &Filter::ANY)?;
        Ok(Started { reason: Some(reason), ..self.begin(&mut file, problem, starter)? })
    }

    fn pick(
        &self,
        catalogue: &[Problem],
        history: &History,
        filter: &Filter,
    ) -> Result<(Problem, Reason)> {
        let today = record::today();
        let picker = Picker { catalogue, history, filter, today };
        let mut extra = None;
        if filter.topic.is_none() && filter.level.is_none() {
            let plan = self.folder.settings()?.plan()?;
            let work = Today::new(catalogue, history, plan, today, record::now());
            if let Some(task) = work.tasks().first() {
                return Ok((self.workspace.problem(&task.slug)?, task.reason.clone()));
            }
            // Before a date, one more problem is a new one. A short review needs no attempt.
            let is_full = |(problem, _): &(&Problem, Reason)| {
                history.review(&problem.slug).is_some_and(|it| !plan.is_review_short(problem, it))
            };
            let has_unseen = work.pace.is_some_and(|pace| pace.unseen > 0);
            let review = picker.reviews().into_iter().find(is_full).filter(|_| !has_unseen);
            extra = review.or_else(|| picker.new_problems(&[]).into_iter().next());
        }
        let (problem, reason) = extra.or_else(|| picker.next()).ok_or(Refusal::NoProblemFits)?;
        Ok((problem.clone(), reason))
    }

    /// Finds an open problem: the current one, or one of a mock's. It may be a draft, which is in
    /// no catalogue.
    fn open_problem(&self, history: &History, filter: &Filter) -> Option<Problem> {
        let slugs = history.open_problems();
        let mut problems = slugs.iter().filter_map(|slug| self.workspace.problem(slug).ok());
        problems.find(|problem| filter.matches(problem))
    }

    /// Starts an attempt, or resumes the open one.
    pub(super) fn begin(
        &self,
        file: &mut HistoryFile,
        problem: Problem,
        starter: StarterOptions,
    ) -> Result<Started> {
        if file.history.is_locked(&problem) {
            bail!(Refusal::locked(&problem, &file.history));
        }
        let statement = Statement::load(&problem)?;
        let slug = &problem.slug;
        let latest = file.history.latest(slug);
        let open = latest.filter(|attempt| attempt.is_open());
        let resumed = open.is_some();
        // Bad settings must not leave a file behind.
        self.folder.settings()?.scaled_limit(Language::Rust, problem.settings.limits().cpu)?;
        let has_default = !matches!(self.stored_language(), Ok(None));
        let language_to_store = if has_default { None } else { starter.language };
        let before = problem.previous_part().and_then(|slug| file.history.last_solved(slug));
        let earlier_seconds = before.map(Attempt::task_seconds);
        let FileToEdit { name, is_copy, no_function } =
            self.file_to_edit(&problem, open, before, starter)?;
        self.folder.refresh()?;

        let path = self.folder.dir.join(&name);
        let scaled_limit = self.folder.scaled_limit(&problem, &path)?;
        // Listing the examples takes a build, which must be over before the clock starts.
        let calls = ExampleCalls::for_attempt(self.workspace, &problem, &statement, &path)?;
        let last_number = latest.map_or(0, |attempt| attempt.number);
        let (number, event) = if resumed {
            (last_number, AttemptEvent::Resume { file: Some(name) })
        } else {
            (
                last_number.saturating_add(1),
                AttemptEvent::Start { file: Some(name), earlier_seconds },
            )
        };
        file.append(HistoryRecord::now(RecordKind::Attempt {
            problem: slug.clone(),
            number,
            event,
        }))?;
        let attempt = file.history.latest(slug).expect("just recorded").clone();
        let mock_seconds_left = file.history.mock_seconds_left(slug, record::now());
        Ok(Started {
            problem,
            statement,
            calls,
            no_function,
            scaled_limit,
            language_to_store,
            reason: None,
            known_title: None,
            attempt,
            resumed,
            is_copy,
            path,
            mock_seconds_left,
        })
    }

    /// Finds the open attempt's latest file of the wanted language and form, or else creates one.
    /// `before` is the solved attempt at the previous part of a task.
    fn file_to_edit(
        &self,
        problem: &Problem,
        open: Option<&Attempt>,
        before: Option<&Attempt>,
        starter: StarterOptions,
    ) -> Result<FileToEdit> {
        let language = match starter.language.or(open.or(before).and_then(Attempt::language)) {
            Some(language) => language,
            None => self.folder.settings()?.language()?,
        };
        let latest_file = |problem: &Problem, names: Vec<&String>| {
            for name in names.into_iter().rev() {
                if let Some(path) = self.folder.path_of(name)
                    && Language::of(&path) == Some(language)
                    && (!starter.blank || !is_typed(self.workspace, problem, &path)?)
                {
                    return Ok(Some((name.clone(), path)));
                }
            }
            anyhow::Ok(None)
        };
        if let Some(attempt) = open
            && let Some((name, _)) =
                latest_file(problem, attempt.earlier_files.iter().chain([&attempt.file]).collect())?
        {
            return Ok(FileToEdit { name, is_copy: false, no_function: None });
        }
        if let Some((attempt, slug)) = before.zip(problem.previous_part()) {
            let previous = self.workspace.problem(slug)?;
            // The user may have tidied the code since it was accepted, so the file comes first.
            let accepted = attempt.accepted().and_then(|submit| submit.copy.as_ref());
            let names = accepted.into_iter().chain([&attempt.file]);
            if let Some((_, code)) = latest_file(&previous, names.collect())? {
                let name = self.copy_to_part(&code, language, &previous, problem)?;
                return Ok(FileToEdit { name, is_copy: true, no_function: None });
            }
        }
        let new = language.starter(problem, starter.blank)?;
        let name = self.folder.create(
            &problem.slug,
            language,
            self.folder.with_header(language, new.text)?.as_bytes(),
        )?;
        Ok(FileToEdit { name, is_copy: false, no_function: new.no_function })
    }
}

/// Whether the file came from a typed starter. In Rust such a file uses the problem's library, even
/// where it is judged as a whole program.
fn is_typed(workspace: &Workspace, problem: &Problem, path: &Path) -> Result<bool> {
    let library = format!("{}::", problem.package.name.replace('-', "_"));
    let is_rust = Language::of(path) == Some(Language::Rust);
    Ok(solution::intended_form(path, workspace, problem)? == Form::Function
        || is_rust && files::read_text(path)?.contains(&library))
}
