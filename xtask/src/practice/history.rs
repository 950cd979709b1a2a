//! What the records add up to: attempts, review dates, and any mock interview.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::attempt::{AWAY_SECONDS, Attempt, AttemptState};
use super::ladder::{Recall, Review};
use super::mock::{Mock, PastMock, Scorecard};
use super::plan::RECALL_MINUTES;
use super::record::{AttemptEvent, HistoryRecord, RecordKind};
use crate::catalogue::problem::Problem;

#[derive(Default)]
pub struct History {
    /// Each problem's history by slug, whether or not the problem still exists.
    pub problems: BTreeMap<String, ProblemHistory>,
    /// The problem last started or resumed.
    pub current: Option<String>,
    /// A mock whose scorecard has not been shown.
    pub mock: Option<Mock>,
    /// The mocks whose scorecard has been shown, oldest first.
    ended_mocks: Vec<PastMock>,
    /// The latest of those, with the moment of its end.
    pub last_ended_mock: Option<(Mock, i64)>,
    /// The seconds practised on each day, up to the last record.
    pub seconds_by_day: BTreeMap<Date, u64>,
    /// The part of those seconds that went into reviews.
    pub review_seconds_by_day: BTreeMap<Date, u64>,
    /// Each problem's short reviews, oldest first.
    pub recalls: BTreeMap<String, Vec<Recall>>,
    /// The skipped problems, the latest last.
    pub skipped: Vec<String>,
    /// The user's own list of problems, in its order. Empty if they follow the core.
    pub list: Vec<String>,
    /// The level that the user chose, and the moment at which they did.
    pub chosen_level: Option<(u8, i64)>,
    /// The moment at which each topic's lesson was last read.
    pub lessons_read: BTreeMap<String, i64>,
    /// The numbers of the lines that were skipped.
    pub damaged_lines: Vec<usize>,
}

#[derive(Default)]
pub struct ProblemHistory {
    /// The attempts, oldest first. Never empty.
    pub attempts: Vec<Attempt>,
    /// The day of the problem's first record.
    begun: Date,
    /// Whether the solution was ever revealed, even after an attempt had ended.
    saw_solution: bool,
}

impl History {
    pub fn apply(&mut self, HistoryRecord { at, day, entry }: HistoryRecord) {
        self.catch_up(at);
        match entry {
            RecordKind::Attempt { problem, number, event } => {
                if matches!(event, AttemptEvent::Start { .. } | AttemptEvent::Resume { .. }) {
                    self.make_current(&problem, at, day);
                }
                // The user may have moved to another problem while a submit was being judged.
                let was_left = matches!(event, AttemptEvent::Submit { .. })
                    && self.current.as_ref().is_some_and(|current| *current != problem);
                let record = self.problems.entry(problem.clone()).or_default();
                let seconds = record.apply(number, event, at, day);
                self.count_seconds(day, seconds, number > 1);
                // A short review before the first attempt has shown the idea, as a lesson would.
                if number == 1
                    && self.recalls.get(&problem).is_some_and(|it| it[0].after_attempts == 0)
                {
                    self.change_latest(&problem, day, |attempt| attempt.read_lesson = true);
                }
                if was_left {
                    self.stop_clock(&problem, at, day);
                }
            }
            RecordKind::Mock { problems, minutes, no_run } => {
                self.end_mock(at);
                self.mock =
                    Some(Mock { problems, started: at, day, minutes, no_run, ran_out: false })
            }
            RecordKind::MockEnd => self.end_mock(at),
            RecordKind::Rename { old, new } => self.rename(&old, &new),
            RecordKind::Lesson { topic, helps } => {
                self.lessons_read.insert(topic, at);
                if let Some(slug) = helps {
                    self.change_latest(&slug, day, |it| it.read_lesson |= it.is_open());
                }
            }
            RecordKind::Recall { problem, is_right } => {
                let recall =
                    Recall { after_attempts: self.attempts(&problem).len(), day, is_right };
                self.recalls.entry(problem).or_default().push(recall);
                self.count_seconds(day, 60 * u64::from(RECALL_MINUTES), true);
            }
            RecordKind::Skip { problem, is_skipped } => {
                self.skipped.retain(|slug| *slug != problem);
                if is_skipped {
                    self.stop_clock(&problem, at, day);
                    self.current.take_if(|current| *current == problem);
                    self.skipped.push(problem);
                }
            }
            RecordKind::Level(level) => self.chosen_level = level.map(|level| (level, at)),
            RecordKind::List(problems) => self.list = problems,
        }
    }

