//! The crates of a Cargo workspace, built from what is on disk and set aside for one run.

mod freshness;
mod messages;
mod metadata;
mod recent;
pub(super) mod settings;
mod turn;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};

use super::find_rustc;
use crate::catalogue::workspace::Workspace;
use crate::language::tool::Tool;
use crate::language::{CompileError, Compiled, Language, Program, inputs};
use crate::support::cache::{Cache, Entry};
use crate::support::digest::Digest;
use crate::support::files::{self, shown};
use messages::Report;
pub use recent::Remembering;
use turn::Turn;

/// Where cargo runs, and where it builds.
#[derive(Clone)]
pub struct Cargo {
    pub root: PathBuf,
    /// None leaves it to cargo's own settings.
    pub target_dir: Option<PathBuf>,
    /// Where the runner keeps its caches.
    pub cache_root: PathBuf,
}

/// A binary to build.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub package: &'a str,
    pub binary: &'a str,
}

/// What one build gave. A binary that is on disk from an earlier build is never in here.
pub struct Build {
    /// Links to all that was built, which a later build leaves alone.
    pub(super) files: Arc<Entry>,
    executables: BTreeMap<String, PathBuf>,
    libraries: Vec<Library>,
    /// These two go by the name of the target.
    binary_errors: BTreeMap<String, String>,
    pub(super) library_errors: BTreeMap<String, String>,
    /// For each binary, the file in which cargo lists all that went into it.
    source_lists: BTreeMap<String, PathBuf>,
    /// The files that errors point to. A failed build leaves no list.
    faulty_files: Vec<PathBuf>,
    root: PathBuf,
    /// The packages that cargo refused, and why.
    failures: BTreeMap<String, String>,
}

struct Library {
    package_id: String,
    name: String,
    file: PathBuf,
}

impl Cargo {
    pub fn of(workspace: &Workspace) -> Self {
        Cargo {
            root: workspace.root.clone(),
            target_dir: workspace.chosen_target_dir(),
            cache_root: workspace.cache_root(),
        }
    }

    /// Builds as many of the `targets` as compile, with one `cargo build` if all goes well.
    pub fn binaries(&self, targets: &[Target]) -> Result<Build> {
        let mut build = self.empty_build()?;
        let packages: BTreeSet<&str> = targets.iter().map(|target| target.package).collect();
        let packages: Vec<&str> = packages.into_iter().collect();
        if !packages.is_empty() {
            self.add_binaries(&packages, targets, &find_rustc(&self.root)?, &mut build)?;
        }
        // What stops every crate alike is the workspace's fault, and is said once.
        let reasons: Vec<&String> = build.failures.values().collect();
        if packages.len() > 1
            && reasons.len() == packages.len()
            && reasons.iter().all(|reason| *reason == reasons[0])
        {
            bail!("{}", reasons[0]);
        }
        Ok(build)
    }

    /// Builds the libraries of these packages, and all that they depend on, for `rustc` to link.
    pub(super) fn libraries(&self, packages: &[&str], rustc: &Tool) -> Result<Arc<Build>> {
        let settings = settings::config_files(&self.root);
        let request = Digest::of(&(&self.root, packages, rustc.identity, &settings));
        if let Some(build) = recent::recall(request) {
            return Ok(build);
        }

        let mut selection = vec![
            "--lib".to_string(),
            // Other values would make libraries that only cargo can link.
            "--config=profile.release.lto=false".to_string(),
            "--config=profile.release.panic='unwind'".to_string(),
        ];
        for package in packages {
            selection.push(format!("--package={package}"));
        }
        let mut build = self.empty_build()?;
        let mut turn = Turn::wait(&self.cache_root)?;
        let started = SystemTime::now();
        let report = self.build_truly(&selection, rustc, &mut turn)?;
        if let Some(failure) = report.failure {
            bail!(failure);
        }
        let inputs = self.inputs_of(&report);
        build.take_in(report)?;
        let build = Arc::new(build);
        if let Some(inputs) = inputs {
            recent::remember(request, [inputs, settings].concat(), started, &build);
        }
        Ok(build)
    }

    /// One crate that cargo refuses stops the whole call, so it is sought by halves.
    fn add_binaries(
        &self,
        packages: &[&str],
        targets: &[Target],
        rustc: &Tool,
        build: &mut Build,
    ) -> Result<()> {
        let mut selection: Vec<String> =
            packages.iter().map(|package| format!("--package={package}")).collect();
        for target in targets.iter().filter(|target| packages.contains(&target.package)) {
            selection.push(format!("--bin={}", target.binary));
        }
        let Some(failure) = self.add(&selection, rustc, build)? else { return Ok(()) };
        if let [package] = packages {
            build.failures.insert(package.to_string(), failure);
            return Ok(());
        }
        let (first, second) = packages.split_at(packages.len() / 2);
        self.add_binaries(first, targets, rustc, build)?;
        self.add_binaries(second, targets, rustc, build)
    }

