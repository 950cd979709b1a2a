//! The workspace that contains the current folder, and its problems.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::catalogue::package::{Package, Role};
use crate::catalogue::parts::Chains;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Settings;
use crate::catalogue::transaction;
use crate::support::cache::Cache;
use crate::support::files::{self, shown};
use crate::support::lock;
use crate::support::text::names::{natural, nearest};

/// The variable that names the root. Cargo sets it in a practice folder, which may be outside the
/// workspace.
pub const ROOT_VARIABLE: &str = "XTASK_WORKSPACE";

pub struct Workspace {
    pub root: PathBuf,
}

/// The problems that a command was asked about.
#[derive(Default)]
pub struct Selection {
    pub problems: Vec<Problem>,
    /// The drafts that were skipped because no slug was given.
    pub skipped: Vec<String>,
    pub errors: Vec<anyhow::Error>,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty() && self.errors.is_empty()
    }
}

impl Workspace {
    /// Finds the workspace, and finishes any interrupted store in it.
    pub fn find() -> Result<Self> {
        let workspace = Workspace::locate()?;
        workspace.finish_pending_store()?;
        Ok(workspace)
    }

    /// Searches upwards from the current folder, or from the one that [`ROOT_VARIABLE`] names.
    pub fn locate() -> Result<Self> {
        let here = match std::env::var_os(ROOT_VARIABLE) {
            Some(dir) => dunce::canonicalize(dir)
                .with_context(|| format!("{ROOT_VARIABLE} names no folder"))?,
            None => std::env::current_dir().context("the current folder is gone")?,
        };
        let is_root = |dir: &&Path| {
            dir.join("Cargo.toml").is_file()
                && ["crates", "problems"].iter().any(|sub| dir.join(sub).is_dir())
        };
        let root = here.ancestors().find(is_root).context(
            "no workspace here: no folder above holds Cargo.toml with crates/ or problems/. \
             Go into one, make one with `init DIR`, or use `test --solution FILE --cases DIR`",
        )?;
        Ok(Workspace { root: root.to_path_buf() })
    }

    pub fn crate_dir(&self, slug: &str) -> PathBuf {
        self.root.join("crates").join(slug)
    }

    pub fn problem_dir(&self, slug: &str) -> PathBuf {
        self.root.join("problems").join(slug)
    }

    /// Returns `CARGO_TARGET_DIR`, which is relative to the current folder and not to the root.
    pub fn chosen_target_dir(&self) -> Option<PathBuf> {
        std::path::absolute(std::env::var_os("CARGO_TARGET_DIR")?).ok()
    }

    /// Returns the folder for everything that the runner can rebuild. `cargo clean` removes it.
    pub fn cache_root(&self) -> PathBuf {
        self.chosen_target_dir().unwrap_or_else(|| self.root.join("target")).join("xtask")
    }

    pub fn cache(&self, kind: &str) -> Cache {
        Cache::new(&self.cache_root(), kind)
    }

    /// Locks the workspace, and finishes any interrupted store. A command holds the lock from
    /// checking which names are free until it has stored everything.
    pub fn lock(&self) -> Result<std::fs::File> {
        let lock = lock::folder(&self.root)?;
        transaction::recover(&self.root)?;
        Ok(lock)
    }

    /// Waits for a store that another command is committing, or finishes an interrupted one.
    fn finish_pending_store(&self) -> Result<()> {
        if transaction::is_pending(&self.root) {
            self.lock()?;
        }
        Ok(())
    }

    /// Whether `slug` has a crate or a folder, even a broken one.
    pub fn mentions(&self, slug: &str) -> bool {
        self.crate_dir(slug).exists() || self.problem_dir(slug).exists()
    }

    /// Like [`mentions`](Self::mentions), but false for a path such as `.` or `a/b`.
    pub fn is_slug(&self, word: &str) -> bool {
        !word.is_empty() && files::name(Path::new(word)) == word && self.mentions(word)
    }

    /// Every problem's slug, even a broken one's, in natural order.
    pub fn slugs(&self) -> Result<Vec<String>> {
        Ok(self.contents(&[])?.slugs().into_iter().map(String::from).collect())
    }

    /// Returns the slugs of the problems that name `slug` in `follows`.
    pub fn followers(&self, slug: &str) -> Result<Vec<String>> {
        let chains = Chains::load(self.root.join("problems"), &self.slugs()?);
        Ok(chains.followers(slug).into_iter().cloned().collect())
    }

    /// Whether `slug` is a crate under `crates/` that has a binary.
    pub fn has_solver(&self, slug: &str) -> bool {
        let is_name = files::name(Path::new(slug)) == slug;
        is_name && Package::load(&self.crate_dir(slug)).is_ok_and(|it| !it.binaries.is_empty())
    }

    /// Returns the problem that a file belongs to, or `None` if the file may affect any problem.
    pub fn owner_of(&self, path: &Path) -> Option<String> {
        let mut parts = path.strip_prefix(files::real_path(&self.root)).ok()?.iter();
        let (top, slug) = (parts.next()?, parts.next()?.to_str()?);
        let is_problem = top == "problems" || (top == "crates" && self.has_solver(slug));
        if is_problem { Some(slug.to_string()) } else { None }
    }

