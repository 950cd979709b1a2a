//! Finding and running a compiler or an interpreter.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

use super::CompileError;
use crate::process::{self, Ending, Limits, Request, Run, Variable};
use crate::support::digest::Digest;
use crate::support::text::escape::split_words;
use crate::support::text::excerpt;

pub const TIME_LIMIT_SECONDS: u64 = 120;

/// Error messages of the operating system that mean a fault of the machine, and not of the code.
const MACHINE_FAULTS: [&str; 8] = [
    "no space left on device",
    "not enough space on the disk",
    "disk quota exceeded",
    "file too large",
    "file size limit exceeded",
    "read-only file system",
    "too many open files",
    "input/output error",
];

/// How to find one language's tool.
pub struct Search<'a> {
    /// The environment variable that overrides the search, such as `CXX`.
    pub variable: &'a str,
    /// The names to look for on the PATH, in order of preference.
    pub names: &'a [&'a str],
    /// Arguments such as `--version`, for which a working tool prints something that identifies it.
    pub probe_args: &'a [&'a str],
    pub package: ToolPackage,
}

/// What to install to get a tool.
#[derive(Clone, Copy)]
pub struct ToolPackage {
    pub name: &'static str,
    /// The oldest version that works, such as `3.9`. Empty if any will do.
    pub oldest: &'static str,
    /// The command that installs the tool on Debian, on macOS and on Windows.
    pub commands: [&'static str; 3],
}

impl ToolPackage {
    /// Returns `Err` if the first version number in `found` is too old.
    pub fn ensure_recent(&self, found: &str) -> Result<()> {
        match (version_in(found), version_in(self.oldest)) {
            (Some((text, found)), Some((_, oldest))) if found < oldest => {
                bail!("{} {text} is too old; install {self}", self.name)
            }
            _ => Ok(()),
        }
    }
}

impl std::fmt::Display for ToolPackage {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let ToolPackage { name, oldest, commands: [debian, macos, windows] } = *self;
        let version = if oldest.is_empty() { String::new() } else { format!(" {oldest} or later") };
        match std::env::consts::OS {
            "macos" => write!(f, "{name}{version} ({macos})"),
            "windows" => write!(f, "{name}{version} ({windows})"),
            _ => write!(f, "{name}{version} (on Debian: {debian})"),
        }
    }
}

/// Finds a version such as `3.9.2`, and returns its text and its numbers.
fn version_in(text: &str) -> Option<(&str, Vec<u32>)> {
    let find = |pattern| Regex::new(pattern).expect("a valid pattern").find(text);
    // A name such as `x86_64-linux-gnu-g++` has digits too.
    let version = find(r"\d+(\.\d+)+").or_else(|| find(r"\d+"))?.as_str();
    Some((version, version.split('.').filter_map(|part| part.parse().ok()).collect()))
}

#[derive(Clone)]
pub struct Tool {
    /// The program, and any arguments that came with it in the environment variable.
    pub argv: Vec<OsString>,
    /// What the tool printed for [`Search::probe_args`].
    pub probe_output: String,
    /// A digest that changes when the tool is replaced, even by one of the same name.
    pub identity: Digest,
}

