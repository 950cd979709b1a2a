//! Starting, ending and scoring a mock interview.

use anyhow::{Context, Result, ensure};

use super::start::{Started, StarterOptions};
use super::{Refusal, Session};
use crate::calls::Signature;
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::catalogue::quiz::is_same_cost;
use crate::catalogue::settings::Level;
use crate::practice::history::History;
use crate::practice::history_file::HistoryFile;
use crate::practice::mock::{Marks, Score, Scorecard};
use crate::practice::pick::{Filter, Picker};
use crate::practice::plan::{self, MOCK_MINUTES, TASK_MINUTES};
use crate::practice::record::{self, HistoryRecord, RecordKind};

#[derive(Clone, Default, PartialEq)]
pub enum Subject {
    #[default]
    TwoProblems,
    AnyTask,
    Task(String),
}

#[derive(Clone, Default, PartialEq)]
pub struct MockOptions {
    pub subject: Subject,
    /// The default is [`MOCK_MINUTES`], or the target times if the problems need more.
    pub minutes: Option<u32>,
    pub level: Option<Level>,
    pub no_run: bool,
}

pub enum MockStatus {
    /// A task in parts has no `second`.
    Started {
        first: Box<Started>,
        second: Option<String>,
        minutes: u32,
        targets: u32,
        no_run: bool,
    },
    UnderWay(Scorecard),
    Ended(Scorecard),
}

impl Session<'_> {
    /// Starts a mock. If one has already started, returns its scorecard instead.
    pub fn mock(&mut self, options: MockOptions, starter: StarterOptions) -> Result<MockStatus> {
        let mut file = self.lock()?;
        if let Some(scorecard) = self.end_mock_if_over(&mut file)? {
            return Ok(MockStatus::Ended(scorecard));
        }
        if let Some(mock) = &file.history.mock {
            return Ok(MockStatus::UnderWay(
                self.marked(file.history.scorecard(mock, record::now())),
            ));
        }
        let MockOptions { minutes, level, no_run, subject } = options;
        let catalogue = self.catalogue()?.problems;
        let picker = Picker {
            catalogue: &catalogue,
            history: &file.history,
            filter: &Filter { topic: None, level },
            today: record::today(),
        };
        let (first, second, targets) = match subject {
            Subject::TwoProblems => {
                let pair =
                    picker.mock(minutes.unwrap_or(MOCK_MINUTES)).ok_or(Refusal::TooFewForMock)?;
                let targets = pair.into_iter().map(plan::minutes_to_solve).sum();
                (pair[0].clone(), Some(pair[1].clone()), targets)
            }
            Subject::AnyTask => {
                (picker.task().ok_or(Refusal::NoTaskForMock)?.clone(), None, TASK_MINUTES)
            }
            Subject::Task(slug) => (self.unseen_task(&slug, &file.history)?, None, TASK_MINUTES),
        };
        let minutes = minutes.unwrap_or(targets.max(MOCK_MINUTES));
        // An unreadable statement must not leave half a mock in the history.
        Statement::load(&first)?;
        // The clock runs for the attempt that was started last.
        let (problems, second) = match second {
            Some(second) => {
                let second = self.begin(&mut file, second, starter)?.problem.slug;
                (vec![first.slug.clone(), second.clone()], Some(second))
            }
            None => (first.parts.clone(), None),
        };
        let first = Box::new(self.begin(&mut file, first, starter)?);
        file.append(HistoryRecord::now(RecordKind::Mock { problems, minutes, no_run }))?;
        Ok(MockStatus::Started { first, second, minutes, targets, no_run })
    }

    /// Returns the first part of the task that has the problem `slug`.
    fn unseen_task(&self, slug: &str, history: &History) -> Result<Problem> {
        let parts = self.workspace.problem(slug)?.parts;
        let first = parts.first().with_context(|| format!("{slug} is no part of a task"))?;
        ensure!(parts.iter().all(|it| history.attempts(it).is_empty()), Refusal::NoTaskForMock);
        self.workspace.problem(first)
    }

    pub fn end_mock(&mut self) -> Result<Scorecard> {
        let mut file = self.lock()?;
        self.record_end_of_mock(&mut file)
    }

    pub(super) fn end_mock_if_over(&self, file: &mut HistoryFile) -> Result<Option<Scorecard>> {
        let is_over =
            file.history.mock.iter().any(|it| file.history.is_mock_over(it, record::now()));
        is_over.then(|| self.record_end_of_mock(file)).transpose()
    }

    fn record_end_of_mock(&self, file: &mut HistoryFile) -> Result<Scorecard> {
        let mock = &file.history.mock.clone().context("no mock is under way")?;
        file.append(HistoryRecord::now(RecordKind::MockEnd))?;
        Ok(self.marked(file.history.scorecard(mock, record::now())))
    }

    /// Adds to each score what the problem and the user's tests say.
    pub(super) fn marked(&self, mut card: Scorecard) -> Scorecard {
        card.scores.iter_mut().for_each(|score| score.marks = self.marks(score));
        card
    }

    fn marks(&self, Score { slug, attempt, .. }: &Score) -> Option<Marks> {
        let problem = self.workspace.problem(slug).ok()?;
        let tests =
            Signature::of(&problem).and_then(|it| self.folder.own_tests(slug).written_by_user(&it));
        let differs = |given: &Option<String>, intended: &Option<String>| {
            given.iter().zip(intended).any(|(given, intended)| !is_same_cost(given, intended))
        };
        let settings = &problem.settings;
        Some(Marks {
            target_minutes: (!problem.is_part()).then(|| plan::minutes_to_solve(&problem)),
            tests: tests.ok().map(|calls| calls.len()),
            lacks_complexity: problem.has_complexity_question()
                && self.folder.settings().is_ok_and(|it| it.asks_questions())
                && attempt.complexity.iter().all(|given| given.time.is_none()),
            has_other_complexity: attempt.complexity.iter().any(|given| {
                differs(&given.time, &settings.time) || differs(&given.space, &settings.space)
            }),
        })
    }
}
