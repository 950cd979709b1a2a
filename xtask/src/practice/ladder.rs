//! The review schedule: a ladder of growing intervals, as in spaced repetition.

use jiff::ToSpan;
use jiff::civil::Date;

use super::attempt::{Attempt, AttemptOutcome};

/// The days until the next review, for each rung. A problem starts on the first.
const LADDER: [i32; 6] = [1, 3, 7, 14, 30, 60];

#[derive(Clone, Copy)]
pub struct Review {
    rung: usize,
    pub due: Date,
}

impl Review {
    /// Computes the review that follows these attempts, which are oldest first. Returns `None`
    /// until one of them has counted.
    pub fn after(attempts: &[Attempt]) -> Option<Review> {
        let mut review = None;
        for attempt in attempts {
            if let Some(day) = attempt.counted_on {
                review = Some(Review::next(review, attempt.outcome(), day));
            }
        }
        review
    }

    /// Computes the review that follows one more attempt, made on `day`.
    pub fn next(before: Option<Review>, outcome: AttemptOutcome, day: Date) -> Review {
        // A solve before the review is due does not show how long the problem is remembered.
        if let Some(before) = before
            && outcome == AttemptOutcome::Clean
            && day < before.due
        {
            return before;
        }
        let rung = before.map_or(0, |review| review.rung);
        let rung = match outcome {
            AttemptOutcome::Clean => (rung + 1).min(LADDER.len() - 1),
            AttemptOutcome::Troubled => rung.saturating_sub(1),
            AttemptOutcome::Failed => 0,
        };
        Review { rung, due: day.saturating_add(LADDER[rung].days()) }
    }

    pub fn interval_days(self) -> i32 {
        LADDER[self.rung]
    }

    pub fn is_on_lowest_rung(self) -> bool {
        self.rung == 0
    }

    /// Returns 0 up to and including the day on which the review is due.
    pub fn days_overdue(self, today: Date) -> i32 {
        (today - self.due).get_days().max(0)
    }
}
