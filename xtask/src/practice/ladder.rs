//! When a problem comes back for review.

use jiff::ToSpan;
use jiff::civil::Date;

use super::attempt::{Attempt, Outcome};

/// The days until the next review, for each rung. A problem starts on the first.
const LADDER: [i32; 6] = [1, 3, 7, 14, 30, 60];

#[derive(Clone, Copy)]
pub struct Review {
    rung: usize,
    pub due: Date,
}

impl Review {
    /// Where these attempts, oldest first, leave a problem. None until one of them has counted.
    pub fn after(attempts: &[Attempt]) -> Option<Review> {
        let mut review = None;
        for attempt in attempts {
            if let Some(day) = attempt.counted_on {
                review = Some(Review::next(review, attempt.outcome(), day));
            }
        }
        review
    }

    /// What follows from an attempt on `day`.
    pub fn next(before: Option<Review>, outcome: Outcome, day: Date) -> Review {
        // To solve it again before it is due shows nothing about how long it is remembered.
        if let Some(before) = before
            && outcome == Outcome::Clean
            && day < before.due
        {
            return before;
        }
        let rung = before.map_or(0, |review| review.rung);
        let rung = match outcome {
            Outcome::Clean => (rung + 1).min(LADDER.len() - 1),
            Outcome::Troubled => rung.saturating_sub(1),
            Outcome::Failed => 0,
        };
        Review { rung, due: day.saturating_add(LADDER[rung].days()) }
    }

    pub fn interval_days(self) -> i32 {
        LADDER[self.rung]
    }

    pub fn is_on_lowest_rung(self) -> bool {
        self.rung == 0
    }

    /// 0 up to the day on which it is due.
    pub fn days_overdue(self, today: Date) -> i32 {
        (today - self.due).get_days().max(0)
    }
}
