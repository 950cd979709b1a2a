//! Statistics computed from the history.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::attempt::{Attempt, AttemptState};
use super::history::History;
use super::mock::PastMock;
use super::plan;
use super::readiness::{self, Week};
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;

const WEAK_TOPICS_NAMED: usize = 3;
/// The fewest problems with trouble that make a topic weak.
const TROUBLED_FOR_WEAK: usize = 2;

/// Counts for the problems of one topic or level.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    pub problems: usize,
    pub solved: usize,
    /// The problems whose last finished attempt was a clean solve. The others are `troubled`.
    pub clean: usize,
    pub troubled: usize,
    /// The troubled problems whose technique the user has not seen yet.
    #[serde(skip)]
    unexplained: usize,
}

impl Tally {
    fn add(&mut self, history: &History, slug: &str) {
        self.problems += 1;
        self.solved += usize::from(history.is_solved(slug));
        match history.last_finished(slug) {
            Some(attempt) if attempt.is_clean() => self.clean += 1,
            Some(_) => {
                self.troubled += 1;
                self.unexplained += usize::from(!history.knows_technique(slug));
            }
            None => {}
        }
    }

    pub fn is_weak(&self) -> bool {
        self.troubled >= TROUBLED_FOR_WEAK && self.troubled > self.clean
    }

    /// Whether calling the topic weak would give away the topic of an unsolved problem.
    pub fn is_weakness_a_spoiler(&self) -> bool {
        !Tally { troubled: self.troubled - self.unexplained, ..*self }.is_weak()
    }

    /// Returns a score from -100, if all gave trouble, to 100, if all were clean. It is negative
    /// only for a weak topic.
    pub fn strength(&self) -> i64 {
        let strength = 100 * (self.clean as i64 - self.troubled as i64) / self.problems as i64;
        if self.is_weak() { strength } else { strength.max(0) }
    }
}

/// Returns the counts for each main topic.
pub fn by_topic(problems: &[Problem], history: &History) -> BTreeMap<String, Tally> {
    let mut tallies: BTreeMap<String, Tally> = BTreeMap::new();
    for problem in problems {
        let topic = problem.settings.main_topic().to_string();
        tallies.entry(topic).or_default().add(history, &problem.slug);
    }
    tallies
}

#[derive(Default, Serialize)]
pub struct Stats {
    pub topics: BTreeMap<String, Tally>,
    pub levels: BTreeMap<Level, Tally>,
    /// This count and the next two include attempts at problems that are gone.
    pub attempts: usize,
    pub submitted: usize,
    pub accepted_at_first_submit: usize,
    /// This time and the next two are medians over the timed solves.
    pub total_seconds: Option<u64>,
    pub design_seconds: Option<u64>,
    pub implementation_seconds: Option<u64>,
    /// The weak topics, weakest first.
    pub weak_topics: Vec<String>,
    pub due: Vec<String>,
    /// Slugs that have records and no problem.
    pub gone: Vec<String>,
    /// The readiness of each topic, in per cent.
    pub readiness: BTreeMap<String, usize>,
    pub target_minutes: BTreeMap<Level, u32>,
    /// The weeks and the mocks are both oldest first.
    pub weeks: Vec<Week>,
    pub mocks: Vec<PastMock>,
}

impl Stats {
    pub fn new(problems: &[Problem], history: &History, today: Date) -> Self {
        let mut stats = Stats {
            topics: by_topic(problems, history),
            readiness: readiness::by_topic(problems, history, today),
            weeks: readiness::weeks(problems, history, today),
            mocks: history.past_mocks(),
            ..Stats::default()
        };
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            stats.target_minutes.insert(level, plan::target_minutes(level));
        }
        for (topic, tally) in &stats.topics {
            if tally.is_weak() {
                stats.weak_topics.push(topic.clone());
            }
        }
        stats.weak_topics.sort_by_key(|topic| stats.topics[topic].strength());
        stats.weak_topics.truncate(WEAK_TOPICS_NAMED);

        for Problem { slug, settings, .. } in problems {
            if let Some(level) = settings.level {
                stats.levels.entry(Level::of(level)).or_default().add(history, slug);
            }
            if history.is_due(slug, today) {
                stats.due.push(slug.clone());
            }
        }

        let mut timed: Vec<&Attempt> = Vec::new();
        for slug in history.problems.keys() {
            if !problems.iter().any(|problem| problem.slug == *slug) {
                stats.gone.push(slug.clone());
            }
            for attempt in history.attempts(slug) {
                stats.attempts += 1;
                if attempt.state == AttemptState::Solved || attempt.failed_submits > 0 {
                    stats.submitted += 1;
                    stats.accepted_at_first_submit += usize::from(attempt.failed_submits == 0);
                }
                if attempt.is_timed() {
                    timed.push(attempt);
                }
            }
        }
        stats.total_seconds = median(&timed, |attempt| Some(attempt.seconds));
        stats.design_seconds = median(&timed, |attempt| attempt.design_seconds);
        stats.implementation_seconds = median(&timed, Attempt::implementation_seconds);
        stats
    }
}

fn median(attempts: &[&Attempt], seconds: fn(&Attempt) -> Option<u64>) -> Option<u64> {
    let mut all: Vec<u64> = attempts.iter().copied().filter_map(seconds).collect();
    all.sort_unstable();
    let upper = all.get(all.len() / 2)?;
    Some((all[(all.len() - 1) / 2] + upper) / 2)
}
