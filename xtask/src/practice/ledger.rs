//! What the history adds up to: attempts, review dates, and any mock interview.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::attempt::{Attempt, State};
use super::record::{Event, Record};
use crate::judge::Verdict;

/// The days until the next review, for each rung. A problem starts on the first.
const LADDER: [i32; 6] = [1, 3, 7, 14, 30, 60];

#[derive(Default)]
pub struct Ledger {
    /// By slug, whether or not the problem still exists.
    pub problems: BTreeMap<String, Standing>,
    /// The problem last started or resumed.
    pub current: Option<String>,
    /// A mock whose scorecard has not been shown.
    pub mock: Option<Mock>,
}

/// How things stand with one problem.
#[derive(Default)]
pub struct Standing {
    /// Never empty.
    pub attempts: Vec<Attempt>,
    rung: usize,
    /// The day from which the rung's interval counts.
    reviewed: Option<Date>,
}

#[derive(Clone)]
pub struct Mock {
    pub problems: Vec<String>,
    pub started: i64,
    pub minutes: u32,
}

impl Mock {
    pub fn deadline(&self) -> i64 {
        self.started.saturating_add(60 * i64::from(self.minutes))
    }
}

impl Ledger {
    pub fn apply(&mut self, record: Record) {
        match record.event {
            Event::Mock => {
                let (problems, minutes) =
                    (record.problems.unwrap_or_default(), record.minutes.unwrap_or(0));
                self.mock = Some(Mock { problems, started: record.at, minutes });
            }
            Event::MockEnd => self.mock = None,
            event => {
                if matches!(event, Event::Start | Event::Resume) {
                    self.turn_to(&record.problem, record.at);
                }
                match self.problems.get_mut(&record.problem) {
                    Some(standing) => standing.apply(record),
                    None => self.problems.entry(record.problem.clone()).or_default().apply(record),
                }
            }
        }
    }

    /// Only one clock runs at a time.
    fn turn_to(&mut self, slug: &str, moment: i64) {
        if let Some(left) = self.current.replace(slug.to_string())
            && let Some(attempt) =
                self.problems.get_mut(&left).and_then(|left| left.attempts.last_mut())
            && attempt.state == State::Running
        {
            attempt.advance(moment);
            attempt.state = State::Paused;
        }
    }

    pub fn latest(&self, slug: &str) -> Option<&Attempt> {
        self.problems.get(slug)?.attempts.last()
    }

    pub fn open_problems(&self) -> impl Iterator<Item = &str> {
        self.problems.keys().map(String::as_str).filter(|slug| self.is_open(slug))
    }

    pub fn is_open(&self, slug: &str) -> bool {
        self.latest(slug).is_some_and(Attempt::is_open)
    }

    pub fn is_solved(&self, slug: &str) -> bool {
        self.problems.get(slug).is_some_and(Standing::is_solved)
    }

    pub fn due(&self, slug: &str) -> Option<Date> {
        let standing = self.problems.get(slug)?;
        Some(standing.reviewed?.saturating_add(LADDER[standing.rung].days()))
    }

    pub fn is_due(&self, slug: &str, today: Date) -> bool {
        self.due(slug).is_some_and(|due| due <= today)
    }

    /// The mock that this problem is part of, while its time runs.
    pub fn mock_of(&self, slug: &str, moment: i64) -> Option<&Mock> {
        let holds = |mock: &&Mock| mock.problems.iter().any(|other| other == slug);
        self.mock.as_ref().filter(holds).filter(|mock| moment < mock.deadline())
    }
}

impl Standing {
    pub fn is_solved(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.state == State::Solved)
    }

    pub fn best_seconds(&self) -> Option<u64> {
        self.attempts
            .iter()
            .filter(|attempt| attempt.is_timed())
            .map(|attempt| attempt.seconds)
            .min()
    }

    pub fn last_finished(&self) -> Option<&Attempt> {
        self.attempts.iter().rfind(|attempt| !attempt.is_open())
    }

    fn apply(&mut self, record: Record) {
        let (number, at) = (record.attempt.unwrap_or(1), record.at);
        if self.attempts.last().is_none_or(|last| last.number < number) {
            // With its start damaged, an attempt still counts, though its times do not.
            let interrupted = record.event != Event::Start;
            self.attempts.push(Attempt {
                number,
                counted_to: at,
                interrupted,
                ..Attempt::default()
            });
        }
        let Ok(index) = self.attempts.binary_search_by_key(&number, |attempt| attempt.number)
        else {
            return;
        };
        let attempt = &mut self.attempts[index];
        attempt.advance(at);
        if record.event == Event::Note {
            return attempt.notes.extend(record.text);
        }
        if !attempt.is_open() {
            return;
        }

        attempt.state = State::Running;
        let verdict = record.verdict.as_deref();
        match record.event {
            Event::Start | Event::Resume if record.file.is_some() => {
                attempt.file = record.file.unwrap_or_default()
            }
            Event::Code => _ = attempt.design_seconds.get_or_insert(attempt.seconds),
            Event::Pause => attempt.state = State::Paused,
            Event::Hint => attempt.hints += 1,
            Event::Reveal => attempt.revealed = true,
            Event::Drop => attempt.state = State::Dropped,
            Event::Submit if verdict == Some(Verdict::Accepted.code()) => {
                attempt.state = State::Solved
            }
            Event::Submit if verdict != Some(Verdict::CompileError.code()) => {
                attempt.failed_submits += 1
            }
            _ => {}
        }
        self.rung = match attempt.state {
            State::Solved if attempt.is_clean() => (self.rung + 1).min(LADDER.len() - 1),
            State::Solved if !attempt.revealed => self.rung.saturating_sub(1),
            State::Solved | State::Dropped => 0,
            _ if record.event == Event::Reveal => 0,
            _ => return,
        };
        self.reviewed = Some(record.day);
    }
}
