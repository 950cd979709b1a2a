//! The interview's date, the minutes for each day, and the time that a problem should take.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;

const DEFAULT_MINUTES: u32 = 60;
pub const MINUTES: RangeInclusive<u32> = 5..=720;
pub const MOCK_MINUTES: u32 = 45;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    /// The day of the interview.
    pub until: Option<Date>,
    pub minutes: Option<u32>,
}

impl Plan {
    pub fn minutes_a_day(self) -> u32 {
        self.minutes.unwrap_or(DEFAULT_MINUTES)
    }
}

/// Only `YYYY-MM-DD`, of all the forms that ISO 8601 has.
pub fn parse_date(text: &str) -> Option<Date> {
    let date: Date = text.parse().ok()?;
    (date.to_string() == text).then_some(date)
}

/// What an interview would allow for a problem.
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

/// The problems that are marked `core`, or all if none is.
pub fn core(catalogue: &[Problem]) -> Vec<&Problem> {
    let any_is_marked = catalogue.iter().any(|problem| problem.settings.core);
    catalogue.iter().filter(|problem| problem.settings.core || !any_is_marked).collect()
}

/// What is left of a day, as it is filled with work.
pub struct Budget {
    minutes_left: u32,
    is_untouched: bool,
}

impl Budget {
    pub fn new(minutes: u32, used: u32) -> Self {
        Budget { minutes_left: minutes.saturating_sub(used), is_untouched: used == 0 }
    }

    /// Takes the time if it is there. However short a day is, it has room for one thing.
    pub fn take(&mut self, minutes: u32) -> bool {
        let fits = minutes <= self.minutes_left || self.is_untouched;
        if fits {
            self.spend(minutes);
        }
        fits
    }

    /// Takes the time even if it is not there.
    pub fn spend(&mut self, minutes: u32) {
        self.minutes_left = self.minutes_left.saturating_sub(minutes);
        self.is_untouched = false;
    }
}
