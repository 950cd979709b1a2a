//! Running `go build` in the user's folder, with the snapshot as an overlay.
//!
//! Go keeps its own cache, keyed by the contents of files. So every command builds again, which
//! costs little more than linking.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::driver;
use crate::language::CompileError;
use crate::language::inputs::BuildInput;
use crate::language::source::{Built, Compilation, EXECUTABLE, Source};
use crate::language::tool::{self, Search, Tool, ToolPackage};
use crate::process::{Run, Variable};
use crate::support::cache::Cache;
use crate::support::digest::Digest;
use crate::support::{files, parallel};

const GO: Search = Search {
    variable: "GO",
    names: &["go"],
    probe_args: &["version"],
    package: ToolPackage {
        name: "Go",
        oldest: "1.18",
        commands: ["apt install golang-go", "brew install go", "winget install GoLang.Go"],
    },
};

const GUARD: &str = include_str!("guard.go");
const COLLECTOR: &str = include_str!("collector.go");

/// Go sees the files under fixed names, since a name such as `a_test.go` has a meaning to it.
const COLLECTOR_NAME: &str = "whetstone-collector.go";
const GUARD_NAME: &str = "whetstone-guard.go";
const SOURCE_NAME: &str = "whetstone-solution.go";

/// The files that decide what an import means, in the source's folder or any above it.
const MODULE_FILES: [&str; 5] =
    ["go.mod", "go.sum", "go.work", "go.work.sum", "vendor/modules.txt"];

/// Turns off optimising and inlining, and undoes any `GOFLAGS` that strip paths or symbols.
const DEBUG_FLAGS: [&str; 3] = ["-gcflags=-N -l", "-trimpath=false", "-ldflags="];

/// Debug tables take much of the linker's time, and a traceback does not need them.
const NO_DEBUG_TABLES: &str = "-ldflags=-w";

/// A package as `go list -json` describes it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct GoPackage {
    dir: PathBuf,
    standard: bool,
    /// False for the solution's own package.
    dep_only: bool,
    module: Option<GoModule>,
    cgo_files: Vec<String>,
    embed_files: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct GoModule {
    go_mod: Option<PathBuf>,
}

struct GoBuild<'a> {
    go: Tool,
    source: &'a Source,
    /// The driver's code, or `None` for a whole program.
    driver: Option<&'a str>,
}

pub fn build(source: &Source, driver: Option<&str>, cache: &Cache) -> Result<Built> {
    let build = GoBuild { go: GO.find()?, source, driver };
    if driver.is_some() {
        GO.package.ensure_recent(&build.go.probe_output)?;
    }
    let compile = |stage: &Path| build.compile(stage);
    source.compile_or_reuse(cache, (), compile, |entry| source.executable_in(entry))
}

/// The folder that holds the sources of the standard packages.
pub fn standard_library(source: &Source) -> Result<PathBuf> {
    let root = GoBuild { go: GO.find()?, source, driver: None }.setting("GOROOT")?;
    Ok(Path::new(&root).join("src"))
}

