//! The interview's date, the minutes for each day, and the time that a problem should take.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::history::History;
use super::ladder::Review;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;

const DEFAULT_MINUTES: u32 = 60;
pub const MINUTES: RangeInclusive<u32> = 5..=720;
pub const MOCK_MINUTES: u32 = 45;
/// The target time for all the parts of a task together.
pub const TASK_MINUTES: u32 = 90;
pub const RECALL_MINUTES: u32 = 2;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct StudyPlan {
    /// The day of the interview.
    pub until: Option<Date>,
    pub minutes: Option<u32>,
    /// Whether practice asks questions, as in a short review or after a solve.
    pub questions: Option<bool>,
}

impl StudyPlan {
    pub fn asks_questions(self) -> bool {
        self.questions.unwrap_or(true)
    }

    pub fn is_review_short(self, problem: &Problem, review: Review) -> bool {
        self.asks_questions() && review.may_be_short && problem.can_be_recalled()
    }

    pub fn review_minutes(self, problem: &Problem, review: Review) -> u32 {
        if self.is_review_short(problem, review) {
            RECALL_MINUTES
        } else {
            minutes_to_review(problem)
        }
    }

    pub fn minutes_a_day(self) -> u32 {
        self.minutes.unwrap_or(DEFAULT_MINUTES)
    }
}

/// Parses `YYYY-MM-DD`, and no other form of ISO 8601.
pub fn parse_date(text: &str) -> Option<Date> {
    let date: Date = text.parse().ok()?;
    (date.to_string() == text).then_some(date)
}

/// Returns the minutes that an interview would allow for a problem.
pub fn target_minutes(level: Level) -> u32 {
    match level {
        Level::Easy => 15,
        Level::Medium => 25,
        Level::Hard => 40,
    }
}

/// A part of a task gets an equal share of the task's time.
pub fn minutes_to_solve(problem: &Problem) -> u32 {
    let share = TASK_MINUTES.checked_div(problem.parts.len() as u32);
    share.unwrap_or_else(|| target_minutes(level_of(problem)))
}

pub fn minutes_to_review(problem: &Problem) -> u32 {
    match level_of(problem) {
        Level::Easy => 10,
        Level::Medium => 15,
        Level::Hard => 25,
    }
}

fn level_of(problem: &Problem) -> Level {
    problem.settings.level.map_or(Level::Medium, Level::of)
}

/// Returns the problems to cover, less the skipped ones: the user's list in its order, or else the
/// core. If no problem is marked `core`, all are in it.
pub fn planned<'a>(catalogue: &'a [Problem], history: &History) -> Vec<&'a Problem> {
    let find = |slug: &String| catalogue.iter().find(|problem| problem.slug == *slug);
    let mut planned: Vec<&Problem> = history.list.iter().filter_map(find).collect();
    if planned.is_empty() {
        let any_is_marked = catalogue.iter().any(|problem| problem.settings.core);
        planned.extend(catalogue.iter().filter(|problem| problem.settings.core || !any_is_marked));
    }
    planned.retain(|problem| !history.is_skipped(&problem.slug));
    planned
}

/// The minutes that are left in a day while it is filled with tasks.
pub struct Budget {
    minutes_left: u32,
    /// The minutes that reviews may still take.
    review_minutes_left: u32,
    is_untouched: bool,
}

impl Budget {
    pub fn new(minutes: u32, used: u32) -> Self {
        let minutes_left = minutes.saturating_sub(used);
        Budget { minutes_left, review_minutes_left: u32::MAX, is_untouched: used == 0 }
    }

    /// Gives reviews at most half of a day of `minutes`, of which they have `used` some.
    pub fn halve_reviews(&mut self, minutes: u32, used: u32) {
        self.review_minutes_left = (minutes / 2).saturating_sub(used);
    }

    /// Like [`Self::take`], for a review.
    pub fn take_review(&mut self, minutes: u32) -> bool {
        let fits = minutes <= self.review_minutes_left && self.take(minutes);
        if fits {
            self.review_minutes_left -= minutes;
        }
        fits
    }

    /// Spends the minutes if they fit, and returns whether they did. The first task of a day always
    /// fits.
    pub fn take(&mut self, minutes: u32) -> bool {
        let fits = minutes <= self.minutes_left || self.is_untouched;
        if fits {
            self.spend(minutes);
        }
        fits
    }

    /// Spends the minutes even if they do not fit.
    pub fn spend(&mut self, minutes: u32) {
        self.minutes_left = self.minutes_left.saturating_sub(minutes);
        self.is_untouched = false;
    }
}
