//! Which problem to practise next.

use jiff::civil::Date;

use super::ledger::Ledger;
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
    Weak,
    /// New, from the topic with the least to show.
    Fresh,
    /// Nothing is new or due, and this is due first.
    Early,
}

pub struct Picker<'a, 'l> {
    pub catalogue: &'a [Problem],
    pub ledger: &'l Ledger,
}

fn level(problem: &Problem) -> i64 {
    problem.settings.level.map_or(MIDDLE_LEVEL, i64::from)
}

impl<'a> Picker<'a, '_> {
    /// The review that is longest overdue, else a new problem, else the next review.
    pub fn next(
        &self,
        allowed: impl Fn(&Problem) -> bool,
        today: Date,
    ) -> Option<(&'a Problem, Reason)> {
        let due = |problem: &Problem| self.ledger.due(&problem.slug);
        let soonest = self
            .catalogue
            .iter()
            .filter(|it| allowed(it))
            .min_by_key(|it| due(it).unwrap_or(Date::MAX))?;
        match due(soonest) {
            Some(day) if day <= today => Some((soonest, Reason::Due(day))),
            _ => self.unseen(allowed, self.candidates_level()).or(Some((soonest, Reason::Early))),
        }
    }

    /// Two unseen problems from different topics, the easier first.
    pub fn mock(&self, allowed: impl Fn(&Problem) -> bool) -> Option<[&'a Problem; 2]> {
        let (first, _) = self.unseen(&allowed, self.candidates_level())?;
        let differs = |other: &Problem| {
            allowed(other) && other.settings.main_topic() != first.settings.main_topic()
        };
        let (second, _) = self.unseen(differs, self.candidates_level() + 3)?;
        Some(if level(first) <= level(second) { [first, second] } else { [second, first] })
    }

    fn unseen(
        &self,
        allowed: impl Fn(&Problem) -> bool,
        target: i64,
    ) -> Option<(&'a Problem, Reason)> {
        let topics = by_topic(self.catalogue, self.ledger);
        let strength = |problem: &Problem| topics[problem.settings.main_topic()].strength();
        let rank = |problem: &&Problem| {
            let distance = level(problem).abs_diff(target);
            (distance.saturating_sub(LEVEL_REACH), strength(problem), distance, level(problem))
        };
        let unseen = self
            .catalogue
            .iter()
            .filter(|it| allowed(it) && !self.ledger.problems.contains_key(&it.slug));
        let problem = unseen.min_by_key(rank)?;
        Some((problem, if strength(problem) < 0 { Reason::Weak } else { Reason::Fresh }))
    }

    /// The mean of the recent problems' levels, each one higher if it was clean and else one lower.
    fn candidates_level(&self) -> i64 {
        let finished = self.catalogue.iter().filter_map(|problem| {
            let attempt = self.ledger.problems.get(&problem.slug)?.last_finished()?;
            Some((attempt.counted_to, level(problem) + if attempt.is_clean() { 1 } else { -1 }))
        });
        let mut finished: Vec<_> = finished.collect();
        finished.sort_unstable();
        let recent = &finished[finished.len().saturating_sub(RECENT_PROBLEMS)..];
        match recent.len() as i64 {
            0 => FIRST_LEVEL,
            count => (recent.iter().map(|(_, level)| level).sum::<i64>() + count / 2) / count,
        }
    }
}
