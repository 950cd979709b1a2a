//! `--topic` and `--level`.

use anyhow::{Result, ensure};

use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;
use crate::support::text::names::nearest;

/// Which problems are meant.
#[derive(clap::Args)]
pub struct Filter {
    /// Only problems with this topic
    #[arg(long, value_name = "TOPIC")]
    pub topic: Option<String>,
    /// Only problems of this level
    #[arg(long)]
    pub level: Option<Level>,
}

impl Filter {
    pub fn admits(&self, Problem { settings, .. }: &Problem) -> bool {
        let has =
            |topic: &String| settings.topics.iter().any(|own| own.eq_ignore_ascii_case(topic));
        self.topic.as_ref().is_none_or(has)
            && self.level.is_none_or(|level| settings.level.map(Level::of) == Some(level))
    }

    /// Refuses a topic that no problem has.
    pub fn check(&self, problems: &[Problem]) -> Result<()> {
        let Some(topic) = &self.topic else { return Ok(()) };
        let known = || problems.iter().flat_map(|problem| &problem.settings.topics);
        ensure!(
            known().any(|other| other.eq_ignore_ascii_case(topic)),
            "no problem has the topic `{topic}`{}",
            nearest(topic, known())
        );
        Ok(())
    }
}
