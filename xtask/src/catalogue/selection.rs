//! Selects problems by slug, by pattern, by path, by a search, or by what git says has changed.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use regex_lite::Regex;

use super::package::Package;
use super::problem::Problem;
use super::workspace::{Selection, Workspace};
use crate::support::files;
use crate::support::git::git;
use crate::support::text::names::{bare_title, is_part_of_title, natural};

/// What one word of a command line stands for.
pub enum Selector {
    Slug(String),
    Pattern(Regex),
    /// The root, `crates/` or `problems/`.
    All,
}

impl Selector {
    pub fn of(word: &str, workspace: &Workspace) -> Selector {
        // In crates/ or problems/, a shell completes a slug with a trailing slash.
        let slug = word.trim_end_matches('/');
        if workspace.is_slug(slug) {
            return Selector::Slug(slug.to_string());
        }
        if word.contains(['*', '?']) {
            let name = regex_lite::escape(slug.rsplit('/').next().unwrap_or(slug));
            let pattern = format!("^{}$", name.replace(r"\*", ".*").replace(r"\?", "."));
            return Regex::new(&pattern)
                .map_or(Selector::Slug(slug.to_string()), Selector::Pattern);
        }
        let (path, root) = (files::real_path(Path::new(word)), files::real_path(&workspace.root));
        if [root.join("crates"), root.join("problems"), root].contains(&path) {
            return Selector::All;
        }
        Selector::Slug(
            workspace.owner_of(&path).filter(|_| path.exists()).unwrap_or(slug.to_string()),
        )
    }

    pub fn matches(&self, slug: &str) -> bool {
        match self {
            Selector::Slug(own) => own == slug,
            Selector::Pattern(pattern) => pattern.is_match(slug),
            Selector::All => true,
        }
    }
}

impl Workspace {
    /// Loads the problems that the `words` stand for, and with `changed` only those that differ
    /// from that revision. Of the drafts that are not named, only the written ones that match a
    /// pattern or have changed are loaded.
    pub fn select_by(&self, words: &[String], changed: Option<&str>) -> Result<Selection> {
        let selectors: Vec<Selector> = words.iter().map(|word| Selector::of(word, self)).collect();
        let is_all = selectors.is_empty() || selectors.iter().any(|it| matches!(it, Selector::All));
        if is_all && changed.is_none() {
            return self.select(&[]);
        }
        let (mut slugs, mut named, mut errors) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        let is_listing_needed =
            is_all || selectors.iter().any(|it| matches!(it, Selector::Pattern(_)));
        let all = if is_listing_needed { self.slugs()? } else { Vec::new() };
        for (word, selector) in words.iter().zip(&selectors) {
            if let Selector::Slug(slug) = selector {
                named.insert(slug.clone());
            } else if !all.iter().any(|slug| selector.matches(slug)) {
                errors.push(anyhow!("no problem matches `{word}`"));
            }
        }
        slugs.extend(
            all.into_iter().filter(|it| is_all || selectors.iter().any(|own| own.matches(it))),
        );
        slugs.extend(named.iter().cloned());
        if let Some(revision) = changed {
            let changed = self.changed_since(revision)?;
            slugs.retain(|slug| changed.contains(slug) || !self.is_slug(slug));
        }

        let mut selection = Selection::default();
        if !slugs.is_empty() {
            selection = self.select(&Vec::from_iter(slugs))?;
        }
        let is_skipped = |it: &mut Problem| !named.contains(&it.slug) && it.is_unwritten();
        selection.skipped.extend(selection.problems.extract_if(.., is_skipped).map(|it| it.slug));
        selection.errors.extend(errors);
        Ok(selection)
    }

    /// The problems with a file that differs from `revision` or is untracked, and those that use a
    /// library with such a file.
    fn changed_since(&self, revision: &str) -> Result<BTreeSet<String>> {
        let ask = |arguments: &[&str]| git(&self.root, arguments);
        let untracked = ask(&["ls-files", "-z", "--others", "--exclude-standard"]);
        let untracked =
            untracked.context("--changed needs git, and a workspace in a git repository")?;
        let diff = [
            "diff",
            "-z",
            "--name-only",
            "--relative",
            "--no-renames",
            "--end-of-options",
            revision,
            "--",
        ];
        // Before the first commit, every file is new.
        let differing =
            ask(&diff).or_else(|| ask(&["ls-files", "-z"]).filter(|_| revision == "HEAD"));
        let differing = differing.with_context(|| {
            format!("git knows no revision `{revision}`; name a branch or a commit")
        })?;

        let mut folders = BTreeSet::new();
        for path in differing.split('\0').chain(untracked.split('\0')) {
            if let ["crates" | "problems", name, _] = path.splitn(3, '/').collect::<Vec<_>>()[..] {
                folders.insert(name.to_string());
            }
        }
        // A library's dependents may be libraries too.
        let mut added = folders.clone();
        while added.iter().any(|name| !self.problem_dir(name).exists()) {
            added = self
                .dependents(&added)?
                .into_iter()
                .filter(|it| folders.insert(it.clone()))
                .collect();
        }
        Ok(folders)
    }

    /// The crates that have one of these folders under `crates/` as a dependency.
    pub fn dependents(&self, names: &BTreeSet<String>) -> Result<Vec<String>> {
        let mut dependents = Vec::new();
        for dir in files::entries(&self.root.join("crates"))? {
            let dependencies =
                Package::load(&dir).and_then(|it| it.dependencies()).unwrap_or_default();
            if dependencies.values().flatten().any(|it| names.contains(&files::name(it))) {
                dependents.push(files::name(&dir));
            }
        }
        dependents.sort_by_cached_key(|name| natural(name));
        Ok(dependents)
    }
}

impl Problem {
    /// Whether `text` is in the slug, the title, the number or a well-known name. Only letters and
    /// digits count.
    pub fn matches_search(&self, text: &str) -> bool {
        let settings = &self.settings;
        let mut names = [&self.slug]
            .into_iter()
            .chain(&settings.title)
            .chain(&settings.number)
            .chain(&settings.like);
        let mut in_source = settings.source.iter().flat_map(|url| url.split(['/', '?', '=', '#']));
        names.any(|name| is_part_of_title(text, name))
            || in_source.any(|it| !it.is_empty() && bare_title(it) == bare_title(text))
    }
}
