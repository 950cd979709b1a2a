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
    /// The last solve was clean, and no short review has been missed since.
    pub may_be_short: bool,
    /// The last solve that moved the review was clean. A repeat before the review is due moves nothing.
    pub is_earned: bool,
}

/// A short review that the user has answered.
#[derive(Clone, Copy)]
pub struct Recall {
    /// How many attempts at the problem came before it.
    pub after_attempts: usize,
    pub day: Date,
    pub is_right: bool,
}

impl Review {
    /// Computes the review that follows these attempts and short reviews, which are oldest first.
    /// Returns `None` until an attempt has counted.
    pub fn after(attempts: &[Attempt], recalls: &[Recall]) -> Option<Review> {
        let mut review = None;
        for (count, attempt) in (1..).zip(attempts) {
            if let Some(day) = attempt.counted_on {
                review = Some(Review::next(review, attempt.outcome(), day));
            }
            for recall in recalls.iter().filter(|it| it.after_attempts == count) {
                review = review.map(|review| review.after_recall(recall));
            }
        }
        review
    }

    fn after_recall(self, &Recall { day, is_right, .. }: &Recall) -> Review {
        match (self.may_be_short, is_right) {
            (true, true) => Review::next(Some(self), AttemptOutcome::Clean, day),
            (false, true) => self,
            (was_firm, false) => Review {
                rung: self.rung.saturating_sub(was_firm.into()),
                due: self.due.min(day),
                may_be_short: false,
                ..self
            },
        }
    }

    /// Computes the review that follows one more attempt, made on `day`.
    pub fn next(before: Option<Review>, outcome: AttemptOutcome, day: Date) -> Review {
        // A solve before the review is due does not show how long the problem is remembered.
        if let Some(before) = before
            && outcome == AttemptOutcome::Clean
            && day < before.due
        {
            return Review { may_be_short: true, ..before };
        }
        let rung = before.map_or(0, |review| review.rung);
        let rung = match outcome {
            AttemptOutcome::Clean => (rung + 1).min(LADDER.len() - 1),
            AttemptOutcome::Troubled => rung.saturating_sub(1),
            AttemptOutcome::Failed => 0,
        };
        let due = day.saturating_add(LADDER[rung].days());
        let is_clean = outcome == AttemptOutcome::Clean;
        Review { rung, due, may_be_short: is_clean, is_earned: is_clean }
    }

    pub fn interval_days(self) -> i32 {
        LADDER[self.rung]
    }

    /// Returns 0 up to and including the day on which the review is due.
    pub fn days_overdue(self, today: Date) -> i32 {
        (today - self.due).get_days().max(0)
    }
}
