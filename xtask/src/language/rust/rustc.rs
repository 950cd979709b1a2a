//! A lone Rust file, built by `rustc` with its modules and any crates that it names.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::cargo::{Build, Cargo, settings};
use super::find_rustc;
use super::snapshot::Snapshot;
use crate::catalogue::package::Package;
use crate::language::CompileError;
use crate::language::source::{Built, Compilation, EXECUTABLE, Source};
use crate::language::tool::{self, Tool};
use crate::support::cache::Cache;
use crate::support::digest::Digest;
use crate::support::files;

const FLAGS: &str = "-Copt-level=3 -Coverflow-checks=on -Cstrip=debuginfo -Awarnings --color=always \
                     --crate-name=solution";

/// The crates that a lone file may use.
#[derive(Clone)]
pub struct Libraries {
    pub cargo: Cargo,
    /// The name that code calls each, and the name or the id that cargo does.
    pub packages: BTreeMap<String, String>,
}

impl Libraries {
    /// The package's own library, and its dependencies.
    pub fn of(package: &Package, cargo: Cargo) -> Result<Self> {
        let mut packages = BTreeMap::new();
        for (name, package) in package.dependency_packages()? {
            packages.insert(name.replace('-', "_"), package);
        }
        if package.library().is_some() {
            packages.insert(package.name.replace('-', "_"), package.name.clone());
        }
        Ok(Libraries { cargo, packages })
    }
}

/// The libraries that a file names, built.
#[derive(Default)]
struct Linked {
    /// What tells rustc where they are.
    flags: Vec<OsString>,
    digests: Vec<Option<Digest>>,
    /// What rustc said of those that do not compile.
    errors: String,
    /// Keeps their files in place.
    _build: Option<Arc<Build>>,
}

pub fn build_as(edition: u32, source: &Source, cache: &Cache) -> Result<Built> {
    let rustc = find_rustc(&std::env::current_dir()?)?;
    let flags = flags(edition, source)?;

    // A library's macro may pull in a file, and a file may name another library.
    let mut snapshot = Snapshot::of(source);
    let (linked, command) = loop {
        let named = libraries_named(source, &snapshot);
        let linked = link(source, &named, &rustc)?;
        let command = [&rustc.argv[..], &flags, &linked.flags].concat();
        if let Some(error) = snapshot.complete(source, &command)? {
            return Ok(Built { sources: files_blamed(&error), program: Err(error) });
        }
        if libraries_named(source, &snapshot) == named {
            break (linked, command);
        }
    };

    let compile = |stage: &Path| {
        let tree = tempfile::tempdir()?;
        let dir = snapshot.copy_into(tree.path())?;
        let mut argv = command;
        argv.extend(["-o".into(), stage.join(EXECUTABLE).into()]);
        argv.extend(["--".into(), files::name(&source.path).into()]);
        let run = tool::run(&argv, Some(&dir), &[])?;
        Ok(Compilation {
            error: tool::compile_error(&run)?,
            inputs: Some(snapshot.read_in_place()),
        })
    };
    let settings = (rustc.identity, &flags, &snapshot, &linked.digests);
    let mut built =
        source.compile_or_reuse(cache, settings, compile, |entry| source.executable_in(entry))?;

    // A broken library matters only to a file that does not build without it.
    if built.program.is_err() && !linked.errors.is_empty() {
        built.program = Err(CompileError::Compiler(linked.errors));
    }
    built.sources = snapshot.paths();
    Ok(built)
}

fn flags(edition: u32, source: &Source) -> Result<Vec<OsString>> {
    let mut flags: Vec<OsString> = FLAGS.split_whitespace().map(OsString::from).collect();
    flags.push(format!("--edition={edition}").into());
    if source.for_debugger {
        flags.extend(["-Copt-level=0", "-g", "-Cstrip=none"].map(OsString::from));
    }
    let settings_dir = match &source.libraries {
        Some(libraries) => libraries.cargo.root.clone(),
        None => std::env::current_dir()?,
    };
    flags.extend(settings::rustflags(&settings_dir)?);
    // Messages then name each file as the user would.
    let shown_dir = files::shown(source.dir());
    if shown_dir != "." && !shown_dir.contains('=') {
        flags.push(format!("--remap-path-prefix=={shown_dir}").into());
    }
    Ok(flags)
}

/// Those of the source's [`Libraries::packages`] whose name is in the code.
fn libraries_named(source: &Source, snapshot: &Snapshot) -> BTreeMap<String, String> {
    let Some(libraries) = &source.libraries else { return BTreeMap::new() };
    let mut named = libraries.packages.clone();
    named.retain(|name, _| snapshot.has_word(name));
    named
}

fn link(source: &Source, named: &BTreeMap<String, String>, rustc: &Tool) -> Result<Linked> {
    let mut linked = Linked::default();
    if let Some(libraries) = &source.libraries
        && !named.is_empty()
    {
        let packages: Vec<&str> = named.values().map(String::as_str).collect();
        let build = libraries.cargo.libraries(&packages, rustc)?;
        linked.flags.push(flag_with_path("-Ldependency=", &build.files.dir));
        for (name, package) in named {
            if let Some(file) = build.library(package) {
                linked.flags.push(flag_with_path(&format!("--extern={name}="), file));
            }
        }
        linked.digests = build.library_digests();
        linked.errors = build.library_errors.values().cloned().collect();
        linked._build = Some(build);
    }
    Ok(linked)
}

fn flag_with_path(start: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(start);
    flag.push(path);
    flag
}

/// The files that an error points at with ` --> FILE:LINE:COLUMN`, for `--watch`.
fn files_blamed(error: &CompileError) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for line in error.uncoloured().lines() {
        if let Some(place) = line.trim_start().strip_prefix("--> ")
            && let Some(file) = place.rsplitn(3, ':').last()
            && let Ok(file) = std::path::absolute(file)
        {
            files.push(file);
        }
    }
    files
}