    fn count_seconds(&mut self, day: Date, seconds: u64, is_review: bool) {
        *self.seconds_by_day.entry(day).or_default() += seconds;
        if is_review {
            *self.review_seconds_by_day.entry(day).or_default() += seconds;
        }
    }

    /// Whether any record has to follow the problem to a new name.
    pub fn mentions(&self, slug: &str) -> bool {
        self.problems.contains_key(slug)
            || self.recalls.contains_key(slug)
            || self.is_skipped(slug)
            || self.list.iter().any(|it| it == slug)
            || self.mock.iter().any(|mock| mock.problems.iter().any(|it| it == slug))
    }

    fn rename(&mut self, old: &str, new: &str) {
        if self.problems.contains_key(new) {
            return;
        }
        if let Some(recalls) = self.recalls.remove(old) {
            self.recalls.insert(new.to_string(), recalls);
        }
        let mocks = self.mock.iter_mut().chain(self.last_ended_mock.iter_mut().map(|it| &mut it.0));
        let past_mocks = self.ended_mocks.iter_mut().map(|mock| &mut mock.problems);
        let lists = mocks.map(|mock| &mut mock.problems).chain(past_mocks);
        let slugs = lists.chain([&mut self.list, &mut self.skipped]).flatten();
        for slug in slugs.chain(&mut self.current).filter(|slug| *slug == old) {
            *slug = new.to_string();
        }
        let Some(mut problem) = self.problems.remove(old) else { return };
        for Attempt { file, earlier_files, submits, .. } in &mut problem.attempts {
            let copies = submits.iter_mut().filter_map(|(_, submit)| submit.copy.as_mut());
            for path in earlier_files.iter_mut().chain([file]).chain(copies) {
                if let Some(name) = path.strip_prefix(&format!("{old}/")) {
                    *path = format!("{new}/{name}");
                }
            }
        }
        self.problems.insert(new.to_string(), problem);
    }

    /// Ends a mock's attempts if its time is up at `moment`. No record marks that event.
    pub fn catch_up(&mut self, moment: i64) {
        if let Some(mock) = &mut self.mock
            && !mock.ran_out
            && moment >= mock.deadline()
        {
            mock.ran_out = true;
            let (slugs, deadline, day) = (mock.problems.clone(), mock.deadline(), mock.day);
            for slug in slugs {
                self.cut_off(&slug, deadline, day);
            }
        }
    }

    fn end_mock(&mut self, moment: i64) {
        let Some(mock) = self.mock.take() else { return };
        for slug in &mock.problems {
            // An attempt that was started after the time ran out is no part of the mock.
            if !mock.ran_out || self.latest(slug).is_some_and(|attempt| attempt.overran) {
                self.cut_off(slug, moment, mock.day);
            }
        }
        self.ended_mocks.push(self.past_mock(&mock, moment));
        self.last_ended_mock = Some((mock, moment));
    }

    fn cut_off(&mut self, slug: &str, moment: i64, day: Date) {
        self.change_latest(slug, day, |attempt| attempt.cut_off(moment, day));
    }

    /// Makes `slug` the current problem and stops the previous one's clock, since only one runs.
    fn make_current(&mut self, slug: &str, moment: i64, day: Date) {
        if let Some(previous) = self.current.replace(slug.to_string()) {
            self.stop_clock(&previous, moment, day);
        }
    }

    fn stop_clock(&mut self, slug: &str, moment: i64, day: Date) {
        self.change_latest(slug, day, |attempt| {
            if attempt.state == AttemptState::Running {
                attempt.advance(moment);
                attempt.state = AttemptState::Paused;
            }
            attempt.state_before_cut_off = AttemptState::Paused;
        });
    }

    /// Changes a problem's latest attempt, and counts any time that this adds to its clock for
    /// `day`.
    fn change_latest(&mut self, slug: &str, day: Date, change: impl FnOnce(&mut Attempt)) {
        if let Some(problem) = self.problems.get_mut(slug)
            && let Some(attempt) = problem.attempts.last_mut()
        {
            let before = attempt.seconds;
            change(attempt);
            let (seconds, is_review) = (attempt.seconds - before, attempt.number > 1);
            self.count_seconds(day, seconds, is_review);
        }
    }

