//! The practice folder: where it is, its settings, and the attempts' files.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::cargo_files::{self, HERE_VARIABLE};
use crate::catalogue::package::{Package, read_toml};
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

pub struct PracticeFolder<'a> {
    workspace: &'a Workspace,
    pub dir: PathBuf,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Preferences {
    lang: Option<toml::Spanned<String>>,
}

impl<'a> PracticeFolder<'a> {
    pub fn of_user(workspace: &'a Workspace) -> Result<Self> {
        let dir = match (path_in(DIR_VARIABLE), path_in(HERE_VARIABLE)) {
            // A relative name leads nowhere once the user has gone into the folder that it meant.
            (Some(named), Some(here)) if named.is_relative() && !named.is_dir() => here,
            (Some(dir), _) | (None, Some(dir)) => dir,
            (None, None) => workspace.root.join("practice"),
        };
        let dir = std::path::absolute(dir)?;
        let dir = dir.canonicalize().unwrap_or(dir);
        let is_inside = |name: &str| dir.starts_with(workspace.root.join(name));
        ensure!(
            !workspace.root.starts_with(&dir) && !is_inside("crates") && !is_inside("problems"),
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

    /// The `lang` of settings.toml, or Rust.
    pub fn preferred_language(&self) -> Result<Language> {
        let path = self.dir.join("settings.toml");
        if !path.is_file() {
            return Ok(Language::Rust);
        }
        let Some(name) = read_toml::<Preferences>(&path)?.lang else { return Ok(Language::Rust) };
        let line = files::line_at(files::read_text(&path)?.as_bytes(), name.span().start);
        Language::named(name.get_ref()).with_context(|| {
            let path = shown(&path);
            format!("{path}:{line}: `lang` is one of rust, python, cpp, c, java, javascript and go")
        })
    }

    /// The path of a file that the history names, if that lies in this folder.
    pub fn path_of(&self, file: &str) -> Option<PathBuf> {
        let is_plain =
            Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
        let path = self.dir.join(file);
        (is_plain && path.is_file()).then_some(path)
    }

    /// Writes a file under the first free number, and gives its name for the history.
    pub fn create(&self, slug: &str, language: Language, text: &str) -> Result<String> {
        let taken = files::entries(&self.dir.join(slug))?;
        let number = |path: &PathBuf| {
            path.file_stem()?.to_str()?.strip_prefix("attempt-")?.parse::<u32>().ok()
        };
        let next = u64::from(taken.iter().filter_map(number).max().unwrap_or(0)) + 1;
        let file = format!("{slug}/attempt-{next}.{}", language.extension());
        files::create(&self.dir.join(&file), text.as_bytes())?;
        Ok(file)
    }

    pub fn build(&self, problem: &Problem, path: &Path, for_debugger: bool) -> Result<Solver> {
        let Some(source) = solution::read(path)? else {
            return solution::for_problem(path, self.workspace, problem);
        };
        let mut source = Source { for_debugger, ..source };
        if source.language != Language::Rust {
            return solution::from_source(source, self.workspace, problem);
        }
        self.refresh()?;
        let given = Libraries::of(&problem.package, Cargo::of(self.workspace))?;
        let package = Package::load(&self.dir.join(&problem.slug))?;
        let is_given = |name: &String| given.packages.contains_key(&name.replace('-', "_"));
        if package.dependency_packages()?.keys().all(is_given) {
            source.libraries = Some(given);
            return solution::from_source(source, self.workspace, problem);
        }
        // Only the practice folder's own workspace knows of a crate that the user has added.
        let target = self.workspace.cache("practice").open_folder(&self.dir)?;
        let cargo =
            Cargo { root: self.dir.clone(), target_dir: Some(target.dir.clone()), ..given.cargo };
        let packages = cargo.dependencies_of(&package.name)?;
        source.libraries = Some(Libraries { cargo, packages });
        solution::from_source(source, self.workspace, problem)
    }

    pub fn refresh(&self) -> Result<()> {
        cargo_files::write(self.workspace, &self.dir)
    }
}

fn path_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}
