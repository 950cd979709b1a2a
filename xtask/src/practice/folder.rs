//! The practice folder: attempts' files, and a Cargo workspace of their own for those in Rust.
//!
//! There rust-analyzer works on them, and a broken one stops nothing else.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;
use serde::Deserialize;

use crate::catalogue::package::read_toml;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::{ROOT_VARIABLE, Workspace};
use crate::judge::programs::Solver;
use crate::judge::solution;
use crate::language::Compiled;
use crate::language::Language;
use crate::language::rust::cargo::{self, Target};
use crate::support::files::{self, shown};
use crate::support::text::escape::toml_string;

const DIR_VARIABLE: &str = "XTASK_PRACTICE_DIR";
/// Cargo sets this to the practice folder that it runs in, wherever that has been moved.
const HERE_VARIABLE: &str = "XTASK_PRACTICE_HERE";
const GENERATED: &str =
    "# Written by `xtask practice`. Remove this line to keep your own changes.\n";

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
        let [named, here] = [DIR_VARIABLE, HERE_VARIABLE]
            .map(|name| std::env::var_os(name).filter(|dir| !dir.is_empty()).map(PathBuf::from));
        // A relative name leads nowhere once the user has gone into the folder that it meant.
        let chosen =
            named.filter(|dir| here.is_none() || dir.is_absolute() || dir.is_dir()).or(here);
        let dir = chosen.map_or(Ok(workspace.root.join("practice")), std::path::absolute)?;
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
            manifest.is_none_or(|text| text.starts_with(GENERATED))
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
        let preferences = path.is_file().then(|| read_toml::<Preferences>(&path)).transpose()?;
        let Some(name) = preferences.and_then(|preferences| preferences.lang) else {
            return Ok(Language::Rust);
        };
        let line = files::line_at(files::read_text(&path)?.as_bytes(), name.span().start);
        Language::from_str(name.get_ref(), true).map_err(|_| {
            anyhow!(
                "{}:{line}: `lang` is one of rust, python, cpp, c, java, javascript and go",
                shown(&path)
            )
        })
    }

    /// The path of a file that the history names, if that lies in this folder.
    pub fn path_of(&self, file: &str) -> Option<PathBuf> {
        let is_plain =
            Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
        Some(self.dir.join(file)).filter(|path| is_plain && path.is_file())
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

    pub fn build(&self, problem: &Problem, path: &Path) -> Result<Solver> {
        if Language::of(path) != Some(Language::Rust) {
            return solution::build(path, None, &self.workspace.cache("solutions"));
        }
        Ok(Solver {
            name: files::name(path),
            program: self.build_rust(&[(problem, path)])?.remove(0),
        })
    }

    /// Builds attempts at several problems at once.
    pub fn build_rust(&self, attempts: &[(&Problem, &Path)]) -> Result<Vec<Compiled>> {
        self.refresh()?;
        let names = |(problem, path): &(&Problem, &Path)| {
            [package_name(&problem.slug), binary_name(&problem.slug, path)]
        };
        let names: Vec<_> = attempts.iter().map(names).collect();
        let targets: Vec<_> =
            names.iter().map(|[package, binary]| Target { package, binary }).collect();
        // One for each folder, since cargo tells packages apart only by their path within it.
        let target_dir = self.workspace.cache("practice").own_folder(&self.dir);
        let build = cargo::build(&self.dir, Some(&target_dir), &targets)?;
        Ok(targets.into_iter().map(|target| build.program(target)).collect())
    }

    /// Brings cargo's files in step with the attempts, and with where the workspace is now.
    pub fn refresh(&self) -> Result<()> {
        let mut members = Vec::new();
        for dir in files::entries(&self.dir)?.iter().filter(|dir| dir.is_dir()) {
            if let Some(manifest) = self.manifest(dir)? {
                generate(&dir.join("Cargo.toml"), &manifest)?;
                members.push(toml_string(&files::name(dir)));
            }
        }
        let members = members.join(", ");
        let manifest = format!(
            "[workspace]\nmembers = [{members}]\nresolver = \"2\"\n\n[profile.release]\noverflow-checks = true\n"
        );
        generate(&self.dir.join("Cargo.toml"), &manifest)?;

        // In here `run --package xtask` finds nothing. The root's alias is a string, which only a
        // string can override, and only an array can hold any path: hence the two steps.
        let is_default = self.dir == self.workspace.root.join("practice");
        let root = if is_default { Path::new("..") } else { &self.workspace.root };
        let [root, runner] = [root, &self.workspace.root.join("xtask/Cargo.toml")]
            .map(|path| toml_string(&path.to_string_lossy()));
        let config = format!(
            "[alias]\nxtask = \"whetstone\"\n\
             whetstone = [\"run\", \"--quiet\", \"--manifest-path\", {runner}, \"--\"]\n\n\
             [env]\n{ROOT_VARIABLE} = {{ value = {root}, relative = true }}\n\
             {HERE_VARIABLE} = {{ value = \".\", relative = true, force = true }}\n"
        );
        generate(&self.dir.join(".cargo/config.toml"), &config)?;
        // The workspace's own .gitignore may know nothing of practice.
        generate(&self.dir.join(".gitignore"), if is_default { "*\n" } else { "/target\n" })
    }

    /// None unless the folder has attempts in Rust at a problem that still exists.
    fn manifest(&self, dir: &Path) -> Result<Option<String>> {
        let slug = files::name(dir);
        let mut attempts = files::entries(dir)?;
        attempts.retain(|path| {
            files::name(path).starts_with("attempt-") && files::extension(path) == "rs"
        });
        attempts.sort();
        let package = crate::catalogue::package::Package::load(&self.workspace.crate_dir(&slug));
        let Some(package) = package.ok().filter(|_| !attempts.is_empty()) else { return Ok(None) };

        let mut manifest = format!(
            "[package]\nname = {}\nedition = \"2021\"\n",
            toml_string(&package_name(&slug))
        );
        manifest += "\n[dependencies]\n";
        let own = package.library().map(|_| (package.name.clone(), Some(package.dir.clone())));
        for (name, dir) in own.into_iter().chain(package.dependencies()?) {
            if let Some(dir) = dir {
                manifest +=
                    &format!("{name} = {{ path = {} }}\n", toml_string(&dir.to_string_lossy()));
            }
        }
        for path in attempts {
            let [name, file] =
                [binary_name(&slug, &path), files::name(&path)].map(|text| toml_string(&text));
            manifest += &format!("\n[[bin]]\nname = {name}\npath = {file}\n");
        }
        Ok(Some(manifest))
    }
}

fn package_name(slug: &str) -> String {
    format!("practice-{slug}")
}

/// A file manager's "attempt-1 copy.rs" is no name for cargo as it stands.
fn binary_name(slug: &str, path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    format!("{slug}-{}", stem.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_"))
}

/// Writes a file of ours, unless it is as it should be or the user has made it their own.
fn generate(path: &Path, body: &str) -> Result<()> {
    let text = format!("{GENERATED}{body}");
    match files::read_text_if_present(path)? {
        Some(old) if old == text || !old.starts_with(GENERATED) => Ok(()),
        _ => files::replace(path, text.as_bytes()),
    }
}
