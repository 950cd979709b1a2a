//! A mock interview, and its scorecard.

use jiff::civil::Date;
use serde::Serialize;

use super::attempt::{Attempt, State};
use super::history::History;
use super::record::date_as_text;

#[derive(Clone)]
pub struct Mock {
    pub problems: Vec<String>,
    pub started: i64,
    pub day: Date,
    pub minutes: u32,
    /// Its time is up, and its attempts have been ended.
    pub ran_out: bool,
}

#[derive(Clone, Serialize)]
pub struct PastMock {
    #[serde(serialize_with = "date_as_text")]
    pub day: Date,
    pub problems: Vec<String>,
    /// In time.
    pub solved: usize,
    pub minutes: u32,
    pub used_seconds: u64,
}

pub struct Scorecard {
    pub problem_count: usize,
    pub minutes: u32,
    pub seconds_used: u64,
    pub scores: Vec<Score>,
}

pub struct Score {
    pub slug: String,
    pub attempt: Attempt,
    pub solved_in_time: bool,
}

impl Mock {
    pub fn deadline(&self) -> i64 {
        self.started.saturating_add(60 * i64::from(self.minutes))
    }

    pub fn seconds_left(&self, moment: i64) -> u64 {
        u64::try_from(self.deadline().saturating_sub(moment)).unwrap_or(0)
    }

    /// Whether its time is up, or its problems are done.
    pub fn is_over(&self, history: &History, moment: i64) -> bool {
        moment >= self.deadline() || !self.problems.iter().any(|slug| history.is_open(slug))
    }

    pub fn result(&self, history: &History, moment: i64) -> PastMock {
        let card = self.scorecard(history, moment);
        PastMock {
            day: self.day,
            problems: self.problems.clone(),
            solved: card.scores.iter().filter(|score| score.solved_in_time).count(),
            minutes: self.minutes,
            used_seconds: card.seconds_used,
        }
    }

    pub fn scorecard(&self, history: &History, moment: i64) -> Scorecard {
        let end = moment.min(self.deadline());
        let mut scores = Vec::new();
        for slug in &self.problems {
            // A mock's problems were unseen, so all their attempts are part of it.
            let attempts = history.attempts(slug);
            let solved = attempts.iter().find(|attempt| attempt.state == State::Solved);
            if let Some(attempt) = solved.or(attempts.last()) {
                let solved_in_time = solved.is_some() && attempt.counted_to <= self.deadline();
                scores.push(Score { slug: slug.clone(), attempt: attempt.at(end), solved_in_time });
            }
        }
        let seconds_used = end.abs_diff(self.started);
        Scorecard {
            problem_count: self.problems.len(),
            minutes: self.minutes,
            seconds_used,
            scores,
        }
    }
}
