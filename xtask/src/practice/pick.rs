//! Which problem to practise next.

use jiff::civil::Date;

use super::filter::Filter;
use super::history::History;
use super::stats::by_topic;
use crate::catalogue::problem::Problem;

const FIRST_LEVEL: i64 = 2;
/// Stands in where problem.toml gives no level.
const MIDDLE_LEVEL: i64 = 5;
const RECENT_PROBLEMS: usize = 5;
/// A problem this near to the candidate's level is at the right one.
const LEVEL_REACH: u64 = 2;

/// Why a problem was picked. None of these gives its topic away.
pub enum Reason {
    Due(Date),
    /// New, from a topic that gave trouble.
    WeakTopic,
    /// New, from the topic with the least to show.
    LeastPractised,
    /// Nothing is new or due, and this is due first.
    NextReview,
}

pub struct Picker<'a> {
    pub catalogue: &'a [Problem],
    pub history: &'a History,
    pub filter: &'a Filter,
}

fn level(problem: &Problem) -> i64 {
    problem.settings.level.map_or(MIDDLE_LEVEL, i64::from)
}

impl Picker<'_> {
    /// The review that is longest overdue, else a new problem, else the next review.
    pub fn next(&self, today: Date) -> Option<(&Problem, Reason)> {
        let due = |problem: &Problem| self.history.due(&problem.slug);
        let allowed = self.catalogue.iter().filter(|problem| self.filter.admits(problem));
        let soonest = allowed.min_by_key(|problem| due(problem).unwrap_or(Date::MAX))?;
        match due(soonest) {
            Some(day) if day <= today => Some((soonest, Reason::Due(day))),
            _ => self.unseen(self.user_level(), None).or(Some((soonest, Reason::NextReview))),
        }
    }

    /// Two unseen problems from different topics, the easier first.
    pub fn mock(&self) -> Option<[&Problem; 2]> {
        let (first, _) = self.unseen(self.user_level(), None)?;
        let (second, _) = self.unseen(self.user_level() + 3, Some(first.settings.main_topic()))?;
        Some(if level(first) <= level(second) { [first, second] } else { [second, first] })
    }

    fn unseen(&self, target_level: i64, avoided_topic: Option<&str>) -> Option<(&Problem, Reason)> {
        let topics = by_topic(self.catalogue, self.history);
        let strength = |problem: &Problem| topics[problem.settings.main_topic()].strength();
        let unseen = self.catalogue.iter().filter(|problem| {
            self.filter.admits(problem)
                && self.history.attempts(&problem.slug).is_empty()
                && Some(problem.settings.main_topic()) != avoided_topic
        });
        let problem = unseen.min_by_key(|problem| {
            let distance = level(problem).abs_diff(target_level);
            (distance.saturating_sub(LEVEL_REACH), strength(problem), distance, level(problem))
        })?;
        let reason = if strength(problem) < 0 { Reason::WeakTopic } else { Reason::LeastPractised };
        Some((problem, reason))
    }

    /// The mean of the recent problems' levels, each one higher if it was clean and else one lower.
    fn user_level(&self) -> i64 {
        let mut finished = Vec::new();
        for problem in self.catalogue {
            if let Some(attempt) = self.history.last_finished(&problem.slug) {
                let step = if attempt.is_clean() { 1 } else { -1 };
                finished.push((attempt.counted_to, level(problem) + step));
            }
        }
        if finished.is_empty() {
            return FIRST_LEVEL;
        }
        finished.sort_unstable();
        let recent = &finished[finished.len().saturating_sub(RECENT_PROBLEMS)..];
        let sum: i64 = recent.iter().map(|(_, level)| level).sum();
        let count = recent.len() as i64;
        (sum + count / 2) / count
    }
}
