//! The programs, libraries and errors that cargo produced for one run.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::command::{BuildReport, Cargo, read_dep_info};
use crate::language::{CompileError, Compiled, Language, Program};
use crate::process;
use crate::support::cache::{Cache, Entry};
use crate::support::digest::Digest;
use crate::support::files::{self, shown};

/// A binary to build.
#[derive(Clone, Copy)]
pub struct BinaryTarget<'a> {
    pub package: &'a str,
    pub binary: &'a str,
}

/// Holds only what cargo reported, and never a binary that an earlier build left on disk.
pub struct BuildOutput {
    /// A folder of hard links to the artifacts, which a later build leaves alone.
    files: Arc<Entry>,
    /// The executables, by the name of their target.
    executables: BTreeMap<String, Executable>,
    libraries: Vec<BuiltLibrary>,
    /// The compile errors of binaries, by the name of their target.
    binary_errors: BTreeMap<String, String>,
    /// The compile errors of libraries, by the name of their target.
    library_errors: BTreeMap<String, String>,
    /// The files that the compile errors point to.
    files_with_errors: Vec<PathBuf>,
    /// Cargo's message for each package that it refused to build.
    pub(super) failures: BTreeMap<String, String>,
}

struct Executable {
    file: PathBuf,
    dep_info: PathBuf,
}

struct BuiltLibrary {
    package_id: String,
    name: String,
    file: PathBuf,
}

impl BuildOutput {
    pub(super) fn new(cargo: &Cargo) -> Result<Self> {
        let cache = Cache::new(&cargo.cache_root, "running");
        cache.sweep();
        Ok(BuildOutput {
            files: Arc::new(cache.stage()?),
            executables: BTreeMap::new(),
            libraries: Vec::new(),
            binary_errors: BTreeMap::new(),
            library_errors: BTreeMap::new(),
            files_with_errors: Vec::new(),
            failures: BTreeMap::new(),
        })
    }

    /// Adds the artifacts and the compile errors of a build.
    pub(super) fn add(&mut self, report: &BuildReport) -> Result<()> {
        for artifact in report.artifacts.iter().filter(|it| !it.target.is_build_script()) {
            let (name, file) = (artifact.target.name.clone(), self.link(artifact.main_file())?);
            if artifact.target.is_binary() {
                process::enlarge_stack(&file)?;
                let dep_info = artifact.dep_info_file();
                self.executables.insert(name, Executable { file, dep_info });
            } else {
                let package_id = artifact.package_id.clone();
                self.libraries.push(BuiltLibrary { package_id, name, file });
            }
        }
        for error in &report.errors {
            self.files_with_errors.extend_from_slice(&error.files);
            let by_target = if error.target.is_binary() {
                &mut self.binary_errors
            } else {
                &mut self.library_errors
            };
            let text = by_target.entry(error.target.name.clone()).or_default();
            // Each build of a bisection reports a library's errors again.
            if !text.contains(&error.text) {
                text.push_str(&error.text);
            }
        }
        Ok(())
    }

    /// Cargo replaces its files and never writes into them, so a link is as good as a copy.
    fn link(&self, file: &Path) -> Result<PathBuf> {
        let link = self.files.dir.join(files::name(file));
        if !link.exists() && fs::hard_link(file, &link).is_err() {
            fs::copy(file, &link).with_context(|| format!("cannot copy {}", shown(file)))?;
        }
        Ok(link)
    }

    /// The folder that holds every artifact.
    pub fn dir(&self) -> &Path {
        &self.files.dir
    }

    /// The library file of the package with this id or name.
    pub fn library(&self, package: &str) -> Option<&Path> {
        let name = package.replace('-', "_");
        // Cargo reports a crate after its dependencies, one of which may have the same name.
        let library =
            self.libraries.iter().rfind(|it| it.package_id == package || it.name == name)?;
        Some(&library.file)
    }

    /// A digest of all the libraries, which does not depend on the order of cargo's messages.
    pub fn libraries_digest(&self) -> Digest {
        let mut digests: Vec<_> =
            self.libraries.iter().map(|it| Digest::of_file(&it.file)).collect();
        digests.sort();
        Digest::of(&digests)
    }

    /// The compile errors of all libraries. Returns `None` if there are none.
    pub fn library_error(&self) -> Option<CompileError> {
        if self.library_errors.is_empty() {
            return None;
        }
        Some(CompileError::Compiler(self.library_errors.values().cloned().collect()))
    }

    /// The source files of a binary and of its libraries. For a binary that was not built, returns
    /// the files that have errors.
    pub fn sources(&self, target: BinaryTarget) -> Vec<PathBuf> {
        match self.executables.get(target.binary) {
            Some(executable) => read_dep_info(&executable.dep_info),
            None => self.files_with_errors.clone(),
        }
    }

    /// The program, or else the first compile errors found among the binary's own, its package's
    /// library's, and any library's. Returns `Err` if cargo refused to build the package.
    pub fn program(&self, target: BinaryTarget) -> Result<Compiled> {
        if let Some(failure) = self.failures.get(target.package) {
            bail!("{} cannot be built: {failure}", target.package);
        }
        if let Some(executable) = self.executables.get(target.binary) {
            let (path, files) = (executable.file.clone(), self.files.clone());
            return Ok(Ok(Program::built(Language::Rust, path, Vec::new(), files)));
        }
        let library_name = target.package.replace('-', "_");
        let own = self.binary_errors.get(target.binary).or(self.library_errors.get(&library_name));
        match own.cloned().map(CompileError::Compiler).or_else(|| self.library_error()) {
            Some(error) => Ok(Err(error)),
            None => bail!("cargo did not build {}, and gave no reason", target.binary),
        }
    }
}
