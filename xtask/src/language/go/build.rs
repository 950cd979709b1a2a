//! Calling `go build` in the user's folder, with the snapshot laid over it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::driver;
use crate::language::CompileError;
use crate::language::inputs::{Input, own_paths};
use crate::language::source::{Built, Compilation, EXECUTABLE, Source};
use crate::language::tool::{self, Search, Tool};
use crate::process::{Run, Variable};
use crate::support::cache::Cache;
use crate::support::digest::Digest;
use crate::support::{files, parallel};

const GO: Search = Search {
    variable: "GO",
    names: &["go"],
    probe_args: &["version"],
    package: "Go (on Debian: apt install golang-go)",
};

const GUARD: &str = include_str!("guard.go");
const COLLECTOR: &str = include_str!("collector.go");

/// Go sees the files by these names, since it reads meaning into one such as `a_test.go`.
const COLLECTOR_NAME: &str = "whetstone-collector.go";
const GUARD_NAME: &str = "whetstone-guard.go";
const SOURCE_NAME: &str = "whetstone-solution.go";

/// In the source's folder or any above it, these decide what an import means.
const MODULE_FILES: [&str; 5] =
    ["go.mod", "go.sum", "go.work", "go.work.sum", "vendor/modules.txt"];

/// They make Go read files that it does not list.
const UNTRACEABLE_FLAGS: [&str; 4] = ["-modfile", "-pgo", "-pkgdir", "-toolexec"];

/// No optimising or inlining. The other two undo any `GOFLAGS` that would strip paths or symbols.
const DEBUG_FLAGS: [&str; 3] = ["-gcflags=-N -l", "-trimpath=false", "-ldflags="];

/// Writing them is much of the linker's work, and a traceback does not need them.
const NO_DEBUG_TABLES: &str = "-ldflags=-w";

/// From `go env`, which knows of the variables and of `go env -w`.
#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Settings {
    goenv: PathBuf,
    goflags: String,
    gotooldir: PathBuf,
    gowork: PathBuf,
}

/// From `go list`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Package {
    dir: PathBuf,
    standard: bool,
    /// False for the solution itself.
    dep_only: bool,
    module: Option<Module>,
    cgo_files: Vec<String>,
    embed_files: Vec<String>,
    embed_patterns: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Module {
    go_mod: Option<PathBuf>,
}

struct Build<'a> {
    go: Tool,
    source: &'a Source,
    module_files: Vec<PathBuf>,
    /// None for a whole program.
    driver: Option<String>,
}

pub fn build(source: &Source, cache: &Cache) -> Result<Built> {
    let driver = source.function.as_ref().map(|signature| {
        driver::driver(&String::from_utf8_lossy(&source.text), signature, source.for_debugger)
    });
    let build = Build { go: GO.find()?, source, module_files: module_files(source.dir()), driver };
    let added = (GUARD, COLLECTOR, &build.driver);
    let settings = (build.go.identity, variables(), &build.module_files, added);
    let mut watched = Vec::new();
    let compile = |stage: &Path| build.compile(stage, &mut watched);
    let mut built =
        source.compile_or_reuse(cache, settings, compile, |entry| source.executable_in(entry))?;
    built.sources.extend(watched);
    Ok(built)
}

fn module_files(dir: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for folder in dir.ancestors() {
        paths.extend(MODULE_FILES.map(|name| folder.join(name)));
    }
    paths.retain(|path| path.is_file());
    paths
}

/// Those that shape a build, or say where `go env -w` keeps its settings.
fn variables() -> BTreeMap<OsString, OsString> {
    let mut variables: BTreeMap<OsString, OsString> = std::env::vars_os().collect();
    variables.retain(|name, _| {
        let name = name.to_string_lossy();
        name.starts_with("GO")
            || name.starts_with("CGO_")
            || ["CC", "CXX", "HOME", "XDG_CONFIG_HOME", "APPDATA"].contains(&&*name)
    });
    variables
}

