//! Listing the lessons, and reading one.

use anyhow::{Result, bail, ensure};

use super::{Refusal, Session};
use crate::catalogue::lessons::FOLDER;
use crate::catalogue::problem::Problem;
use crate::practice::history::History;
use crate::practice::record::{self, HistoryRecord, RecordKind};
use crate::support::text::names::nearest;

pub struct Lessons {
    pub topics: Vec<String>,
    pub history: History,
}

pub struct Lesson {
    pub text: String,
    /// The topic's problems, easiest first, but for any whose topic is still a secret.
    pub problems: Vec<Problem>,
    pub history: History,
}

impl Session<'_> {
    pub fn lessons(&mut self) -> Result<Lessons> {
        let topics = self.workspace.lesson_topics()?;
        ensure!(!topics.is_empty(), "this workspace has no lessons; each is {FOLDER}/TOPIC.md");
        Ok(Lessons { topics, history: self.history()? })
    }

    /// Reads the lesson whose topic is `name`, or starts with it.
    pub fn learn(&mut self, name: &str) -> Result<Lesson> {
        let topic = topic_named(name, self.lessons()?.topics)?;
        let text = self.workspace.lesson(&topic)?;
        let mut problems = self.catalogue()?.problems;
        problems.retain(|problem| problem.settings.main_topic() == topic);
        problems.sort_by_key(|problem| (problem.settings.level, !problem.settings.core));

        self.folder.refresh()?;
        let mut file = self.lock()?;
        ensure!(!file.history.is_mock_running(record::now()), Refusal::HelpInMock);
        let open = file.history.open_problem();
        let helps =
            open.filter(|slug| problems.iter().any(|it| it.slug == *slug)).map(String::from);
        file.append(HistoryRecord::now(RecordKind::Lesson { topic, helps }))?;
        let history = file.unlock();
        problems.retain(|problem| !history.is_topic_secret(&problem.slug));
        Ok(Lesson { text, problems, history })
    }
}

fn topic_named(name: &str, topics: Vec<String>) -> Result<String> {
    let name = name.trim().to_lowercase().replace([' ', '_'], "-");
    if topics.contains(&name) {
        return Ok(name);
    }
    let fitting: Vec<&str> =
        topics.iter().map(String::as_str).filter(|it| it.starts_with(&name)).collect();
    match fitting[..] {
        [topic] => Ok(topic.to_string()),
        [] => bail!("there is no lesson on `{name}`{}", nearest(&name, &topics)),
        _ => bail!("`{name}` could be {}; type more of it", fitting.join(" or ")),
    }
}
