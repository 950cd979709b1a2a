//! Filtering the problems, and picking the one to practise next.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::attempt::{AttemptOutcome, AttemptState};
use super::history::History;
use super::plan;
use super::stats::by_topic;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;
use crate::support::text::names::nearest;

const FIRST_LEVEL: i64 = 2;
/// The level of a problem whose problem.toml gives none.
const MIDDLE_LEVEL: i64 = 5;
const RECENT_PROBLEMS: usize = 5;
/// A problem suits the user if its level is within this distance of theirs.
const LEVEL_REACH: u64 = 2;
const SIMILAR_PROBLEMS: usize = 3;
/// For this many days after a problem gave trouble, a similar one is offered first.
const FOLLOW_UP_DAYS: i32 = 7;

pub struct Filter {
    pub topic: Option<String>,
    pub level: Option<Level>,
}

impl Filter {
    pub const ANY: Filter = Filter { topic: None, level: None };

    pub fn matches(&self, problem: &Problem) -> bool {
        let level = problem.settings.level.map(Level::of);
        self.matches_topic(problem) && (self.level.is_none() || self.level == level)
    }

    /// Returns an error if no problem has the filter's topic.
    pub fn check(&self, problems: &[Problem]) -> Result<()> {
        let Some(topic) = &self.topic else { return Ok(()) };
        ensure!(
            problems.iter().any(|problem| self.matches_topic(problem)),
            "no problem has the topic `{topic}`{}",
            nearest(topic, problems.iter().flat_map(|problem| &problem.settings.topics))
        );
        Ok(())
    }

    pub fn matches_topic(&self, problem: &Problem) -> bool {
        let Some(topic) = &self.topic else { return true };
        problem.settings.topics.iter().any(|own| own.eq_ignore_ascii_case(topic))
    }
}

/// Why a problem was picked. No reason names the problem's topic.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The problem's attempt is still open.
    Open,
    /// The problem is the next part of a task that the user has begun.
    NextPart,
    Due {
        days_overdue: i32,
        last: AttemptOutcome,
    },
    /// The problem is new, and shares its technique with the named one, which gave trouble.
    Like(String),
    /// The problem is the next unseen one of the user's list.
    OnList,
    /// The problem is new, and its topic gave trouble more than once.
    WeakTopic,
    /// The problem is the easiest of a topic that the user has not tried.
    NewTopic,
    /// The problem is new, and its topic has the fewest clean solves.
    LeastPractised,
    /// Nothing is new or due, and this problem's review comes first.
    NextReview,
}

pub struct Picker<'a> {
    pub catalogue: &'a [Problem],
    pub history: &'a History,
    pub filter: &'a Filter,
    pub today: Date,
}

fn level(problem: &Problem) -> i64 {
    problem.settings.level.map_or(MIDDLE_LEVEL, i64::from)
}

fn same_topic(one: &Problem, other: &Problem) -> bool {
    one.settings.main_topic() == other.settings.main_topic()
}

impl<'a> Picker<'a> {
    /// Picks the most urgent review, or else a new problem, or else the next review. It ignores how
    /// much of the day is left.
    pub fn next(&self) -> Option<(&'a Problem, Reason)> {
        if let Some(first) = self.reviews().into_iter().chain(self.new_problems(&[])).next() {
            return Some(first);
        }
        let allowed = self.catalogue.iter().filter(|problem| self.allows(problem));
        let soonest = allowed.min_by_key(|it| self.history.due(&it.slug).unwrap_or(Date::MAX))?;
        Some((soonest, Reason::NextReview))
    }

