//! A lone Rust file, built by `rustc` with its modules and any crates that it names.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

use super::cargo::{Build, Cargo};
use super::find_rustc;
use crate::catalogue::package::Package;
use crate::language::source::{Built, Compilation, EXECUTABLE, Source};
use crate::language::tool::{self, Tool};
use crate::language::{CompileError, inputs};
use crate::process::{self, Limits, Request};
use crate::support::cache::Cache;
use crate::support::digest::Digest;
use crate::support::files;

const FLAGS: &str = "-Copt-level=3 -Coverflow-checks=on -Cstrip=debuginfo -Awarnings --color=always \
                     --crate-name=solution";

/// The crates that a lone file may use.
#[derive(Clone)]
pub struct Libraries {
    pub cargo: Cargo,
    /// The name that code calls each, and the name that cargo does.
    pub packages: BTreeMap<String, String>,
}

impl Libraries {
    /// The package's own library, and its dependencies.
    pub fn of(package: &Package, cargo: Cargo) -> Result<Self> {
        let mut packages = package.dependency_packages()?;
        if package.library().is_some() {
            packages.insert(package.name.clone(), package.name.clone());
        }
        let spelt = packages.into_iter().map(|(name, package)| (name.replace('-', "_"), package));
        Ok(Libraries { cargo, packages: spelt.collect() })
    }
}

/// A source and all that it pulls in, read at one moment.
#[derive(Hash)]
struct Snapshot {
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// The values that it takes from the environment with `env!`.
    variables: Vec<String>,
}

pub fn build_as(edition: u32, source: &Source, cache: &Cache) -> Result<Built> {
    let rustc = find_rustc(&std::env::current_dir()?)?;
    let mut flags: Vec<OsString> = FLAGS.split_whitespace().map(OsString::from).collect();
    flags.push(format!("--edition={edition}").into());
    flags.extend(user_flags());

    let snapshot = match Snapshot::take(source, &rustc, &flags)? {
        Ok(snapshot) => snapshot,
        Err(error) => return Ok(Built { program: Err(error), sources: Vec::new() }),
    };
    // Messages then name each file as the user would.
    let shown_dir = files::shown(source.dir());
    if shown_dir != "." && !shown_dir.contains('=') {
        flags.push(format!("--remap-path-prefix=={shown_dir}").into());
    }
    let (libraries, externs) = link(source, &snapshot)?;
    let linked = libraries.iter().flat_map(|build| build.libraries.values());
    let linked: Vec<_> = linked.map(|file| Digest::of_file(file)).collect();

    let compile = |stage: &Path| {
        // The files keep their places in a copy of the tree, so `../` leads where it did.
        let tree = tempfile::tempdir()?;
        for (path, text) in &snapshot.files {
            files::replace(&within(tree.path(), path), text)?;
        }
        let mut argv = [&rustc.argv[..], &flags, &externs].concat();
        argv.extend(["-o".into(), stage.join(EXECUTABLE).into()]);
        argv.extend(["--".into(), files::name(&source.path).into()]);
        let run = tool::run(&argv, Some(&within(tree.path(), source.dir())), &[])?;
        Ok(Compilation { error: tool::complaint(&run)?, inputs: Some(Vec::new()) })
    };
    let settings = (rustc.identity, &flags, &snapshot, linked);
    let mut built =
        source.compile_or_reuse(cache, settings, compile, |entry| source.executable_in(entry))?;

    // A broken library matters only to a file that does not build without it.
    if let Some(build) = libraries.filter(|build| !build.library_errors.is_empty())
        && built.program.is_err()
    {
        built.program =
            Err(CompileError(build.library_errors.into_iter().map(|(_, text)| text).collect()));
    }
    built.sources = snapshot.files.into_keys().collect();
    Ok(built)
}

/// As cargo reads them, so that a file and its libraries are built alike.
fn user_flags() -> Vec<OsString> {
    let flags = std::env::var("RUSTFLAGS").unwrap_or_default();
    flags.split_whitespace().map(OsString::from).collect()
}

/// Builds the libraries that the code names, and gives the flags that link them.
fn link(source: &Source, snapshot: &Snapshot) -> Result<(Option<Build>, Vec<OsString>)> {
    let Some(Libraries { cargo, packages }) = &source.libraries else {
        return Ok((None, Vec::new()));
    };
    let is_named = |name: &str| snapshot.files.values().any(|text| has_word(text, name));
    let named: Vec<(&String, &String)> =
        packages.iter().filter(|(name, _)| is_named(name)).collect();
    if named.is_empty() {
        return Ok((None, Vec::new()));
    }
    let build =
        cargo.libraries(&named.iter().map(|(_, package)| package.as_str()).collect::<Vec<_>>())?;
    let flag = |start: String, path: &Path| {
        let mut flag = OsString::from(start);
        flag.push(path);
        flag
    };
    let mut flags = vec![flag("-Ldependency=".into(), &build.files.dir)];
    for (name, package) in named {
        if let Some(file) = build.libraries.get(&package.replace('-', "_")) {
            flags.push(flag(format!("--extern={name}="), file));
        }
    }
    Ok((Some(build), flags))
}

fn has_word(text: &[u8], word: &str) -> bool {
    let mut words = text.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    words.any(|found| found == word.as_bytes())
}

/// Where the absolute `path` lies in a copy of the file system at `root`.
fn within(root: &Path, path: &Path) -> PathBuf {
    let below = path
        .components()
        .filter(|part| matches!(part, Component::Normal(_) | Component::ParentDir));
    root.join(below.collect::<PathBuf>())
}

impl Snapshot {
    /// Only rustc knows what a file pulls in. An error is one of syntax, which stops it short.
    fn take(
        source: &Source,
        rustc: &Tool,
        flags: &[OsString],
    ) -> Result<Result<Self, CompileError>> {
        let files = BTreeMap::from([(source.path.clone(), source.text.clone())]);
        let mut snapshot = Snapshot { files, variables: Vec::new() };
        let reach_out = ["mod", "include", "include_str", "include_bytes", "env", "option_env"];
        if !reach_out.iter().any(|word| has_word(&source.text, word)) {
            return Ok(Ok(snapshot));
        }

        // Read from standard input, the text finds its modules in the current folder.
        let scratch = tempfile::tempdir()?;
        let (text_path, list_path) = (scratch.path().join("text"), scratch.path().join("list"));
        files::create(&text_path, &source.text)?;
        let ask = ["--emit=dep-info".into(), "-o".into(), list_path.clone().into(), "-".into()];
        let argv = [&rustc.argv[..], flags, &ask].concat();
        let (stdin, cwd) = (Some(text_path.as_path()), Some(source.dir()));
        let run = process::run(&Request {
            argv: &argv,
            env: &[],
            stdin,
            cwd,
            limits: Limits::tool(120),
        })?;
        let Some(list) = files::read_text_if_present(&list_path)? else {
            let CompileError(said) = tool::complaint(&run)?.context("rustc listed no sources")?;
            return Ok(Err(CompileError(said.replace("<anon>", &files::shown(&source.path)))));
        };
        for path in inputs::in_makefile(&list, source.dir()) {
            if !snapshot.files.contains_key(&path)
                && let Ok(text) = files::read(&path)
            {
                snapshot.files.insert(path, text);
            }
        }
        snapshot.variables =
            list.lines().filter(|line| line.starts_with("# env-dep:")).map(String::from).collect();
        Ok(Ok(snapshot))
    }
}
