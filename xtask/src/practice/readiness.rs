//! How ready the user is, by a rule of thumb, and how the last weeks went.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use super::attempt::{Attempt, AttemptState};
use super::history::History;
use super::ladder::Review;
use super::plan;
use super::record::date_as_text;
use crate::catalogue::problem::Problem;

/// A topic is ready with this many problems at full credit, or with all if it has fewer.
pub const SOLVES_FOR_READY: usize = 3;
/// A solve counts for nothing once its review is this much overdue.
pub const FADE_DAYS: i32 = 28;
pub const READY_PER_CENT: usize = 80;
/// The most that short reviews can keep a problem at. It is less than ready.
pub const RECALLED_PER_CENT: usize = 75;
const WEEKS_SHOWN: i32 = 6;

/// Returns the readiness of each main topic, in per cent.
pub fn by_topic(problems: &[Problem], history: &History, today: Date) -> BTreeMap<String, usize> {
    let mut credits: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for problem in problems {
        let topic = problem.settings.main_topic();
        credits.entry(topic).or_default().push(credit(problem, history, today));
    }
    let mut readiness = BTreeMap::new();
    for (topic, mut credits) in credits {
        credits.sort_unstable();
        credits.reverse();
        credits.truncate(SOLVES_FOR_READY);
        readiness.insert(topic.to_string(), credits.iter().sum::<usize>() / credits.len());
    }
    readiness
}

/// Returns what one problem adds to its topic's readiness, from 0 to 100.
fn credit(problem: &Problem, history: &History, today: Date) -> usize {
    let Some(attempt) = history.last_finished(&problem.slug) else { return 0 };
    let Some(review) = history.review(&problem.slug) else { return 0 };
    let Some(by_solves) = Review::after(history.attempts(&problem.slug), &[]) else { return 0 };
    if !attempt.is_clean() || !review.may_be_short {
        return 0;
    }
    let is_full_credit = is_in_target(problem, attempt) && by_solves.is_earned;
    let unfaded = if is_full_credit { 100 } else { 50 };
    let faded = |review: Review| {
        (unfaded * (FADE_DAYS - review.days_overdue(today)).max(0) / FADE_DAYS) as usize
    };
    faded(by_solves).max(faded(review).min(RECALLED_PER_CENT))
}

fn is_in_target(problem: &Problem, attempt: &Attempt) -> bool {
    let minutes =
        if problem.is_part() { plan::TASK_MINUTES } else { plan::minutes_to_solve(problem) };
    attempt.is_timed() && attempt.task_seconds() <= 60 * u64::from(minutes)
}

/// Seven days' work.
#[derive(Default, Serialize)]
pub struct Week {
    #[serde(serialize_with = "date_as_text")]
    pub from: Date,
    pub solved: usize,
    pub clean: usize,
    /// The number of solves that were clean and within the target time.
    pub in_target: usize,
    pub practice_seconds: u64,
}

/// Returns the recent weeks, oldest first, from the first with any work. The last one ends today.
pub fn weeks(problems: &[Problem], history: &History, today: Date) -> Vec<Week> {
    let mut weeks = Vec::new();
    for weeks_ago in (0..WEEKS_SHOWN).rev() {
        let last = today.saturating_sub(weeks_ago.weeks());
        let days = last.saturating_sub(6.days())..=last;
        let mut week = Week { from: *days.start(), ..Week::default() };
        for (slug, record) in &history.problems {
            let problem = problems.iter().find(|problem| problem.slug == *slug);
            for attempt in &record.attempts {
                let is_of_week = attempt.counted_on.is_some_and(|day| days.contains(&day));
                if is_of_week && attempt.state == AttemptState::Solved {
                    let is_quick = problem.is_some_and(|problem| is_in_target(problem, attempt));
                    week.solved += 1;
                    week.clean += usize::from(attempt.is_clean());
                    week.in_target += usize::from(attempt.is_clean() && is_quick);
                }
            }
        }
        let mut has_work = week.solved > 0;
        for (_, seconds) in history.seconds_by_day.range(days) {
            week.practice_seconds += seconds;
            has_work = true;
        }
        if has_work || !weeks.is_empty() {
            weeks.push(week);
        }
    }
    weeks
}
