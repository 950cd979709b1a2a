//! Figures drawn from the history.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::attempt::{Attempt, State};
use super::ledger::{Ledger, Standing};
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;

/// How the problems of one topic or level stand.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    pub problems: usize,
    pub solved: usize,
    /// Those whose last attempt was a clean solve, and those where it was anything less.
    pub clean: usize,
    pub troubled: usize,
}

impl Tally {
    fn add(&mut self, standing: Option<&Standing>) {
        let last = standing.and_then(Standing::last_finished);
        self.problems += 1;
        self.solved += usize::from(standing.is_some_and(Standing::is_solved));
        self.clean += usize::from(last.is_some_and(Attempt::is_clean));
        self.troubled += usize::from(last.is_some_and(|attempt| !attempt.is_clean()));
    }

    /// In per cent: -100 if all gave trouble, 0 if untouched, 100 if all were clean.
    pub fn strength(&self) -> i64 {
        100 * (self.clean as i64 - self.troubled as i64) / self.problems as i64
    }
}

/// By each problem's main topic.
pub fn by_topic<'a>(problems: &'a [Problem], ledger: &Ledger) -> BTreeMap<&'a str, Tally> {
    let mut tallies = BTreeMap::<_, Tally>::new();
    for problem in problems {
        tallies
            .entry(problem.settings.main_topic())
            .or_default()
            .add(ledger.problems.get(&problem.slug));
    }
    tallies
}

#[derive(Serialize)]
pub struct Stats<'a> {
    pub topics: BTreeMap<&'a str, Tally>,
    pub levels: BTreeMap<Level, Tally>,
    /// These three count every attempt, even at problems that are gone.
    pub attempts: usize,
    pub submitted: usize,
    pub accepted_at_first_submit: usize,
    /// Medians, over the solves that were timed.
    pub total_seconds: Option<u64>,
    pub design_seconds: Option<u64>,
    pub implementation_seconds: Option<u64>,
    /// Weakest first.
    pub weak_topics: Vec<&'a str>,
    pub due: Vec<&'a str>,
    /// Slugs that have records and no problem.
    pub gone: Vec<&'a str>,
}

impl<'a> Stats<'a> {
    pub fn new(problems: &'a [Problem], ledger: &'a Ledger, today: Date) -> Self {
        let topics = by_topic(problems, ledger);
        let mut weak_topics: Vec<&str> =
            topics.keys().copied().filter(|topic| topics[topic].troubled > 0).collect();
        weak_topics.sort_by_key(|topic| topics[topic].strength());
        weak_topics.truncate(3);
        let mut levels = BTreeMap::<_, Tally>::new();
        for problem in problems {
            if let Some(level) = problem.settings.level.map(Level::of) {
                levels.entry(level).or_default().add(ledger.problems.get(&problem.slug));
            }
        }

        let attempts = || ledger.problems.values().flat_map(|standing| &standing.attempts);
        let submitted =
            || attempts().filter(|it| it.state == State::Solved || it.failed_submits > 0);
        let median = |seconds: fn(&Attempt) -> Option<u64>| {
            let mut all: Vec<u64> =
                attempts().filter(|it| it.is_timed()).filter_map(seconds).collect();
            all.sort_unstable();
            Some((all.get(all.len() / 2)? + all[(all.len() - 1) / 2]) / 2)
        };
        let slugs = || problems.iter().map(|problem| problem.slug.as_str());
        Stats {
            topics,
            levels,
            attempts: attempts().count(),
            submitted: submitted().count(),
            accepted_at_first_submit: submitted().filter(|it| it.failed_submits == 0).count(),
            total_seconds: median(|attempt| Some(attempt.seconds)),
            design_seconds: median(|attempt| attempt.design_seconds),
            implementation_seconds: median(Attempt::implementation_seconds),
            weak_topics,
            due: slugs().filter(|slug| ledger.is_due(slug, today)).collect(),
            gone: ledger
                .problems
                .keys()
                .map(String::as_str)
                .filter(|slug| !slugs().any(|it| it == *slug))
                .collect(),
        }
    }
}
