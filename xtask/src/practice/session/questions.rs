//! The questions that an interviewer would ask: a short review, the complexity, and a follow-up.

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;

use super::{CurrentAttempt, Refusal, Session};
use crate::analysis::complexity_rule::Growth;
use crate::catalogue::pages::{NOTES, Page, Statement};
use crate::catalogue::problem::Problem;
use crate::catalogue::quiz::{Quiz, is_same_cost};
use crate::catalogue::settings::Settings;
use crate::practice::attempt::{Attempt, AttemptState};
use crate::practice::history::History;
use crate::practice::lookup;
use crate::practice::mock::Scorecard;
use crate::practice::record::{
    self, AttemptEvent, Complexity, HistoryRecord, RecordKind, Submission,
};
use crate::practice::statement::ExampleCalls;
use crate::support::digest::Digest;

use super::overview::StatementView;

const LONGEST_ANSWER: usize = 100;

pub struct Recalled {
    pub settings: Settings,
    pub is_technique_right: bool,
    pub is_time_right: bool,
    pub notes: Option<Page>,
    pub review: Option<Date>,
    /// How many more short reviews the day has.
    pub more_today: usize,
}

impl Recalled {
    pub fn is_right(&self) -> bool {
        self.is_technique_right && self.is_time_right
    }
}

/// What the user learns about a solve, once they have stated its complexity or passed.
pub struct Debrief {
    pub settings: Settings,
    pub given: Complexity,
    pub growth: Option<Growth>,
    pub notes: Option<Page>,
    /// The attempt's number, which picks one of the follow-ups.
    pub attempt: u32,
    /// The scorecard of the mock that ended with this solve, now with its complexity.
    pub scorecard: Option<Scorecard>,
}

impl Debrief {
    pub(super) fn of(problem: &Problem, attempt: &Attempt) -> Result<Self> {
        Ok(Debrief {
            settings: problem.settings.clone(),
            given: attempt.complexity.clone().unwrap_or_default(),
            growth: attempt.accepted().and_then(|submit: &Submission| submit.growth),
            notes: Page::load(&problem.dir, NOTES)?,
            attempt: attempt.number,
            scorecard: None,
        })
    }
}

/// Returns a problem's choices in an order that changes from day to day.
pub fn choices(problem: &Problem) -> Result<Quiz> {
    let notes = Page::load(&problem.dir, NOTES)?.map(|page| page.text).unwrap_or_default();
    let mut quiz = problem.settings.choices(&notes);
    let today = record::today();
    for list in [&mut quiz.techniques, &mut quiz.times, &mut quiz.spaces] {
        list.sort_by_cached_key(|choice| Digest::of(&(&problem.slug, today, choice)).to_string());
    }
    Ok(quiz)
}

/// Turns a letter from A to D into its choice. Any other answer stands for itself.
fn chosen<'a>(answer: &'a str, choices: &'a [String]) -> &'a str {
    let mut lettered = ["a", "b", "c", "d"].iter().zip(choices);
    lettered
        .find(|(letter, _)| answer.trim().eq_ignore_ascii_case(letter))
        .map_or(answer, |(_, it)| it)
}

/// Finds a mock's solved attempt, if the user has gone on to its other problem.
fn solved_in_mock(history: &History, current: &CurrentAttempt) -> Option<CurrentAttempt> {
    let mock = history.mock.as_ref().filter(|_| current.attempt.is_open())?;
    let slug = mock.problems.iter().find(|slug| history.is_solved(slug))?;
    Some(CurrentAttempt { slug: slug.clone(), attempt: history.latest(slug)?.clone() })
}

