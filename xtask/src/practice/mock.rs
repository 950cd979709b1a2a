//! A mock interview, and its scorecard.

use jiff::civil::Date;
use serde::Serialize;

use super::attempt::{Attempt, AttemptState};
use super::record::date_as_text;

#[derive(Clone)]
pub struct Mock {
    pub problems: Vec<String>,
    pub started: i64,
    pub day: Date,
    pub minutes: u32,
    /// As on a whiteboard: nothing runs before a problem's first submit.
    pub no_run: bool,
    /// The mock's time is up, and its attempts have been ended.
    pub ran_out: bool,
}

#[derive(Clone, Serialize)]
pub struct PastMock {
    #[serde(serialize_with = "date_as_text")]
    pub day: Date,
    pub problems: Vec<String>,
    /// The number of problems solved before the deadline.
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
    /// The session adds this. `None` for a problem that is gone.
    pub marks: Option<Marks>,
}

/// What a score needs besides the history.
pub struct Marks {
    /// `None` for a part of a task, since only the whole task has a target.
    pub target_minutes: Option<u32>,
    /// The number of calls that the user saved as tests. `None` if the problem has no function.
    pub tests: Option<usize>,
    /// The user stated a time or a space that is not the intended one.
    pub has_other_complexity: bool,
    /// Practice asks for the time complexity, and the user has stated none.
    pub lacks_complexity: bool,
}

/// What an interviewer would want to see improved, the most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weakness {
    NothingSubmitted,
    Unsolved,
    GrowsWorse,
    FailedSubmit,
    OtherComplexity,
    OverTarget,
    NoTests,
    NoComplexity,
}

impl Score {
    fn weakness(&self) -> Option<Weakness> {
        let (attempt, marks) = (&self.attempt, self.marks.as_ref()?);
        let found = [
            (attempt.submits.is_empty(), Weakness::NothingSubmitted),
            (!self.solved_in_time, Weakness::Unsolved),
            (attempt.grew_worse, Weakness::GrowsWorse),
            (attempt.failed_submits > 0, Weakness::FailedSubmit),
            (marks.has_other_complexity, Weakness::OtherComplexity),
            (
                marks.target_minutes.is_some_and(|it| attempt.seconds > 60 * u64::from(it)),
                Weakness::OverTarget,
            ),
            (marks.tests == Some(0), Weakness::NoTests),
            (marks.lacks_complexity, Weakness::NoComplexity),
        ];
        found.into_iter().find_map(|(applies, weakness)| applies.then_some(weakness))
    }
}

impl Scorecard {
    /// Returns the most serious weakness, with the slug of the problem that showed it.
    pub fn weakness(&self) -> Option<(Weakness, &str)> {
        self.scores.iter().filter_map(|it| Some((it.weakness()?, it.slug.as_str()))).min()
    }
}

impl Mock {
    pub fn deadline(&self) -> i64 {
        self.started.saturating_add(60 * i64::from(self.minutes))
    }

    pub fn seconds_left(&self, moment: i64) -> u64 {
        u64::try_from(self.deadline().saturating_sub(moment)).unwrap_or(0)
    }

    /// Scores the mock at `moment`. `attempts_at` gives a problem's attempts by its slug.
    pub fn scorecard<'a>(
        &self,
        attempts_at: impl Fn(&str) -> &'a [Attempt],
        moment: i64,
    ) -> Scorecard {
        let end = moment.min(self.deadline());
        let mut scores = Vec::new();
        for slug in &self.problems {
            // A mock's problems were unseen, so all their attempts are part of it.
            let attempts = attempts_at(slug);
            let solved = attempts.iter().find(|attempt| attempt.state == AttemptState::Solved);
            if let Some(attempt) = solved.or(attempts.last()) {
                let solved_in_time = solved.is_some() && attempt.counted_to <= self.deadline();
                let (slug, attempt) = (slug.clone(), attempt.at(end));
                scores.push(Score { slug, attempt, solved_in_time, marks: None });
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
