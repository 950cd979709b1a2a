//! Building a single Rust file with `rustc`, with its modules and any crates that it names.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::cargo::{BuildOutput, Cargo, settings};
use super::snapshot::SourceSnapshot;
use crate::catalogue::package::Package;
use crate::language::CompileError;
use crate::language::source::{Built, Compilation, EXECUTABLE, Source};
use crate::language::tool::{self, Tool, flag_with_path};
use crate::process;
use crate::support::cache::Cache;
use crate::support::files;

const FLAGS: &str = "-Copt-level=3 -Coverflow-checks=on -Cstrip=debuginfo -Awarnings --color=always \
                     --crate-name=solution";

/// The crates that a single file may use.
#[derive(Clone)]
pub struct Libraries {
    pub cargo: Cargo,
    /// Maps each crate's name in code to its package's name or id.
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

pub fn build_as(edition: u32, source: &Source, cache: &Cache) -> Result<Built> {
    let rustc = settings::find_rustc(&std::env::current_dir()?)?;
    let flags = flags(edition, source)?;

    // A library's macro may include a file, and that file may name another library.
    let mut snapshot = SourceSnapshot::of(source);
    let (libraries, command) = loop {
        let named = libraries_named(source, &snapshot);
        let mut command = [&rustc.argv[..], &flags].concat();
        let libraries = build_libraries(source, &named, &rustc)?;
        if let Some(libraries) = &libraries {
            command.extend(link_flags(libraries, &named));
        }
        if let Some(error) = snapshot.add_dependencies(source, &command)? {
            return Ok(Built { sources: files_with_errors(&error), program: Err(error) });
        }
        if libraries_named(source, &snapshot) == named {
            break (libraries, command);
        }
    };

    let compile = |stage: &Path| {
        let tree = tempfile::tempdir()?;
        let dir = snapshot.copy_into(tree.path())?;
        let mut argv = command;
        argv.extend(["-o".into(), stage.join(EXECUTABLE).into()]);
        argv.extend(["--".into(), files::name(&source.path).into()]);
        let error = tool::compile_error(&tool::run(&argv, Some(&dir), &[])?)?;
        if error.is_none() {
            process::enlarge_stack(&stage.join(EXECUTABLE))?;
        }
        Ok(Compilation { error, inputs: snapshot.absolute_inputs(), is_reusable: true })
    };
    let libraries_digest = libraries.as_ref().map(|libraries| libraries.libraries_digest());
    let settings = (rustc.identity, &flags, &snapshot, libraries_digest);
    let mut built =
        source.compile_or_reuse(cache, settings, compile, |entry| source.executable_in(entry))?;

    // A broken library matters only to a file that does not build without it.
    if built.program.is_err()
        && let Some(error) = libraries.and_then(|libraries| libraries.library_error())
    {
        built.program = Err(error);
    }
    built.sources = snapshot.paths();
    Ok(built)
}

fn flags(edition: u32, source: &Source) -> Result<Vec<OsString>> {
    let mut flags: Vec<OsString> = FLAGS.split_whitespace().map(OsString::from).collect();
    flags.push(format!("--edition={edition}").into());
    flags.extend(process::stack_link_flag().map(|flag| format!("-Clink-arg={flag}").into()));
    if source.for_debugger {
        flags.extend(["-Copt-level=0", "-g", "-Cstrip=none"].map(OsString::from));
    }
    let settings_dir = match &source.libraries {
        Some(libraries) => libraries.cargo.root.clone(),
        None => std::env::current_dir()?,
    };
    flags.extend(settings::rustflags(&settings_dir)?);
    // With this flag, messages name each file as the user would type it.
    let shown_dir = files::shown(source.dir());
    if shown_dir != "." && !shown_dir.contains('=') {
        flags.push(format!("--remap-path-prefix=={shown_dir}").into());
    }
    Ok(flags)
}

/// The entries of [`Libraries::packages`] whose name appears in the code.
fn libraries_named(source: &Source, snapshot: &SourceSnapshot) -> BTreeMap<String, String> {
    let Some(libraries) = &source.libraries else { return BTreeMap::new() };
    let mut named = libraries.packages.clone();
    named.retain(|name, _| snapshot.has_word(name));
    named
}

/// Builds the `named` libraries. Returns `None` if there are none.
fn build_libraries(
    source: &Source,
    named: &BTreeMap<String, String>,
    rustc: &Tool,
) -> Result<Option<Arc<BuildOutput>>> {
    let packages: Vec<&str> = named.values().map(String::as_str).collect();
    match &source.libraries {
        Some(Libraries { cargo, .. }) if !packages.is_empty() => {
            Ok(Some(cargo.libraries(&packages, rustc)?))
        }
        _ => Ok(None),
    }
}

/// The flags that tell rustc where the `named` libraries and their dependencies are.
fn link_flags(libraries: &BuildOutput, named: &BTreeMap<String, String>) -> Vec<OsString> {
    let mut flags = vec![flag_with_path("-Ldependency=", libraries.dir())];
    for (name, package) in named {
        if let Some(file) = libraries.library(package) {
            flags.push(flag_with_path(&format!("--extern={name}="), file));
        }
    }
    flags
}

/// The files that an error points at with ` --> FILE:LINE:COLUMN`, for `--watch`.
fn files_with_errors(error: &CompileError) -> Vec<PathBuf> {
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