    /// Adds what is selected to `build`, or gives cargo's reason for refusing.
    fn add(&self, selection: &[String], rustc: &Tool, build: &mut Build) -> Result<Option<String>> {
        let mut turn = Turn::wait(&self.cache_root)?;
        let report = self.build_truly(selection, rustc, &mut turn)?;
        if report.failure.is_some() {
            return Ok(report.failure);
        }
        build.take_in(report)?;
        Ok(None)
    }

    fn empty_build(&self) -> Result<Build> {
        let cache = Cache::new(&self.cache_root, "running");
        cache.sweep();
        Ok(Build {
            files: Arc::new(cache.stage()?),
            executables: BTreeMap::new(),
            libraries: Vec::new(),
            binary_errors: BTreeMap::new(),
            library_errors: BTreeMap::new(),
            source_lists: BTreeMap::new(),
            faulty_files: Vec::new(),
            root: self.root.clone(),
            failures: BTreeMap::new(),
        })
    }
}

impl Build {
    fn take_in(&mut self, report: Report) -> Result<()> {
        for artifact in report.artifacts {
            if artifact.target.kind == ["custom-build"] {
                continue;
            }
            let file = self.set_aside(artifact.main_file())?;
            let name = artifact.target.name;
            if let Some(executable) = artifact.executable {
                self.source_lists.insert(name.clone(), executable.with_extension("d"));
                self.executables.insert(name, file);
            } else {
                self.libraries.push(Library { package_id: artifact.package_id, name, file });
            }
        }
        self.faulty_files.extend(report.faulty_files);
        for (unit, text) in report.errors {
            let errors = if unit.kind == ["bin"] {
                self.binary_errors.entry(unit.name).or_default()
            } else {
                self.library_errors.entry(unit.name).or_default()
            };
            // A library is reported once for each half of a search.
            if !errors.contains(&text) {
                errors.push_str(&text);
            }
        }
        Ok(())
    }

    /// The file of the library whose package has this id or name.
    pub(super) fn library(&self, package: &str) -> Option<&Path> {
        let name = package.replace('-', "_");
        // Cargo reports a crate after those that it uses, among which may be a namesake.
        let library =
            self.libraries.iter().rfind(|it| it.package_id == package || it.name == name)?;
        Some(&library.file)
    }

    /// They come in one order, whatever cargo's was.
    pub(super) fn library_digests(&self) -> Vec<Option<Digest>> {
        let mut digests: Vec<_> =
            self.libraries.iter().map(|it| Digest::of_file(&it.file)).collect();
        digests.sort();
        digests
    }

    /// A build replaces its files and never writes into them, so a link is as good as a copy.
    fn set_aside(&self, file: &Path) -> Result<PathBuf> {
        let kept = self.files.dir.join(files::name(file));
        if !kept.exists() && fs::hard_link(file, &kept).is_err() {
            fs::copy(file, &kept).with_context(|| format!("cannot copy {}", shown(file)))?;
        }
        Ok(kept)
    }

    /// The files that went into a binary, its libraries' among them, or else those with errors.
    pub fn sources(&self, target: Target) -> Vec<PathBuf> {
        let Some(list) = self.source_lists.get(target.binary) else {
            return self.faulty_files.clone();
        };
        inputs::in_makefile(&fs::read_to_string(list).unwrap_or_default(), &self.root)
    }

    /// The program, or the errors that kept it from being built: its own, else those of its
    /// crate's library, else those of any library. It is an error if cargo refused the crate.
    pub fn program(&self, target: Target) -> Result<Compiled> {
        if let Some(failure) = self.failures.get(target.package) {
            bail!("{} cannot be built: {failure}", target.package);
        }
        if let Some(path) = self.executables.get(target.binary) {
            return Ok(Ok(Program::built(
                Language::Rust,
                path.clone(),
                Vec::new(),
                self.files.clone(),
            )));
        }
        if let Some(own) = self.binary_errors.get(target.binary) {
            return Ok(Err(CompileError::Compiler(own.clone())));
        }
        if let Some(own_library) = self.library_errors.get(&target.package.replace('-', "_")) {
            return Ok(Err(CompileError::Compiler(own_library.clone())));
        }
        if self.library_errors.is_empty() {
            bail!("cargo did not build {}, and gave no reason", target.binary);
        }
        Ok(Err(CompileError::Compiler(self.library_errors.values().cloned().collect())))
    }
}