impl Search<'_> {
    /// Finds the tool that the user chose, or else the first on the PATH that works.
    pub fn find(&self) -> Result<Tool> {
        self.find_with(&[])
    }

    /// Like [`find`](Self::find), but probes each tool with `env` set.
    pub fn find_with(&self, env: &[Variable]) -> Result<Tool> {
        let Search { variable, names, package, .. } = *self;
        if let Some(argv) = command_in(variable)? {
            return self
                .probe(argv, env)
                .with_context(|| format!("the tool in {variable} does not work"));
        }
        let mut failure = None;
        for path in names.iter().filter_map(|name| which::which_all(name).ok()).flatten() {
            match self.probe(vec![std::path::absolute(path)?.into()], env) {
                Ok(tool) => return Ok(tool),
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        match failure {
            Some(error) => bail!("no `{}` on PATH works; install {package}\n{error:#}", names[0]),
            None => bail!("`{}` is not on PATH; install {package}", names[0]),
        }
    }

    /// Returns the tool with this path or name, or an error if that tool does not work.
    pub fn check(&self, name: &Path) -> Result<Tool> {
        let path = which::which(name)
            .ok()
            .with_context(|| format!("{} is not a program", name.display()))?;
        self.probe(vec![std::path::absolute(path)?.into()], &[])
    }

    fn probe(&self, argv: Vec<OsString>, env: &[Variable]) -> Result<Tool> {
        let mut command = argv.clone();
        command.extend(self.probe_args.iter().map(OsString::from));
        // A version manager chooses the tool by the current folder.
        let run = run(&command, Some(&std::env::current_dir()?), env)?;
        let stderr = excerpt::stderr_beneath(&run.stderr);
        if !run.succeeded() {
            self.explain_by_version(&argv)?;
            bail!("{} failed ({}){stderr}", argv[0].display(), run.ending);
        }
        ensure!(!run.stdout.is_empty(), "{} printed nothing{stderr}", argv[0].display());
        let probe_output = String::from_utf8_lossy(&run.stdout).trim_end().to_string();
        // A later word may be a file too, as in `sh wrapper.sh`.
        let stamps: Vec<_> = argv.iter().map(|word| Digest::of_stamp(word.as_ref())).collect();
        Ok(Tool { identity: Digest::of(&(&argv, stamps, &probe_output)), argv, probe_output })
    }

    /// Returns `Err` if a tool that has failed is too old, since it may have failed on our script.
    fn explain_by_version(&self, argv: &[OsString]) -> Result<()> {
        let run =
            run(&[argv, &["--version".into()]].concat(), Some(&std::env::current_dir()?), &[])?;
        if run.succeeded() {
            // Python 2 prints its version to standard error.
            let printed = String::from_utf8_lossy(&run.stdout) + run.stderr.text();
            self.package.ensure_recent(&printed)?;
        }
        Ok(())
    }
}

/// Parses the command in `variable`: a program, or words such as `ccache g++`.
fn command_in(variable: &str) -> Result<Option<Vec<OsString>>> {
    let Some(value) = std::env::var_os(variable) else { return Ok(None) };
    let mut argv = if Path::new(&value).is_file() { vec![value] } else { flags(variable)? };
    let Some(name) = argv.first_mut() else { return Ok(None) };
    let path: PathBuf = which::which(&name)
        .ok()
        .with_context(|| format!("{variable} names {}, which is not a program", name.display()))?;
    *name = std::path::absolute(path)?.into();
    Ok(Some(argv))
}

/// Splits a variable such as `CXXFLAGS` into words, as a shell would.
pub fn flags(variable: &str) -> Result<Vec<OsString>> {
    let text = std::env::var(variable).unwrap_or_default();
    let words = split_words(&text).with_context(|| format!("{variable} has an open quote"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// Joins a flag such as `-Ldependency=` to a path, which need not be UTF-8.
pub fn flag_with_path(start: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(start);
    flag.push(path);
    flag
}

/// Runs a tool in `cwd`, or in an empty folder.
pub fn run(argv: &[OsString], cwd: Option<&Path>, env: &[Variable]) -> Result<Run> {
    let limits = Limits::tool(TIME_LIMIT_SECONDS);
    process::run(&Request { argv, env, stdin: None, cwd, limits })
}

/// Returns the messages of a compiler that failed, or `Err` if the compiler was killed.
pub fn compile_error(run: &Run) -> Result<Option<CompileError>> {
    if run.succeeded() {
        return Ok(None);
    }
    let output = String::from_utf8_lossy(&run.stdout) + run.stderr.text();
    if let Ending::Signalled(_) = run.ending {
        bail!("the compiler was {}\n{output}", run.ending);
    }
    if output.trim().is_empty() {
        return Ok(Some(CompileError::Compiler(format!("the compiler: {}", run.ending))));
    }
    Ok(Some(CompileError::Compiler(output.into_owned())))
}

/// Returns `Err` if the compiler reports a fault of the machine, such as a full disk. Words that
/// are also in the user's `code` do not count, since compilers quote code.
pub fn ensure_not_machine_fault(error: &CompileError, code: &[u8]) -> Result<()> {
    let output = error.uncoloured();
    let code = String::from_utf8_lossy(code).to_lowercase();
    for fault in MACHINE_FAULTS {
        if output.to_lowercase().contains(fault) && !code.contains(fault) {
            let details = excerpt::stderr_beneath(&output.into_bytes().into());
            bail!("the build failed through no fault of the code: {fault}{details}");
        }
    }
    Ok(())
}
