//! One `cargo build` for a whole run.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Deserialize;

use crate::language::{CompileError, Compiled, Language, Program};
use crate::process::{self, Limits, Request};

/// A binary to build.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub package: &'a str,
    pub binary: &'a str,
}

/// A line of `--message-format=json`.
#[derive(Deserialize)]
struct Message {
    target: Option<Unit>,
    executable: Option<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Unit {
    name: String,
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

/// What one build reported. A binary that is on disk from an earlier build is never in here.
#[derive(Default)]
pub struct Build {
    executables: HashMap<String, PathBuf>,
    binary_errors: HashMap<String, String>,
    library_errors: Vec<(String, String)>,
}

/// Builds `targets` of the Cargo workspace at `root`, as many as compile.
pub fn build(root: &Path, target_dir: Option<&Path>, targets: &[Target]) -> Result<Build> {
    if targets.is_empty() {
        return Ok(Build::default());
    }
    // Under `cargo xtask` this names the toolchain's own cargo, which saves a trip through rustup.
    let mut argv = vec![std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into())];
    let flags = "build --release --quiet --keep-going --message-format=json-diagnostic-rendered-ansi \
                 --color=never --config profile.release.overflow-checks=true";
    argv.extend(flags.split_whitespace().map(OsString::from));
    if let Some(dir) = target_dir {
        argv.extend(["--target-dir".into(), dir.into()]);
    }
    let packages: BTreeSet<&str> = targets.iter().map(|target| target.package).collect();
    argv.extend(packages.iter().map(|package| format!("--package={package}").into()));
    argv.extend(targets.iter().map(|target| format!("--bin={}", target.binary).into()));

    let limits = Limits::tool(3600);
    let run = process::run(&Request { argv: &argv, stdin: None, cwd: Some(root), limits })?;
    let mut build = Build::default();
    for line in run.stdout.split(|&byte| byte == b'\n') {
        if let Ok(message) = serde_json::from_slice(line) {
            build.record(message);
        }
    }
    if !run.succeeded() && build.binary_errors.is_empty() && build.library_errors.is_empty() {
        bail!(
            "cargo failed ({}):\n{}",
            run.ending,
            String::from_utf8_lossy(&run.stderr).trim_end()
        );
    }
    Ok(build)
}

impl Build {
    fn record(&mut self, message: Message) {
        let Some(Unit { name, kind }) = message.target else { return };
        if let Some(path) = message.executable {
            self.executables.insert(name, path);
        } else if let Some(Diagnostic { level, rendered: Some(text) }) = message.message
            && level.starts_with("error")
        {
            if kind == ["bin"] {
                self.binary_errors.entry(name).or_default().push_str(&text);
            } else {
                self.library_errors.push((name, text));
            }
        }
    }

    /// The program, or the errors that kept it from being built: its own, else
    /// those of its crate's library, else those of any library.
    pub fn program(&self, target: Target) -> Compiled {
        if let Some(path) = self.executables.get(target.binary) {
            return Ok(Program::executable(path.clone(), Some(Language::Rust)));
        }
        let library = target.package.replace('-', "_");
        let own_library_failed = self.library_errors.iter().any(|(name, _)| *name == library);
        let libraries =
            self.library_errors.iter().filter(|(name, _)| !own_library_failed || *name == library);
        let own = self.binary_errors.get(target.binary).cloned();
        Err(CompileError(own.unwrap_or_else(|| libraries.map(|(_, text)| text.as_str()).collect())))
    }
}
