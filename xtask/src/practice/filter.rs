//! Which problems are meant.

use anyhow::{Result, ensure};

use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;
use crate::support::text::names::nearest;

pub struct Filter {
    pub topic: Option<String>,
    pub level: Option<Level>,
}

impl Filter {
    pub const ANY: Filter = Filter { topic: None, level: None };

    pub fn admits(&self, problem: &Problem) -> bool {
        let level = problem.settings.level.map(Level::of);
        self.admits_topic(problem) && (self.level.is_none() || self.level == level)
    }

    /// Refuses a topic that no problem has.
    pub fn check(&self, problems: &[Problem]) -> Result<()> {
        let Some(topic) = &self.topic else { return Ok(()) };
        ensure!(
            problems.iter().any(|problem| self.admits_topic(problem)),
            "no problem has the topic `{topic}`{}",
            nearest(topic, problems.iter().flat_map(|problem| &problem.settings.topics))
        );
        Ok(())
    }

    pub fn admits_topic(&self, problem: &Problem) -> bool {
        let Some(topic) = &self.topic else { return true };
        problem.settings.topics.iter().any(|own| own.eq_ignore_ascii_case(topic))
    }
}