    /// Returns the seconds practised `today`, including a clock that is still running at `moment`.
    pub fn seconds_up_to(&self, today: Date, moment: i64) -> u64 {
        let mut seconds = self.seconds_by_day.get(&today).copied().unwrap_or(0);
        if let Some(slug) = &self.current
            && let Some(attempt) = self.latest(slug)
        {
            seconds += attempt.at(moment).seconds - attempt.seconds;
        }
        seconds
    }

    pub fn problems_begun_on(&self, day: Date) -> usize {
        self.problems.values().filter(|problem| problem.begun == day).count()
    }

    /// Returns the mocks that are over, oldest first.
    pub fn past_mocks(&self) -> Vec<PastMock> {
        let mut mocks = self.ended_mocks.clone();
        if let Some(mock) = &self.mock
            && mock.ran_out
        {
            mocks.push(self.past_mock(mock, mock.deadline()));
        }
        mocks
    }

    fn past_mock(&self, mock: &Mock, moment: i64) -> PastMock {
        let card = self.scorecard(mock, moment);
        PastMock {
            day: mock.day,
            problems: mock.problems.clone(),
            solved: card.scores.iter().filter(|score| score.solved_in_time).count(),
            minutes: mock.minutes,
            used_seconds: card.seconds_used,
        }
    }

    pub fn scorecard(&self, mock: &Mock, moment: i64) -> Scorecard {
        mock.scorecard(|slug| self.attempts(slug), moment)
    }

    /// Whether the mock's time is up, or it has neither an open attempt nor a part to start.
    pub fn is_mock_over(&self, mock: &Mock, moment: i64) -> bool {
        let is_open = mock.problems.iter().any(|slug| self.is_open(slug));
        moment >= mock.deadline() || !is_open && self.part_to_start(mock).is_none()
    }

