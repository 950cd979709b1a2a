//! What the records add up to: attempts, review dates, and any mock interview.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::attempt::{Attempt, State};
use super::ladder::Review;
use super::mock::{Mock, PastMock};
use super::record::{Entry, Event, Record};

#[derive(Default)]
pub struct History {
    /// By slug, whether or not the problem still exists.
    pub problems: BTreeMap<String, ProblemHistory>,
    /// The problem last started or resumed.
    pub current: Option<String>,
    /// A mock whose scorecard has not been shown.
    pub mock: Option<Mock>,
    /// Those whose scorecard has been shown, oldest first.
    ended_mocks: Vec<PastMock>,
    /// The time on the clocks, up to the last record.
    pub seconds_by_day: BTreeMap<Date, u64>,
    /// The numbers of the lines that were skipped.
    pub damaged_lines: Vec<usize>,
}

#[derive(Default)]
pub struct ProblemHistory {
    /// Never empty.
    pub attempts: Vec<Attempt>,
    /// The day of its first record.
    begun: Date,
    /// Even if that was after an attempt had ended.
    saw_solution: bool,
}

impl History {
    pub fn apply(&mut self, Record { at, day, entry }: Record) {
        self.catch_up(at);
        match entry {
            Entry::Attempt { problem, number, event } => {
                if matches!(event, Event::Start { .. } | Event::Resume { .. }) {
                    self.make_current(&problem, at, day);
                }
                // The candidate may have moved on while a submit was being judged.
                let was_left = matches!(event, Event::Submit { .. })
                    && self.current.as_ref().is_some_and(|current| *current != problem);
                let record = self.problems.entry(problem.clone()).or_default();
                let seconds = record.apply(number, event, at, day);
                *self.seconds_by_day.entry(day).or_default() += seconds;
                if was_left {
                    self.stop_clock(&problem, at, day);
                }
            }
            Entry::Mock { problems, minutes } => {
                self.end_mock(at);
                self.mock = Some(Mock { problems, started: at, day, minutes, ran_out: false })
            }
            Entry::MockEnd => self.end_mock(at),
        }
    }

    /// Ends the attempts of a mock whose time is up at `moment`, which no record tells of.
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
        self.ended_mocks.push(mock.result(self, moment));
    }

    fn cut_off(&mut self, slug: &str, moment: i64, day: Date) {
        self.change_latest(slug, day, |attempt| attempt.cut_off(moment, day));
    }

    /// Only one clock runs at a time.
    fn make_current(&mut self, slug: &str, moment: i64, day: Date) {
        if let Some(previous) = self.current.replace(slug.to_string()) {
            self.stop_clock(&previous, moment, day);
        }
    }

    fn stop_clock(&mut self, slug: &str, moment: i64, day: Date) {
        self.change_latest(slug, day, |attempt| {
            if attempt.state == State::Running {
                attempt.advance(moment);
                attempt.state = State::Paused;
            }
            attempt.state_before_cut_off = State::Paused;
        });
    }

    /// Any time that the change puts on the attempt's clock is counted to `day`.
    fn change_latest(&mut self, slug: &str, day: Date, change: impl FnOnce(&mut Attempt)) {
        if let Some(problem) = self.problems.get_mut(slug)
            && let Some(attempt) = problem.attempts.last_mut()
        {
            let before = attempt.seconds;
            change(attempt);
            *self.seconds_by_day.entry(day).or_default() += attempt.seconds - before;
        }
    }

    /// The time practised `today`, with that of a clock that is still running at `moment`.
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

    /// Oldest first.
    pub fn past_mocks(&self) -> Vec<PastMock> {
        let mut mocks = self.ended_mocks.clone();
        if let Some(mock) = &self.mock
            && mock.ran_out
        {
            mocks.push(mock.result(self, mock.deadline()));
        }
        mocks
    }

    pub fn day_of_last_mock(&self) -> Option<Date> {
        match &self.mock {
            Some(mock) => Some(mock.day),
            None => self.ended_mocks.last().map(|mock| mock.day),
        }
    }

    /// The current problem if its attempt is open, and then the open ones of a mock under way.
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

    /// Oldest first.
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
        self.problems.keys().find(|slug| self.is_open(slug)).cloned()
    }

    pub fn is_open(&self, slug: &str) -> bool {
        self.latest(slug).is_some_and(Attempt::is_open)
    }

    pub fn is_solved(&self, slug: &str) -> bool {
        self.problems.get(slug).is_some_and(ProblemHistory::is_solved)
    }

    /// Whether to name its topic would give nothing away.
    pub fn knows_technique(&self, slug: &str) -> bool {
        self.problems.get(slug).is_some_and(|problem| problem.saw_solution || problem.is_solved())
    }

    pub fn review(&self, slug: &str) -> Option<Review> {
        Review::after(self.attempts(slug))
    }

    pub fn due(&self, slug: &str) -> Option<Date> {
        Some(self.review(slug)?.due)
    }

    pub fn is_due(&self, slug: &str, today: Date) -> bool {
        self.due(slug).is_some_and(|due| due <= today)
    }

    /// None unless the problem is part of a mock; 0 once that has run out of time.
    pub fn mock_seconds_left(&self, slug: &str, moment: i64) -> Option<u64> {
        let mock = self.mock.as_ref()?;
        let is_later_attempt = self.latest(slug).is_some_and(|it| it.is_open() && !it.overran);
        if mock.ran_out && is_later_attempt {
            return None;
        }
        mock.problems.iter().any(|other| other == slug).then(|| mock.seconds_left(moment))
    }

    pub fn is_in_mock(&self, slug: &str, moment: i64) -> bool {
        self.mock_seconds_left(slug, moment).is_some_and(|left| left > 0)
    }
}

impl ProblemHistory {
    pub fn is_solved(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.state == State::Solved)
    }

    pub fn best_seconds(&self) -> Option<u64> {
        let timed = self.attempts.iter().filter(|attempt| attempt.is_timed());
        timed.map(|attempt| attempt.seconds).min()
    }

    /// Gives the seconds that the event has put on the attempt's clock.
    fn apply(&mut self, number: u32, event: Event, at: i64, day: Date) -> u64 {
        if self.attempts.is_empty() {
            self.begun = day;
        }
        self.saw_solution |= matches!(event, Event::Reveal);
        if self.attempts.last().is_none_or(|last| last.number < number) {
            // With its start damaged, an attempt still counts, though its times do not.
            let interrupted = !matches!(event, Event::Start { .. });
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
