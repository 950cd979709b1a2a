//! The practice folder: where it is, its settings, and the attempts' files.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};

use super::cargo_files::{self, HERE_VARIABLE};
use super::git_guard;
use super::own_tests::OwnTests;
use super::settings::{self, PracticeSettings, ScaledLimit};
use crate::catalogue::package::Package;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Solver;
use crate::judge::solution;
use crate::language::Language;
use crate::language::rust::Libraries;
use crate::language::rust::cargo::Cargo;
use crate::language::source::Source;
use crate::support::files::{self, shown};

const DIR_VARIABLE: &str = "XTASK_PRACTICE_DIR";
const DEFAULT_DIR: &str = "practice";

/// Protects the default practice folder and the chosen one from `git clean`. Every command does
/// this first, so that a folder from an earlier release does not wait for a practice command.
/// Errors are left for the practice commands to report.
pub fn protect_existing_folders() {
    let Ok(workspace) = Workspace::locate() else { return };
    if let Ok(dir) = dunce::canonicalize(workspace.root.join(DEFAULT_DIR)) {
        _ = PracticeFolder { workspace: &workspace, dir }.protect();
    }
    if let Ok(chosen) = PracticeFolder::of_user(&workspace) {
        _ = chosen.protect();
    }
}

pub struct PracticeFolder<'a> {
    workspace: &'a Workspace,
    pub dir: PathBuf,
}

impl<'a> PracticeFolder<'a> {
    pub fn of_user(workspace: &'a Workspace) -> Result<Self> {
        let dir = match (path_in(DIR_VARIABLE), path_in(HERE_VARIABLE)) {
            // A relative path no longer resolves once the user has changed into the practice
            // folder.
            (Some(named), Some(here)) if named.is_relative() && !named.is_dir() => here,
            (Some(dir), _) | (None, Some(dir)) => dir,
            (None, None) => workspace.root.join(DEFAULT_DIR),
        };
        let (dir, root) = (files::real_path(&dir), files::real_path(&workspace.root));
        let is_inside = |name: &str| dir.starts_with(files::real_path(&root.join(name)));
        ensure!(
            !root.starts_with(&dir) && !is_inside("crates") && !is_inside("problems"),
            "{DIR_VARIABLE} names {}, which overlaps the workspace; choose a folder of its own",
            shown(&dir)
        );
        let folder = PracticeFolder { workspace, dir };
        let manifest = files::read_text_if_present(&folder.dir.join("Cargo.toml"))?;
        ensure!(
            manifest.is_none_or(|text| cargo_files::is_ours(&text))
                || folder.history_path().exists(),
            "{} holds another project; name a folder of its own in {DIR_VARIABLE}",
            shown(&folder.dir)
        );
        Ok(folder)
    }

    pub fn history_path(&self) -> PathBuf {
        self.dir.join("history.jsonl")
    }

    pub fn own_tests(&self, slug: &str) -> OwnTests {
        OwnTests { dir: self.dir.join(slug) }
    }

    pub fn settings(&self) -> Result<PracticeSettings> {
        PracticeSettings::load(&self.dir)
    }

    /// Returns the time limit for the attempt at `path`, or `None` if that is the problem's own
    /// limit.
    pub fn scaled_limit(&self, problem: &Problem, path: &Path) -> Result<Option<ScaledLimit>> {
        let Some(language) = Language::of(path) else { return Ok(None) };
        self.settings()?.scaled_limit(language, problem.settings.limits().cpu)
    }

    /// Resolves a file that the history names. Returns `None` if it is gone or lies outside this
    /// folder.
    pub fn path_of(&self, file: &str) -> Option<PathBuf> {
        let is_plain =
            Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
        let path = self.dir.join(file);
        (is_plain && path.is_file()).then_some(path)
    }

    /// Puts the user's `header.EXT`, if there is one, at the top of a starter.
    pub fn with_header(&self, language: Language, starter: String) -> Result<String> {
        let is_header = |path: &PathBuf| {
            Language::of(path) == Some(language)
                && path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("header"))
        };
        let Some(path) = files::entries(&self.dir)?.into_iter().filter(is_header).min() else {
            return Ok(starter);
        };
        Ok(language.with_header(&files::read_text(&path)?, &starter))
    }

    /// Creates an attempt's file with the next free number, and returns its relative path.
    pub fn create(&self, slug: &str, language: Language, text: &[u8]) -> Result<String> {
        let taken = files::entries(&self.dir.join(slug))?;
        let number = |path: &PathBuf| {
            path.file_stem()?.to_str()?.strip_prefix("attempt-")?.parse::<u32>().ok()
        };
        let next = u64::from(taken.iter().filter_map(number).max().unwrap_or(0)) + 1;
        let file = format!("{slug}/attempt-{next}.{}", language.extension());
        files::create(&self.dir.join(&file), text)?;
        Ok(file)
    }

    /// Saves a copy of accepted code, and returns the copy's relative path.
    pub fn copy_accepted(&self, slug: &str, attempt: u32, source: &Source) -> Result<String> {
        let (mut stem, extension) = (attempt.to_string(), source.language.extension());
        // Another submit may have been accepted while this one was judged.
        while self.dir.join(format!("{slug}/.accepted/{stem}.{extension}")).exists() {
            stem.push('+');
        }
        let copy = format!("{slug}/.accepted/{stem}.{extension}");
        files::create(&self.dir.join(&copy), &source.text)?;
        Ok(copy)
    }

    pub fn build(&self, problem: &Problem, path: &Path, for_debugger: bool) -> Result<Solver> {
        let Some(source) = solution::read(path)? else {
            return solution::for_problem(path, self.workspace, problem, None);
        };
        self.build_source(problem, Source { for_debugger, ..source })
    }

    pub fn build_source(&self, problem: &Problem, mut source: Source) -> Result<Solver> {
        if source.language != Language::Rust {
            return solution::from_source(source, self.workspace, problem, None);
        }
        self.refresh()?;
        let given = Libraries::of(&problem.package, Cargo::of(self.workspace))?;
        let package = Package::load(&self.dir.join(&problem.slug))?;
        let is_given = |name: &String| given.packages.contains_key(&name.replace('-', "_"));
        if package.dependency_packages()?.keys().all(is_given) {
            source.libraries = Some(given);
            return solution::from_source(source, self.workspace, problem, None);
        }
        // Only the practice folder's own workspace knows of a crate that the user has added.
        let target = self.workspace.cache("practice").open_folder(&self.dir)?;
        let cargo =
            Cargo { root: self.dir.clone(), target_dir: Some(target.dir.clone()), ..given.cargo };
        let packages = cargo.dependencies_of(&package.name)?;
        source.libraries = Some(Libraries { cargo, packages });
        solution::from_source(source, self.workspace, problem, None)
    }

    pub fn refresh(&self) -> Result<()> {
        cargo_files::write(self.workspace, &self.dir)?;
        // Practice goes on without the guard, and the next command warns of it.
        _ = git_guard::protect(&self.dir);
        Ok(())
    }

    /// Protects the folder from `git clean`, if it has been used for practice.
    pub fn protect(&self) -> Result<()> {
        if self.history_path().exists() || self.dir.join(settings::FILE).exists() {
            git_guard::protect(&self.dir)?;
        }
        Ok(())
    }
}

fn path_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}