    /// Returns the next part of a mock's task, if the user is between two parts.
    pub fn part_to_start<'a>(&self, mock: &'a Mock) -> Option<&'a String> {
        let unsolved = mock.problems.iter().find(|slug| !self.is_solved(slug));
        unsolved.filter(|slug| self.attempts(slug).is_empty())
    }

    /// Whether the problem is a later part of a task, which the user has not reached.
    pub fn is_locked(&self, problem: &Problem) -> bool {
        problem.previous_part().is_some_and(|previous| !self.is_solved(previous))
            && self.attempts(&problem.slug).is_empty()
    }

    /// Whether a part should come straight after the one before: it is new, open or due.
    pub fn is_part_waiting(&self, slug: &str, today: Date) -> bool {
        self.due(slug).is_none_or(|due| due <= today || self.is_open(slug))
            && !self.is_skipped(slug)
    }

    pub fn last_solved(&self, slug: &str) -> Option<&Attempt> {
        self.attempts(slug).iter().rfind(|attempt| attempt.state == AttemptState::Solved)
    }

    pub fn is_mock_running(&self, moment: i64) -> bool {
        self.mock.as_ref().is_some_and(|mock| !self.is_mock_over(mock, moment))
    }

    pub fn day_of_last_mock(&self) -> Option<Date> {
        match &self.mock {
            Some(mock) => Some(mock.day),
            None => self.ended_mocks.last().map(|mock| mock.day),
        }
    }

    /// Returns the current problem if its attempt is open, and then a running mock's open problems.
    pub fn open_problems(&self) -> Vec<&str> {
        let Some(current) = &self.current else { return Vec::new() };
        let mut slugs = vec![current];
        if let Some(mock) = &self.mock {
            slugs.extend(&mock.problems);
        }
        slugs.into_iter().map(String::as_str).filter(|slug| self.is_open(slug)).collect()
    }

    pub fn open_problem(&self) -> Option<&str> {
        self.open_problems().first().copied()
    }

    /// Returns the attempts at a problem, oldest first.
    pub fn attempts(&self, slug: &str) -> &[Attempt] {
        self.problems.get(slug).map_or(&[], |problem| &problem.attempts)
    }

    pub fn latest(&self, slug: &str) -> Option<&Attempt> {
        self.attempts(slug).last()
    }

    pub fn last_finished(&self, slug: &str) -> Option<&Attempt> {
        self.attempts(slug).iter().rfind(|attempt| !attempt.is_open())
    }

    pub fn first_open_problem(&self) -> Option<String> {
        self.problems.keys().find(|slug| self.is_open(slug) && !self.is_skipped(slug)).cloned()
    }

    pub fn is_skipped(&self, slug: &str) -> bool {
        self.skipped.iter().any(|it| it == slug)
    }

    pub fn is_open(&self, slug: &str) -> bool {
        self.latest(slug).is_some_and(Attempt::is_open)
    }

    pub fn is_solved(&self, slug: &str) -> bool {
        self.problems.get(slug).is_some_and(ProblemHistory::is_solved)
    }

    /// Whether the user has solved the problem or seen its solution, so that its topic is no
    /// spoiler.
    pub fn knows_technique(&self, slug: &str) -> bool {
        self.problems.get(slug).is_some_and(|problem| problem.saw_solution || problem.is_solved())
    }

    /// Whether naming the problem's topic would spoil an attempt that is open.
    pub fn is_topic_secret(&self, slug: &str) -> bool {
        self.is_open(slug) && !self.knows_technique(slug)
    }

    pub fn review(&self, slug: &str) -> Option<Review> {
        Review::after(self.attempts(slug), self.recalls.get(slug).map_or(&[], Vec::as_slice))
    }

    pub fn due(&self, slug: &str) -> Option<Date> {
        Some(self.review(slug)?.due)
    }

    pub fn is_due(&self, slug: &str, today: Date) -> bool {
        self.due(slug).is_some_and(|due| due <= today) && !self.is_skipped(slug)
    }

    /// Returns `None` unless the problem is part of a mock, and 0 for a while after its time is up.
    pub fn mock_seconds_left(&self, slug: &str, moment: i64) -> Option<u64> {
        let mock = self.mock.as_ref()?;
        let is_later_attempt = self.latest(slug).is_some_and(|it| it.is_open() && !it.overran);
        let is_old = moment > mock.deadline().saturating_add_unsigned(AWAY_SECONDS);
        if is_old || mock.ran_out && is_later_attempt {
            return None;
        }
        mock.problems.iter().any(|other| other == slug).then(|| mock.seconds_left(moment))
    }

    pub fn is_in_mock(&self, slug: &str, moment: i64) -> bool {
        self.mock_seconds_left(slug, moment).is_some_and(|left| left > 0)
    }

    /// Whether the problem is in a mock in which nothing runs, and has had no submit that compiled.
    pub fn is_on_whiteboard(&self, slug: &str, moment: i64) -> bool {
        self.is_in_mock(slug, moment)
            && self.mock.as_ref().is_some_and(|mock| mock.no_run)
            && self
                .latest(slug)
                .is_some_and(|attempt| attempt.is_open() && attempt.failed_submits == 0)
    }
}

impl ProblemHistory {
    pub fn is_solved(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.state == AttemptState::Solved)
    }

    pub fn best_seconds(&self) -> Option<u64> {
        let timed = self.attempts.iter().filter(|attempt| attempt.is_timed());
        timed.map(|attempt| attempt.seconds).min()
    }

    /// Applies the event, and returns the seconds that it added to the attempt's clock.
    fn apply(&mut self, number: u32, event: AttemptEvent, at: i64, day: Date) -> u64 {
        if self.attempts.is_empty() {
            self.begun = day;
        }
        self.saw_solution |= matches!(event, AttemptEvent::Reveal);
        if self.attempts.last().is_none_or(|last| last.number < number) {
            // An attempt whose start record is damaged still counts, though its times do not.
            let interrupted = !matches!(event, AttemptEvent::Start { .. });
            self.attempts.push(Attempt {
                number,
                counted_to: at,
                interrupted,
                ..Attempt::default()
            });
        }
        let Ok(index) = self.attempts.binary_search_by_key(&number, |it| it.number) else {
            return 0;
        };
        let attempt = &mut self.attempts[index];
        let before = attempt.seconds;
        attempt.apply(event, at, day);
        attempt.seconds - before
    }
}