    /// Returns the part after the current attempt, if that attempt is solved and the part is waiting.
    pub fn next_part(&self) -> Option<&'a Problem> {
        let current = self.history.current.as_deref()?;
        let is_solved = self.history.latest(current)?.state == AttemptState::Solved;
        let next = self.catalogue.iter().find(|it| it.previous_part() == Some(current))?;
        (is_solved && self.history.is_part_waiting(&next.slug, self.today)).then_some(next)
    }

    /// Returns the reviews that are due, most urgent first.
    pub fn reviews(&self) -> Vec<(&'a Problem, Reason)> {
        let mut due = Vec::new();
        for problem in self.catalogue {
            let Some(review) = self.history.review(&problem.slug) else { continue };
            if review.due > self.today || !self.allows(problem) {
                continue;
            }
            let attempt = self.history.last_finished(&problem.slug);
            let last = match attempt.map_or(AttemptOutcome::Failed, |attempt| attempt.outcome()) {
                AttemptOutcome::Clean if !review.may_be_short => AttemptOutcome::Troubled,
                outcome => outcome,
            };
            let weight = match last {
                AttemptOutcome::Clean => 1,
                AttemptOutcome::Troubled => 2,
                AttemptOutcome::Failed => 3,
            };
            // Lateness is relative to the interval: a week is much after 1 day, and little after
            // 60.
            let days_overdue = review.days_overdue(self.today);
            let lateness = 1000 * i64::from(days_overdue + 1) / i64::from(review.interval_days());
            due.push((weight * lateness, problem, Reason::Due { days_overdue, last }));
        }
        due.sort_by_key(|(urgency, ..)| Reverse(*urgency));
        due.into_iter().map(|(_, problem, reason)| (problem, reason)).collect()
    }

    /// Returns the unseen problems that may follow those already `chosen` for the day, best first.
    pub fn new_problems(&self, chosen: &[&Problem]) -> Vec<(&'a Problem, Reason)> {
        let mut unseen = self.unseen();
        unseen.retain(|problem| !chosen.iter().any(|other| other.slug == problem.slug));
        if let Some(part) = unseen.iter().find(|problem| problem.previous_part().is_some()) {
            return vec![(part, Reason::NextPart)];
        }
        let find = |slug: &String| unseen.iter().find(|problem| problem.slug == *slug);
        let listed = self.history.list.iter().filter_map(find).map(|it| (*it, Reason::OnList));
        let listed: Vec<_> = listed.collect();
        if !listed.is_empty() {
            return listed;
        }
        if self.is_new_to_topic_asked_for() {
            unseen.sort_by_key(|problem| (level(problem), !problem.settings.core));
            let reason = |it| self.first_of_topic(it, |other| self.filter.matches_topic(other));
            return unseen.into_iter().map(|problem| (problem, reason(problem))).collect();
        }
        let mut picks = Vec::new();
        if let Some((failed, problem)) = self.follow_up()
            && !chosen.iter().any(|other| same_topic(other, failed) || other.slug == problem.slug)
        {
            picks.push((problem, Reason::Like(failed.slug.clone())));
        }
        let is_core = |problem: &&Problem| problem.settings.core;
        if unseen.iter().any(is_core) {
            unseen.retain(is_core);
        }

        let topics = by_topic(self.catalogue, self.history);
        let chosen_like = |problem| chosen.iter().filter(|it| same_topic(it, problem)).count();
        let user_level = self.user_level();
        unseen.sort_by_key(|&problem| {
            let distance = level(problem).abs_diff(user_level);
            let strength = topics[problem.settings.main_topic()].strength();
            let out_of_reach = distance.saturating_sub(LEVEL_REACH);
            (out_of_reach, chosen_like(problem), strength, distance, level(problem))
        });
        let floor = self.history.chosen_level.map_or(0, |(level, _)| i64::from(level));
        for &problem in &unseen {
            let is_tried = |other: &Problem| same_topic(other, problem) && self.is_seen(other);
            let is_easier = |it: &&Problem| {
                same_topic(it, problem) && (floor..level(problem)).contains(&level(it))
            };
            if topics[problem.settings.main_topic()].is_weak() {
                picks.push((problem, Reason::WeakTopic));
            } else if chosen_like(problem) > 0 || self.catalogue.iter().any(is_tried) {
                picks.push((problem, Reason::LeastPractised));
            } else if !unseen.iter().any(is_easier) {
                picks.push((problem, self.first_of_topic(problem, |it| same_topic(it, problem))));
            }
        }
        picks
    }

    /// Gives the reason for a topic's first problem. A level filter, or the core, may have skipped
    /// the topic's easiest.
    fn first_of_topic(&self, problem: &Problem, is_in_topic: impl Fn(&Problem) -> bool) -> Reason {
        let has_easier =
            self.catalogue.iter().any(|it| is_in_topic(it) && level(it) < level(problem));
        if has_easier { Reason::LeastPractised } else { Reason::NewTopic }
    }

    /// Returns a few unseen problems with the technique of `model`, easiest first.
    pub fn similar(&self, model: &Problem) -> Vec<&'a Problem> {
        let topics = &model.settings.topics;
        let Some(technique) = model.settings.technique() else { return Vec::new() };
        let mut similar = self.unseen();
        similar.retain(|it| it.settings.has_topic(technique) && it.is_part() == model.is_part());
        similar.retain(|problem| !model.parts.contains(&problem.slug));
        similar.sort_by_key(|problem| {
            let shared = problem.settings.topics.iter().filter(|it| topics.contains(it)).count();
            (Reverse(shared), level(problem))
        });
        similar.truncate(SIMILAR_PROBLEMS);
        similar.sort_by_key(|problem| level(problem));
        similar
    }

    /// Finds the latest problem that gave trouble and has had no follow-up, and the easiest problem
    /// like it.
    fn follow_up(&self) -> Option<(&'a Problem, &'a Problem)> {
        let mut tried = Vec::new();
        for problem in self.catalogue {
            if let Some(attempt) = self.history.latest(&problem.slug) {
                tried.push((problem, attempt));
            }
        }
        // Times are in whole seconds. In a tie, a clean solve counts as the follow-up.
        tried.sort_by_key(|(_, attempt)| Reverse((attempt.counted_to, attempt.is_clean())));
        for (index, &(problem, attempt)) in tried.iter().enumerate() {
            let Some(day) = attempt.counted_on else { continue };
            let is_recent = (self.today - day).get_days() <= FOLLOW_UP_DAYS;
            let has_follow_up = tried[..index].iter().any(|(later, _)| {
                problem.settings.technique().is_some_and(|it| later.settings.has_topic(it))
            });
            if is_recent
                && !attempt.is_clean()
                && !has_follow_up
                && let Some(easiest) = self.similar(problem).first()
            {
                return Some((problem, easiest));
            }
        }
        None
    }

    /// Picks two unseen problems from different topics, the easier first. It prefers a pair whose
    /// target times fit in `minutes`, then planned problems, then the user's level and weak topics.
    pub fn mock(&self, minutes: u32) -> Option<[&'a Problem; 2]> {
        let mut unseen = self.unseen();
        unseen.retain(|it| !it.is_part() && !self.history.recalls.contains_key(&it.slug));
        unseen.sort_by_key(|problem| level(problem));
        let planned = plan::planned(self.catalogue, self.history);
        let (topics, user_level) = (by_topic(self.catalogue, self.history), self.user_level());
        let badness = |problem: &Problem, target_level: i64| {
            let distance = level(problem).abs_diff(target_level) as i64;
            let is_extra = !planned.iter().any(|it| it.slug == problem.slug);
            let strength = topics[problem.settings.main_topic()].strength();
            [is_extra.into(), (distance - LEVEL_REACH as i64).max(0), strength, distance]
        };
        let rated: Vec<_> = unseen
            .iter()
            .map(|&it| (it, badness(it, user_level), badness(it, user_level + 3)))
            .collect();
        let mut pairs = Vec::new();
        for (index, &(easier, as_first, _)) in rated.iter().enumerate() {
            for &(harder, _, as_second) in &rated[index + 1..] {
                let targets = plan::minutes_to_solve(easier) + plan::minutes_to_solve(harder);
                let sums: [i64; 4] = std::array::from_fn(|at| as_first[at] + as_second[at]);
                if !same_topic(easier, harder) {
                    pairs.push(((targets.saturating_sub(minutes), sums), [easier, harder]));
                }
            }
        }
        pairs.into_iter().min_by_key(|(key, _)| *key).map(|(_, pair)| pair)
    }

    /// Picks the first part of a task that the user has not begun, the easiest first.
    pub fn task(&self) -> Option<&'a Problem> {
        let unseen = self.unseen().into_iter().filter(|it| it.part_number() == Some(1));
        unseen.min_by_key(|problem| level(problem))
    }

    fn allows(&self, problem: &Problem) -> bool {
        self.filter.matches(problem)
            && !self.history.is_skipped(&problem.slug)
            && !self.history.is_locked(problem)
    }

    fn is_seen(&self, problem: &Problem) -> bool {
        !self.history.attempts(&problem.slug).is_empty()
    }

    fn unseen(&self) -> Vec<&'a Problem> {
        self.catalogue.iter().filter(|it| self.allows(it) && !self.is_seen(it)).collect()
    }

    fn is_new_to_topic_asked_for(&self) -> bool {
        self.filter.topic.is_some()
            && !self.catalogue.iter().any(|it| self.filter.matches_topic(it) && self.is_seen(it))
    }

    /// Returns the mean level of the recent problems, each counted one higher if it was clean and
    /// one lower if not. A level that the user chose stands for all the problems before it.
    fn user_level(&self) -> i64 {
        let (mut finished, mut floor, mut since) = (Vec::new(), 0, i64::MIN);
        if let Some((level, moment)) = self.history.chosen_level {
            (floor, since) = (i64::from(level), moment);
            finished = vec![(i64::MIN, floor); RECENT_PROBLEMS];
        }
        for problem in self.catalogue {
            if let Some(attempt) = self.history.last_finished(&problem.slug)
                && attempt.counted_to > since
            {
                let shown = if attempt.is_clean() {
                    floor.max(level(problem) + 1)
                } else {
                    level(problem) - 1
                };
                finished.push((attempt.counted_to, shown));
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
