//! The interview's date, the minutes for each day, and the time that a problem should take.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;

const DEFAULT_MINUTES: u32 = 60;
pub const MINUTES: RangeInclusive<u32> = 5..=720;
pub const MOCK_MINUTES: u32 = 45;

#[derive(Clone, Copy, Default)]
pub struct StudyPlan {
    /// The day of the interview.
    pub until: Option<Date>,
    pub minutes: Option<u32>,
}

impl StudyPlan {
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

pub fn minutes_to_solve(problem: &Problem) -> u32 {
    target_minutes(level_of(problem))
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

/// Returns the problems that are marked `core`, or all of them if none is.
pub fn core(catalogue: &[Problem]) -> Vec<&Problem> {
    let any_is_marked = catalogue.iter().any(|problem| problem.settings.core);
    catalogue.iter().filter(|problem| problem.settings.core || !any_is_marked).collect()
}

/// The minutes that are left in a day while it is filled with tasks.
pub struct Budget {
    minutes_left: u32,
    is_untouched: bool,
}

impl Budget {
    pub fn new(minutes: u32, used: u32) -> Self {
        Budget { minutes_left: minutes.saturating_sub(used), is_untouched: used == 0 }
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