impl GoBuild<'_> {
    fn compile(&self, stage: &Path) -> Result<Compilation> {
        let scratch = tempfile::tempdir_in(stage)?;
        let goflags = self.setting("GOFLAGS")?;
        let mut target: Vec<OsString> = vec![tags_flag(&goflags).into(), "-overlay".into()];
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
        } else if flag_value(&goflags, "ldflags").is_none() {
            build.push(NO_DEBUG_TABLES.into());
        }
        build.extend_from_slice(&target);
        let (run, packages) =
            parallel::both(|| self.run(&build, Vec::new()), || self.packages(&target));
        let (mut run, packages) = (run?, packages?);

        if packages.iter().any(|package| !package.cgo_files.is_empty()) {
            // Go's cache does not notice a changed C header. A new flag forces a rebuild.
            let flags = self.setting("CGO_CPPFLAGS")?;
            let flags = format!("{flags} -DBUILD_{}", Digest::of(&scratch.path()));
            run = self.run(&build, vec![Variable::set("CGO_CPPFLAGS", flags)])?;
        }
        let error = tool::compile_error(&run)?.map(|error| self.explain(&error));
        Ok(Compilation { error, inputs: self.inputs(&packages), is_reusable: false })
    }

    /// The packages that `target` is built from, without the standard library's.
    fn packages(&self, target: &[OsString]) -> Result<Vec<GoPackage>> {
        let list = ["list", "-e", "-deps", "-json"].map(OsString::from);
        let listed = self.run(&[&list[..], target].concat(), Vec::new())?;
        let mut packages: Vec<GoPackage> =
            serde_json::Deserializer::from_slice(&listed.stdout).into_iter().flatten().collect();
        packages.retain(|package| !package.standard);
        Ok(packages)
    }

    /// `GOMEMLIMIT` came with Go 1.19.
    fn has_memory_limit(&self) -> bool {
        ToolPackage { oldest: "1.19", ..GO.package }.ensure_recent(&self.go.probe_output).is_ok()
    }

    /// Writes the files, and the overlay that makes Go see them in the user's folder.
    fn write_overlay(&self, scratch: &Path) -> Result<PathBuf> {
        // Messages and tracebacks then name the user's file.
        let name = self.source.path.to_string_lossy().replace(['\n', '\r'], " ");
        let mut text = format!("//line {name}:1:1\n").into_bytes();
        match str::from_utf8(&self.source.text) {
            Ok(solution) if self.driver.is_some() => text.extend(driver::adapted(solution).bytes()),
            _ => text.extend(&self.source.text),
        }
        let mut overlaid = vec![
            (COLLECTOR_NAME, COLLECTOR.as_bytes()),
            (GUARD_NAME, GUARD.as_bytes()),
            (SOURCE_NAME, &text),
        ];
        if let Some(driver) = &self.driver {
            overlaid.push((driver::FILE_NAME, driver.as_bytes()));
        }
        let mut replace = BTreeMap::new();
        for (name, text) in overlaid {
            files::create(&scratch.join(name), text)?;
            replace.insert(name, scratch.join(name));
        }
        let overlay = scratch.join("overlay.json");
        files::create(&overlay, &serde_json::to_vec(&BTreeMap::from([("Replace", replace)]))?)?;
        Ok(overlay)
    }

    /// The user's files and folders behind `packages`, for a watcher to follow.
    fn inputs(&self, packages: &[GoPackage]) -> Vec<BuildInput> {
        let (mut paths, mut inputs) = (Vec::new(), Vec::new());
        for folder in self.source.dir().ancestors() {
            paths.extend(MODULE_FILES.map(|name| folder.join(name)));
        }
        for package in packages {
            paths.extend(package.embed_files.iter().map(|name| package.dir.join(name)));
            if let Some(GoModule { go_mod: Some(path) }) = &package.module {
                paths.push(path.clone());
            }
            if package.dep_only && package.dir.is_absolute() {
                // A file that a build constraint excludes counts too: the constraint may change.
                let mut code = files::entries(&package.dir).unwrap_or_default();
                code.retain(|path| ["go", "s", "h", "syso"].contains(&&*files::extension(path)));
                paths.extend(code);
                inputs.push(BuildInput::Folder(package.dir.clone()));
            }
        }
        inputs.extend(paths.into_iter().filter(|path| path.is_file()).map(BuildInput::File));
        inputs
    }

    /// Rewrites Go's messages so that they name the user's file, and none of ours.
    fn explain(&self, error: &CompileError) -> CompileError {
        let messages = error.text();
        let name = files::name(&self.source.path);
        if messages.lines().any(|line| line.starts_with("found packages main (whetstone-")) {
            return CompileError::Compiler(format!(
                "{name}: a solution has to be in `package main`"
            ));
        }
        CompileError::Compiler(messages.replace(SOURCE_NAME, &name))
    }

    /// Asks `go env`, which knows both the environment and what `go env -w` has stored.
    fn setting(&self, name: &str) -> Result<String> {
        let run = self.run(&["env".into(), name.into()], Vec::new())?;
        let stderr = run.stderr.text();
        ensure!(run.succeeded(), "`go env` failed; check Go's settings\n{}", stderr.trim_end());
        Ok(String::from_utf8_lossy(&run.stdout).trim().to_string())
    }

    fn run(&self, arguments: &[OsString], mut env: Vec<Variable>) -> Result<Run> {
        // The program has to run on this machine, which `go version` names as `linux/amd64`.
        let mut words = self.go.probe_output.split_whitespace().rev();
        if let Some((system, processor)) = words.find_map(|word| word.split_once('/')) {
            env.extend([Variable::set("GOOS", system), Variable::set("GOARCH", processor)]);
        }
        // Go's package index trusts dates, so an older copy of a file would fool it.
        env.push(Variable::set("GODEBUG", "goindex=0"));
        env.push(Variable::set("PWD", self.source.dir()));
        tool::run(&[&self.go.argv, arguments].concat(), Some(self.source.dir()), &env)
    }
}

/// Our `-tags` flag replaces the one in `GOFLAGS`, so it must repeat the user's tags.
fn tags_flag(goflags: &str) -> String {
    match flag_value(goflags, "tags") {
        Some(tags) => format!("-tags=ONLINE_JUDGE,{tags}"),
        None => "-tags=ONLINE_JUDGE".to_string(),
    }
}

/// The value of the last `-NAME=VALUE` in `goflags`.
fn flag_value<'a>(goflags: &'a str, name: &str) -> Option<&'a str> {
    goflags.split_whitespace().rev().find_map(|flag| {
        flag.trim_start_matches(['-', '"', '\'']).strip_prefix(name)?.strip_prefix('=')
    })
}
