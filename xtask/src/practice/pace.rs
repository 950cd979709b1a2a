//! Whether the planned problems fit before the interview.
//!
//! The remaining days are simulated, as if each solve were clean and took its usual time.

use jiff::ToSpan;
use jiff::civil::Date;

use super::attempt::AttemptOutcome;
use super::history::History;
use super::ladder::Review;
use super::plan::{self, Budget, MINUTES, MOCK_MINUTES, StudyPlan};
use crate::catalogue::problem::Problem;

/// Mocks fall on every other day of the last so many days before the interview.
const MOCK_DAYS: i32 = 6;
/// The most days that are simulated.
const MAX_DAYS: usize = 1000;
const MINUTES_STEP: u32 = 15;

pub struct Pace {
    pub planned: usize,
    /// The number of planned problems that have not been started.
    pub unseen: usize,
    pub fit: Fit,
    /// The days of the mocks to come.
    pub mocks: Vec<Date>,
}

#[derive(Debug, PartialEq)]
pub enum Fit {
    /// Every planned problem has been started.
    Covered,
    Fits {
        new_a_day: usize,
    },
    Short {
        left_out: usize,
        /// The minutes a day that would fit them all. `None` if even the maximum is too
        /// little.
        minutes_needed: Option<u32>,
    },
}

pub struct Forecast<'a> {
    pub catalogue: &'a [Problem],
    pub history: &'a History,
    pub today: Date,
    pub until: Date,
    pub plan: StudyPlan,
    pub minutes_used: u32,
    /// Whether there are enough unseen problems for a mock.
    pub can_mock: bool,
}

impl Forecast<'_> {
    pub fn pace(&self, minutes: u32) -> Pace {
        let mut unseen = plan::planned(self.catalogue, self.history);
        let planned = unseen.len();
        unseen.retain(|problem| self.history.attempts(&problem.slug).is_empty());
        unseen.sort_by_key(|problem| plan::minutes_to_solve(problem));
        Pace { planned, unseen: unseen.len(), fit: self.fit(&unseen, minutes), mocks: self.mocks() }
    }

    fn fit(&self, unseen: &[&Problem], minutes: u32) -> Fit {
        if unseen.is_empty() {
            return Fit::Covered;
        }
        let left_out = self.left_out(unseen, minutes, usize::MAX);
        if left_out == 0 {
            let mut new_a_day = 1;
            while self.left_out(unseen, minutes, new_a_day) > 0 {
                new_a_day += 1;
            }
            return Fit::Fits { new_a_day };
        }
        let mut more = minutes.next_multiple_of(MINUTES_STEP);
        while MINUTES.contains(&more) && self.left_out(unseen, more, usize::MAX) > 0 {
            more += MINUTES_STEP;
        }
        Fit::Short { left_out, minutes_needed: MINUTES.contains(&more).then_some(more) }
    }

    fn mocks(&self) -> Vec<Date> {
        let mut day = self.today.max(self.until.saturating_sub(MOCK_DAYS.days()));
        if let Some(last) = self.history.day_of_last_mock() {
            day = day.max(last.saturating_add(2.days()));
        }
        let mut days = Vec::new();
        while self.can_mock && day < self.until {
            days.push(day);
            day = day.saturating_add(2.days());
        }
        days
    }

    /// Simulates the days until the interview, and returns how many of `unseen` are not reached.
    fn left_out(&self, unseen: &[&Problem], minutes: u32, new_a_day: usize) -> usize {
        let mut unseen = unseen.to_vec();
        let mocks = self.mocks();
        let mut reviews = Vec::new();
        for problem in self.catalogue {
            if let Some(review) = self.history.review(&problem.slug)
                && !self.history.is_skipped(&problem.slug)
            {
                reviews.push((problem, review));
            }
        }
        for day in self.today.series(1.day()).take(MAX_DAYS) {
            if day >= self.until || unseen.is_empty() {
                break;
            }
            let used = if day == self.today { self.minutes_used } else { 0 };
            let mut budget = Budget::new(minutes, used);
            if mocks.contains(&day) {
                budget.spend(MOCK_MINUTES);
            }
            budget.halve_reviews(minutes, 0);
            // As in `Today`, the first new problem comes before the reviews.
            let wanted = new_a_day.saturating_sub(self.history.problems_begun_on(day));
            let mut begun = take_new(&mut unseen, &mut budget, wanted.min(1));
            for (problem, review) in &mut reviews {
                if review.due <= day
                    && budget.take_review(self.plan.review_minutes(problem, *review))
                {
                    *review = Review::next(Some(*review), AttemptOutcome::Clean, day);
                }
            }
            begun.extend(take_new(&mut unseen, &mut budget, wanted - begun.len()));
            let first_review = Review::next(None, AttemptOutcome::Clean, day);
            reviews.extend(begun.into_iter().map(|problem| (problem, first_review)));
        }
        unseen.len()
    }
}

/// Moves up to `most` problems out of `unseen`, as far as they fit in the budget.
fn take_new<'a>(
    unseen: &mut Vec<&'a Problem>,
    budget: &mut Budget,
    most: usize,
) -> Vec<&'a Problem> {
    let fitting = unseen.iter().take(most).take_while(|it| budget.take(plan::minutes_to_solve(it)));
    let count = fitting.count();
    unseen.drain(..count).collect()
}