    /// Loads one problem, even a draft.
    pub fn problem(&self, slug: &str) -> Result<Problem> {
        let Selection { mut problems, mut errors, .. } = self.select(&[slug.to_string()])?;
        problems.pop().ok_or_else(|| errors.remove(0))
    }

    /// Loads the named problems in natural order. With no names, loads all that are not drafts.
    pub fn select(&self, slugs: &[String]) -> Result<Selection> {
        self.finish_pending_store()?;
        // In crates/ or problems/, a shell completes a slug with a trailing slash.
        let slugs: Vec<&str> = slugs.iter().map(|slug| slug.trim_end_matches('/')).collect();
        let contents = self.contents(&slugs)?;
        let known = contents.slugs();
        let chains = Chains::load(self.root.join("problems"), &contents.folders);
        let mut selection = Selection::default();
        for slug in slugs.iter().filter(|slug| !known.contains(slug)) {
            selection.errors.push(anyhow!("there is no problem `{slug}`{}", nearest(slug, &known)));
        }
        for slug in known.iter().filter(|slug| slugs.is_empty() || slugs.contains(slug)) {
            let settings = Settings::load(&self.problem_dir(slug));
            if slugs.is_empty() && settings.as_ref().is_ok_and(|settings| settings.draft) {
                selection.skipped.push(slug.to_string());
                continue;
            }
            match settings.and_then(|settings| self.assemble(slug, settings, &contents, &chains)) {
                Ok(problem) => selection.problems.push(problem),
                Err(error) => selection.errors.push(error),
            }
        }
        Ok(selection)
    }

    /// Loads every problem, and every draft that can be loaded.
    pub fn everything(&self) -> Result<Selection> {
        let mut selection = self.select(&[])?;
        if !selection.skipped.is_empty() {
            selection.problems.extend(self.select(&selection.skipped)?.problems);
        }
        Ok(selection)
    }

    /// Lists the crates and folders. If slugs are `named`, reads only the crates whose binaries
    /// could clash with theirs.
    fn contents(&self, named: &[&str]) -> Result<Contents> {
        let mut contents = Contents::default();
        for dir in files::entries(&self.root.join("crates"))? {
            let name = files::name(&dir);
            let may_clash = |slug: &&str| name.starts_with(slug) || slug.starts_with(&name);
            if dir.is_dir() && (named.is_empty() || named.iter().any(may_clash)) {
                contents.packages.insert(name, Package::load(&dir));
            }
        }
        for dir in files::entries(&self.root.join("problems"))? {
            if dir.is_dir() {
                contents.folders.push(files::name(&dir));
            }
        }
        for package in contents.packages.values().flatten() {
            for binary in &package.binaries {
                contents.owners.entry(binary.name.clone()).or_default().push(binary.source.clone());
            }
        }
        Ok(contents)
    }

    fn assemble(
        &self,
        slug: &str,
        settings: Settings,
        contents: &Contents,
        chains: &Chains,
    ) -> Result<Problem> {
        let (dir, crate_dir) = (self.problem_dir(slug), self.crate_dir(slug));
        let package = match contents.packages.get(slug) {
            Some(Ok(package)) => package.clone(),
            Some(Err(error)) => bail!("{error:#}"),
            None => bail!(
                "{} has no crate; make {} with `new {slug}`, or remove the folder",
                shown(&dir),
                shown(&crate_dir)
            ),
        };
        ensure!(dir.is_dir(), "{} has no cases; put them in {}", shown(&crate_dir), shown(&dir));
        for binary in &package.binaries {
            let name = &binary.name;
            if let [first, second, ..] = &contents.owners[name][..] {
                let (first, second) = (shown(first), shown(second));
                bail!("{first} and {second} both make the binary `{name}`; rename one");
            }
            if binary.role == Role::Unknown {
                let path = shown(&binary.source);
                bail!("{path}: a binary's name starts with its problem's; call it {slug}-{name}");
            }
        }
        if package.binary(&Role::Reference).is_none() {
            let main = crate_dir.join("src/main.rs");
            bail!("{slug} has no reference solver; write {}", shown(&main));
        }
        Ok(Problem {
            slug: slug.to_string(),
            dir,
            package,
            settings,
            parts: chains.parts_with(slug)?,
        })
    }
}

/// What `crates/` and `problems/` hold, before crates and folders are paired.
#[derive(Default)]
struct Contents {
    packages: BTreeMap<String, Result<Package>>,
    folders: Vec<String>,
    /// The source files of each binary name. Cargo only warns if there are several.
    owners: BTreeMap<String, Vec<PathBuf>>,
}

impl Contents {
    /// Returns the name of every folder of cases, and of every crate that is not only a library.
    fn slugs(&self) -> Vec<&str> {
        let mut slugs: Vec<&str> = self.folders.iter().map(String::as_str).collect();
        for (slug, package) in &self.packages {
            if !package.as_ref().is_ok_and(|package| package.binaries.is_empty()) {
                slugs.push(slug);
            }
        }
        slugs.sort_by_cached_key(|slug| natural(slug));
        slugs.dedup();
        slugs
    }
}
