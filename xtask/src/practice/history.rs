//! What the records add up to: attempts, review dates, and any mock interview.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::attempt::{Attempt, State};
use super::mock::Mock;
use super::record::{Entry, Event, Record};

/// The days until the next review, for each rung. A problem starts on the first.
const LADDER: [i32; 6] = [1, 3, 7, 14, 30, 60];

#[derive(Default)]
pub struct History {
    /// By slug, whether or not the problem still exists.
    pub problems: BTreeMap<String, ProblemHistory>,
    /// The problem last started or resumed.
    pub current: Option<String>,
    /// A mock whose scorecard has not been shown.
    pub mock: Option<Mock>,
    /// The numbers of the lines that were skipped.
    pub damaged_lines: Vec<usize>,
}

#[derive(Default)]
pub struct ProblemHistory {
    /// Never empty.
    pub attempts: Vec<Attempt>,
    rung: usize,
    /// The day from which the rung's interval counts.
    reviewed: Option<Date>,
}

impl History {
    pub fn apply(&mut self, Record { at, day, entry }: Record) {
        match entry {
            Entry::Attempt { problem, number, event } => {
                if matches!(event, Event::Start { .. } | Event::Resume { .. }) {
                    self.make_current(&problem, at);
                }
                // The candidate may have moved on while a submit was being judged.
                let was_left = matches!(event, Event::Submit { .. })
                    && self.current.as_ref().is_some_and(|current| *current != problem);
                self.problems.entry(problem.clone()).or_default().apply(number, event, at, day);
                if was_left {
                    self.stop_clock(&problem, at);
                }
            }
            Entry::Mock { problems, minutes } => {
                self.mock = Some(Mock { problems, started: at, minutes })
            }
            Entry::MockEnd => self.mock = None,
        }
    }

    /// Only one clock runs at a time.
    fn make_current(&mut self, slug: &str, moment: i64) {
        if let Some(previous) = self.current.replace(slug.to_string()) {
            self.stop_clock(&previous, moment);
        }
    }

    fn stop_clock(&mut self, slug: &str, moment: i64) {
        if let Some(problem) = self.problems.get_mut(slug)
            && let Some(attempt) = problem.attempts.last_mut()
            && attempt.state == State::Running
        {
            attempt.advance(moment);
            attempt.state = State::Paused;
        }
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

    pub fn due(&self, slug: &str) -> Option<Date> {
        let problem = self.problems.get(slug)?;
        Some(problem.reviewed?.saturating_add(LADDER[problem.rung].days()))
    }

    pub fn is_due(&self, slug: &str, today: Date) -> bool {
        self.due(slug).is_some_and(|due| due <= today)
    }

    /// None unless the problem is part of a mock; 0 once that has run out of time.
    pub fn mock_seconds_left(&self, slug: &str, moment: i64) -> Option<u64> {
        let mock = self.mock.as_ref()?;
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

    fn apply(&mut self, number: u32, event: Event, at: i64, day: Date) {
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
        let Ok(index) = self.attempts.binary_search_by_key(&number, |it| it.number) else { return };
        let attempt = &mut self.attempts[index];
        let was_open = attempt.is_open();
        let is_reveal = matches!(event, Event::Reveal);
        attempt.apply(event, at);

        if was_open && (is_reveal || !attempt.is_open()) {
            self.rung = if attempt.is_clean() {
                (self.rung + 1).min(LADDER.len() - 1)
            } else if attempt.state == State::Solved && !attempt.revealed {
                self.rung.saturating_sub(1)
            } else {
                0
            };
            self.reviewed = Some(day);
        }
    }
}
