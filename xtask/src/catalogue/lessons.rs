//! A workspace's lessons: `docs/lessons/TOPIC.md`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::pages::Page;
use super::workspace::Workspace;
use crate::support::files;

pub const FOLDER: &str = "docs/lessons";

impl Workspace {
    /// Returns the topics that have a lesson, in alphabetical order.
    pub fn lesson_topics(&self) -> Result<Vec<String>> {
        let names = files::entries(&self.lessons_dir())?.into_iter().map(|it| files::name(&it));
        let mut topics: Vec<String> =
            names.filter_map(|it| Some(it.to_lowercase().strip_suffix(".md")?.into())).collect();
        topics.retain(|topic| topic != "readme");
        topics.sort();
        Ok(topics)
    }

    /// Returns the lesson without its list of problems, which may name one that is open.
    pub fn lesson(&self, topic: &str) -> Result<String> {
        let page = Page::load(&self.lessons_dir(), &format!("{topic}.md"))?;
        let page = page.with_context(|| format!("{FOLDER}/{topic}.md is gone"))?;
        Ok(page.section("problems").map_or(page.text.clone(), |list| page.text.replace(list, "")))
    }

    fn lessons_dir(&self) -> PathBuf {
        self.root.join(FOLDER)
    }
}
