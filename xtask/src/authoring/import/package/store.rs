//! Stores a package as a problem, or compares it with a problem that exists.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::ContestPackage;
use crate::authoring::import::{Imported, stage};
use crate::catalogue::cases::Case;
use crate::catalogue::settings::{self, Settings};
use crate::catalogue::transaction::Transaction;
use crate::catalogue::workspace::Workspace;
use crate::catalogue::{checker, pages};
use crate::support::files::{self, shown};
use crate::support::text::encoding::clean;
use crate::support::text::escape::toml_string;

impl ContestPackage {
    /// Stores the package. A problem that exists gets only the cases. The caller holds the
    /// workspace's lock.
    pub fn import(&self, workspace: &Workspace, slug: &str, cases: &[Case]) -> Result<Imported> {
        let mut settings = self.settings.clone();
        settings.title = settings.title.or(Settings::titled_after(slug).title);
        let mut transaction = Transaction::new(&workspace.root);
        let imported = stage(&mut transaction, workspace, slug, &settings, cases)?;
        if imported.created {
            let title = settings.title.unwrap_or_default().replace('\n', " ");
            self.stage_checker_and_statement(
                &mut transaction,
                &workspace.problem_dir(slug),
                &title,
            )?;
        }
        transaction.commit()?;
        Ok(imported)
    }

    fn stage_checker_and_statement(
        &self,
        transaction: &mut Transaction,
        dir: &Path,
        title: &str,
    ) -> Result<()> {
        let is_untouched = !dir.join(settings::FILE).exists() && checker::all_in(dir)?.is_empty();
        if is_untouched && let Some(validator) = &self.validator {
            for (place, bytes) in &validator.files {
                if !dir.join(place).exists() {
                    transaction.create(&dir.join(place), bytes)?;
                }
            }
        }
        if let Some(text) = &self.statement
            && !dir.join(pages::STATEMENT).exists()
        {
            let mut page = text.clone();
            if !page.starts_with("# ") {
                page = format!("# {title}\n\n{page}");
            }
            transaction.create(&dir.join(pages::STATEMENT), page.as_bytes())?;
        }
        Ok(())
    }

    /// Returns a message for each way in which the problem in `dir` differs from the package.
    pub fn differences(&self, dir: &Path) -> Result<Vec<String>> {
        self.differences_except(&[], dir)
    }

    /// Returns only the differences that may change a verdict.
    pub fn differences_in_judging(&self, dir: &Path) -> Result<Vec<String>> {
        self.differences_except(&["title", "source"], dir)
    }

    fn differences_except(&self, ignored_keys: &[&str], dir: &Path) -> Result<Vec<String>> {
        let (ours, theirs) = (values(&Settings::load(dir)?), values(&self.settings));
        let mut keys: Vec<&str> = ours.keys().chain(theirs.keys()).copied().collect();
        keys.sort_unstable();
        keys.dedup();
        keys.retain(|key| !ignored_keys.contains(key));

        let mut messages = Vec::new();
        for key in keys {
            let is_left_open =
                ["title", "source", "time_limit_ms"].contains(&key) && !theirs.contains_key(key);
            if ours.get(key) != theirs.get(key) && !is_left_open {
                let [ours, theirs] = [&ours, &theirs].map(|values| match values.get(key) {
                    Some(value) => format!("`{key} = {value}`"),
                    None => format!("no `{key}`"),
                });
                messages.push(format!("problem.toml keeps {ours}, where the package has {theirs}"));
            }
        }

        let Some(validator) = &self.validator else {
            for path in checker::all_in(dir)? {
                messages.push(format!("{} is kept, where the package has none", shown(&path)));
            }
            return Ok(messages);
        };
        for (place, bytes) in &validator.files {
            let (path, validator) = (dir.join(place), shown(&validator.path));
            if !path.is_file() {
                messages.push(format!("{} was not added from {validator}", shown(&path)));
            } else if clean(&files::read(&path)?) != clean(bytes) {
                messages.push(format!("{} is kept, and differs from {validator}", shown(&path)));
            }
        }
        Ok(messages)
    }
}

/// Returns the keys that a package can set, with their values as TOML.
fn values(settings: &Settings) -> BTreeMap<&'static str, String> {
    let mut values = BTreeMap::from_iter(settings.keys_for_outputs());
    values.insert("memory_limit_mb", settings.limits().memory_mb.to_string());
    if let Some(ms) = settings.time_limit_ms {
        values.insert("time_limit_ms", ms.to_string());
    }
    for (key, text) in [("title", &settings.title), ("source", &settings.source)] {
        if let Some(text) = text {
            values.insert(key, toml_string(text));
        }
    }
    values
}