impl Build<'_> {
    /// Where the inputs cannot be vouched for, those that are known go in `watched`.
    fn compile(&self, stage: &Path, watched: &mut Vec<PathBuf>) -> Result<Compilation> {
        let scratch = tempfile::tempdir_in(stage)?;
        let settings = self.settings()?;
        let mut target: Vec<OsString> = vec![tags(&settings.goflags).into(), "-overlay".into()];
        target.push(self.write_overlay(scratch.path())?.into());
        if self.has_memory_limit() {
            target.push(COLLECTOR_NAME.into());
        }
        if self.driver.is_some() {
            target.push(driver::FILE_NAME.into());
        }
        target.extend([GUARD_NAME.into(), SOURCE_NAME.into()]);

        let mut build = vec!["build".into(), "-o".into(), stage.join(EXECUTABLE).into()];
        if self.source.for_debugger {
            build.extend(DEBUG_FLAGS.map(OsString::from));
        } else if !settings.goflags.contains("-ldflags") {
            build.push(NO_DEBUG_TABLES.into());
        }
        build.extend_from_slice(&target);
        let (run, packages) =
            parallel::both(|| self.run(&build, Vec::new()), || self.packages(&target));
        let (mut run, packages) = (run?, packages?);

        let uses_c = packages.iter().any(|package| !package.cgo_files.is_empty());
        if uses_c {
            // Go's own cache overlooks C headers. A flag that it has never seen gets past it.
            let flags = self.ask(&["env", "CGO_CPPFLAGS"])?;
            let flags = format!("{} -DBUILD_{}", flags.trim(), Digest::of(&scratch.path()));
            run = self.run(&build, vec![Variable::set("CGO_CPPFLAGS", flags)])?;
        }
        let error = tool::compile_error(&run)?.map(|complaint| self.in_users_terms(complaint));

        let inputs = self.inputs(&settings, &packages);
        // A pattern may match a new file at any depth.
        let embeds = packages.iter().any(|package| !package.embed_patterns.is_empty());
        let odd_flags = UNTRACEABLE_FLAGS.iter().any(|flag| settings.goflags.contains(flag));
        if uses_c || embeds || odd_flags || packages.is_empty() {
            watched.extend(own_paths(&inputs));
            return Ok(Compilation { error, inputs: None });
        }
        Ok(Compilation { error, inputs: Some(inputs) })
    }

    /// Those that `target` is built from, less the standard library's.
    fn packages(&self, target: &[OsString]) -> Result<Vec<Package>> {
        let list = ["list", "-e", "-deps", "-json"].map(OsString::from);
        let listed = self.run(&[&list[..], target].concat(), Vec::new())?;
        let mut packages: Vec<Package> =
            serde_json::Deserializer::from_slice(&listed.stdout).into_iter().flatten().collect();
        packages.retain(|package| !package.standard);
        Ok(packages)
    }

    /// `GOMEMLIMIT` came with Go 1.19.
    fn has_memory_limit(&self) -> bool {
        let Some((_, rest)) = self.go.probe_output.split_once("go1.") else { return true };
        let minor: String = rest.chars().take_while(char::is_ascii_digit).collect();
        minor.parse::<u32>().is_ok_and(|minor| minor >= 19)
    }

    fn settings(&self) -> Result<Settings> {
        let answer = self.ask(&["env", "-json", "GOENV", "GOFLAGS", "GOTOOLDIR", "GOWORK"])?;
        serde_json::from_str(&answer).context("cannot read what `go env` printed")
    }

    /// Writes the files, and the map that makes Go see them in the user's folder.
    fn write_overlay(&self, scratch: &Path) -> Result<PathBuf> {
        // Messages and tracebacks then name the user's file.
        let name = self.source.path.to_string_lossy().replace(['\n', '\r'], " ");
        let mut text = format!("//line {name}:1:1\n").into_bytes();
        match str::from_utf8(&self.source.text) {
            Ok(solution) if self.driver.is_some() => text.extend(driver::adapted(solution).bytes()),
            _ => text.extend(&self.source.text),
        }
        let mut laid_over = vec![
            (COLLECTOR_NAME, COLLECTOR.as_bytes()),
            (GUARD_NAME, GUARD.as_bytes()),
            (SOURCE_NAME, &text),
        ];
        if let Some(driver) = &self.driver {
            laid_over.push((driver::FILE_NAME, driver.as_bytes()));
        }
        let mut replace = BTreeMap::new();
        for (name, text) in laid_over {
            files::create(&scratch.join(name), text)?;
            replace.insert(name, scratch.join(name));
        }
        let overlay = scratch.join("overlay.json");
        files::create(&overlay, &serde_json::to_vec(&BTreeMap::from([("Replace", replace)]))?)?;
        Ok(overlay)
    }

    fn inputs(&self, settings: &Settings, packages: &[Package]) -> Vec<Input> {
        let mut paths = self.module_files.clone();
        paths.extend([settings.goenv.clone(), settings.gowork.clone()]);
        let mut inputs = Vec::new();
        for package in packages {
            paths.extend(package.embed_files.iter().map(|name| package.dir.join(name)));
            if let Some(Module { go_mod: Some(path) }) = &package.module {
                paths.push(path.clone());
            }
            if package.dep_only && package.dir.is_absolute() {
                // Even a file that is left out counts, since its constraint may change.
                let mut beside = files::entries(&package.dir).unwrap_or_default();
                beside.retain(|path| ["go", "s", "h", "syso"].contains(&&*files::extension(path)));
                paths.extend(beside);
                inputs.push(Input::Folder(package.dir.clone()));
            }
        }
        // A setting may be empty, or `off`.
        inputs.extend(paths.into_iter().filter(|path| path.is_absolute()).map(Input::File));
        for name in ["compile", "link"] {
            let program = settings.gotooldir.join(name);
            inputs.push(Input::Tool(program.with_extension(std::env::consts::EXE_EXTENSION)));
        }
        inputs
    }

    fn in_users_terms(&self, error: CompileError) -> CompileError {
        let said = error.text().to_string();
        let name = files::name(&self.source.path);
        if said.contains("found packages main (whetstone-") {
            return CompileError::Compiler(format!(
                "{name}: a solution has to be in `package main`"
            ));
        }
        let said = said.replace(SOURCE_NAME, &name);
        let Some(signature) = &self.source.function else { return CompileError::Compiler(said) };
        let solution = String::from_utf8_lossy(&self.source.text);
        CompileError::Compiler(driver::explained(&said, &name, &solution, signature))
    }

    fn ask(&self, question: &[&str]) -> Result<String> {
        let question: Vec<OsString> = question.iter().map(OsString::from).collect();
        let run = self.run(&question, Vec::new())?;
        let said = run.stderr.text();
        ensure!(run.succeeded(), "`go env` failed; check Go's settings\n{}", said.trim_end());
        Ok(String::from_utf8_lossy(&run.stdout).into_owned())
    }

    fn run(&self, arguments: &[OsString], mut env: Vec<Variable>) -> Result<Run> {
        // The program has to run on this machine, which `go version` names as `linux/amd64`.
        let mut words = self.go.probe_output.split_whitespace().rev();
        if let Some((system, processor)) = words.find_map(|word| word.split_once('/')) {
            env.extend([Variable::set("GOOS", system), Variable::set("GOARCH", processor)]);
        }
        // Go's index of packages trusts time stamps.
        env.push(Variable::set("GODEBUG", "goindex=0"));
        env.push(Variable::set("PWD", self.source.dir()));
        tool::run(&[&self.go.argv, arguments].concat(), Some(self.source.dir()), &env)
    }
}

/// The flag would replace the one in `GOFLAGS`, so it takes the user's tags along.
fn tags(goflags: &str) -> String {
    let mut flags = goflags.split_whitespace().rev();
    match flags.find_map(|flag| flag.trim_start_matches('-').strip_prefix("tags=")) {
        Some(tags) => format!("-tags=ONLINE_JUDGE,{tags}"),
        None => "-tags=ONLINE_JUDGE".to_string(),
    }
}