impl Session<'_> {
    /// Finds the problem of a short review: the one named, or else the day's first.
    pub fn problem_to_recall(&mut self, name: Option<&str>) -> Result<Problem> {
        let problem = match name {
            Some(name) => {
                let history = self.history()?;
                let found = lookup::find(self.workspace, name, || self.history())?;
                // Of several problems that are like one title, the user means one that they know.
                let mut others = found.known_title.iter().flat_map(|it| &it.others);
                match others.find(|slug| history.is_solved(slug)) {
                    Some(slug) if !history.is_solved(&found.problem.slug) => {
                        self.workspace.problem(slug)?
                    }
                    _ => found.problem,
                }
            }
            None => {
                let first =
                    self.today()?.recall.into_iter().next().ok_or(Refusal::NothingToRecall)?;
                self.workspace.problem(&first.slug)?
            }
        };
        let (history, slug) = (self.history()?, &problem.slug);
        ensure!(!history.is_mock_running(record::now()), Refusal::HelpInMock);
        ensure!(
            !history.is_open(slug),
            "your attempt at {slug} is open; solve it or drop it first"
        );
        ensure!(!problem.is_part(), "{slug} is part of a task, which has no short review");
        ensure!(
            problem.can_be_recalled(),
            "a short review of {slug} needs `topics` and `time` in its problem.toml"
        );
        Ok(problem)
    }

    /// Loads the statement as a new attempt in the user's language would see it.
    pub fn statement_to_recall(&self, problem: Problem) -> Result<StatementView> {
        let statement = Statement::load(&problem)?;
        let language = Some(self.folder.settings()?.language()?).filter(|it| it.has_functions());
        let calls =
            language.and_then(|_| ExampleCalls::of(self.workspace, &problem, &statement, language));
        Ok(StatementView { problem, statement, calls, scaled_limit: None })
    }

    pub fn recall(&mut self, name: Option<&str>, technique: &str, time: &str) -> Result<Recalled> {
        let problem = self.problem_to_recall(name)?;
        let (quiz, settings) = (choices(&problem)?, problem.settings);
        let is_technique_right = settings.has_topic(chosen(technique, &quiz.techniques));
        let is_time_right =
            settings.time.iter().any(|it| is_same_cost(it, chosen(time, &quiz.times)));
        let notes = Page::load(&problem.dir, NOTES)?;

        self.folder.refresh()?;
        let mut file = self.lock()?;
        let is_right = is_technique_right && is_time_right;
        file.append(HistoryRecord::now(RecordKind::Recall {
            problem: problem.slug.clone(),
            is_right,
        }))?;
        let review = file.unlock().due(&problem.slug);
        let more_today = self.today()?.recall.len();
        Ok(Recalled { settings, is_technique_right, is_time_right, notes, review, more_today })
    }

    /// Returns the choices if the current attempt is solved, and its complexity is still to state.
    pub fn complexity_question(&mut self) -> Result<Option<Quiz>> {
        let (file, current) = self.lock_current()?;
        let current = solved_in_mock(&file.history, &current).unwrap_or(current);
        let (attempt, problem) = (&current.attempt, self.problem_of(&current)?);
        let is_open = attempt.state == AttemptState::Solved && attempt.complexity.is_none();
        (is_open && problem.has_complexity_question()).then(|| choices(&problem)).transpose()
    }

    /// Records what the user says of the current attempt's solution. Only the first answer counts,
    /// since it shows the intended complexity.
    pub fn state_complexity(&mut self, given: Complexity) -> Result<Debrief> {
        let is_short = |text: &String| text.chars().count() <= LONGEST_ANSWER;
        ensure!(
            given.time.iter().chain(&given.space).all(is_short),
            "a complexity has at most {LONGEST_ANSWER} characters, as in `O(n log n)`"
        );
        let (mut file, current) = self.lock_current()?;
        let current = solved_in_mock(&file.history, &current).unwrap_or(current);
        let CurrentAttempt { slug, attempt } = &current;
        ensure!(attempt.state == AttemptState::Solved, Refusal::NotSolved { slug: slug.clone() });
        let problem = self.problem_of(&current)?;
        if attempt.complexity.is_none() {
            file.append(current.record(AttemptEvent::Complexity(given)))?;
        }
        let history = file.unlock();
        let debrief = Debrief::of(&problem, history.latest(slug).unwrap_or(attempt))?;
        Ok(Debrief { scorecard: self.scorecard_with(&history, &current), ..debrief })
    }

    fn scorecard_with(&self, history: &History, current: &CurrentAttempt) -> Option<Scorecard> {
        let (mock, ended) = history.last_ended_mock.as_ref()?;
        let is_part = mock.problems.contains(&current.slug) && current.attempt.counted_to <= *ended;
        is_part.then(|| self.marked(history.scorecard(mock, *ended)))
    }

    /// Returns the current problem's follow-ups with their answers, as Markdown.
    pub fn follow_ups(&mut self) -> Result<String> {
        let (file, current) = self.lock_current()?;
        let slug = &current.slug;
        let has_earned = file.history.knows_technique(slug) && !current.attempt.is_open();
        ensure!(has_earned, Refusal::NotSolved { slug: slug.clone() });
        let notes = Page::load(&self.problem_of(&current)?.dir, NOTES)?;
        let section = notes.as_ref().and_then(|notes| notes.section("follow"));
        Ok(section.with_context(|| format!("{slug} has no follow-ups"))?.to_string())
    }
}
