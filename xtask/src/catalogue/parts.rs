//! Tasks in parts: problems that `follows` in problem.toml joins into a chain.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::problem::Problem;
use super::settings::{self, Settings};
use crate::support::files::{self, shown};
use crate::support::text::names::nearest;

const KEY: &str = "follows";

/// Which problem follows which, in a whole workspace.
pub struct Chains {
    /// The workspace's `problems/`.
    dir: PathBuf,
    slugs: Vec<String>,
    /// Each later part's slug, with the slug of the part before it.
    previous: BTreeMap<String, String>,
}

impl Chains {
    /// A problem.toml that cannot be read follows nothing. Loading its own problem reports it.
    pub fn load(dir: PathBuf, slugs: &[String]) -> Self {
        let mut previous = BTreeMap::new();
        for slug in slugs {
            // Every command comes here, so only the few files with the key are parsed.
            if line_of_key(&dir.join(slug)).is_some()
                && let Ok(Settings { follows: Some(earlier), .. }) = Settings::load(&dir.join(slug))
            {
                previous.insert(slug.clone(), earlier);
            }
        }
        Chains { dir, slugs: slugs.to_vec(), previous }
    }

    /// Returns the problems that follow `slug`. A sound workspace has at most one.
    pub fn followers(&self, slug: &str) -> Vec<&String> {
        self.previous.iter().filter(|(_, earlier)| *earlier == slug).map(|it| it.0).collect()
    }

    /// Returns the parts of the task that `slug` is in, first to last, or none if it is in no task.
    pub fn parts_with(&self, slug: &str) -> Result<Vec<String>> {
        let mut parts = vec![slug.to_string()];
        while let Some(earlier) = self.previous.get(&parts[0]) {
            let later = &parts[0];
            let complaint = if !self.slugs.contains(earlier) {
                format!("there is no problem `{earlier}`{}", nearest(earlier, &self.slugs))
            } else if parts.contains(earlier) {
                "the parts lead in a circle; remove this line from the first part".to_string()
            } else if let Some(other) = self.followers(earlier).into_iter().find(|it| *it != later)
            {
                format!("{other} follows {earlier} too; let one of the two follow the other")
            } else {
                parts.insert(0, earlier.clone());
                continue;
            };
            let dir = self.dir.join(later);
            let (path, line) = (shown(&settings::path_in(&dir)?), line_of_key(&dir).unwrap_or(1));
            bail!("{path}:{line}: {complaint}");
        }
        while let [next] = self.followers(&parts[parts.len() - 1])[..] {
            parts.push(next.clone());
        }
        Ok(if parts.len() > 1 { parts } else { Vec::new() })
    }
}

fn line_of_key(dir: &Path) -> Option<usize> {
    let text = files::read_text(&settings::path_in(dir).ok()?).ok()?;
    let sets_key = |line: &str| line.trim_start_matches([' ', '\t', '"', '\'']).starts_with(KEY);
    Some(text.lines().position(sets_key)? + 1)
}

impl Problem {
    /// The problem's place in its task, from 1. `None` if it is no part of a task.
    pub fn part_number(&self) -> Option<usize> {
        Some(self.parts.iter().position(|slug| *slug == self.slug)? + 1)
    }

    pub fn is_part(&self) -> bool {
        !self.parts.is_empty()
    }

    pub fn previous_part(&self) -> Option<&str> {
        self.settings.follows.as_deref()
    }

    pub fn next_part(&self) -> Option<&str> {
        self.parts.get(self.part_number()?).map(String::as_str)
    }
}
