//! Finding and running a compiler or an interpreter.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::CompileError;
use crate::process::{self, Ending, Limits, Request, Run, Variable};
use crate::support::digest::Digest;
use crate::support::text::excerpt;

pub const TIME_LIMIT_SECONDS: u64 = 120;

/// What a system says when the machine, and not the code, is at fault.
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
    /// The variable in which users name their own, such as `CXX`.
    pub variable: &'a str,
    /// What it may be called on the PATH, the best first.
    pub names: &'a [&'a str],
    /// Arguments that only a working tool answers, with something that tells it from another.
    pub probe_args: &'a [&'a str],
    /// What to install if there is none.
    pub package: &'a str,
}

#[derive(Clone)]
pub struct Tool {
    /// The program, and any arguments that its variable gave with it.
    pub argv: Vec<OsString>,
    /// What it printed for the question.
    pub probe_output: String,
    /// Changes when the tool does, even behind the same name.
    pub identity: Digest,
}

impl Search<'_> {
    /// The user's own choice, or else the first on the PATH that works.
    pub fn find(&self) -> Result<Tool> {
        self.find_with(&[])
    }

    /// The same, for a tool whose answer the user's variables could spoil.
    pub fn find_with(&self, env: &[Variable]) -> Result<Tool> {
        let Search { variable, names, package, .. } = *self;
        if let Some(argv) = chosen(variable)? {
            return self
                .ask(argv, env)
                .with_context(|| format!("the tool in {variable} does not work"));
        }
        let mut failure = None;
        for path in names.iter().filter_map(|name| which::which_all(name).ok()).flatten() {
            match self.ask(vec![std::path::absolute(path)?.into()], env) {
                Ok(tool) => return Ok(tool),
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        match failure {
            Some(error) => bail!("no `{}` on PATH works; install {package}\n{error:#}", names[0]),
            None => bail!("`{}` is not on PATH; install {package}", names[0]),
        }
    }

    /// The tool with this path or name, if it works.
    pub fn check(&self, name: &Path) -> Result<Tool> {
        let path =
            which::which(name).ok().with_context(|| format!("{} is no program", name.display()))?;
        self.ask(vec![std::path::absolute(path)?.into()], &[])
    }

    fn ask(&self, argv: Vec<OsString>, env: &[Variable]) -> Result<Tool> {
        let mut question = argv.clone();
        question.extend(self.probe_args.iter().map(OsString::from));
        // A version manager chooses by the folder that the user stands in.
        let run = run(&question, Some(&std::env::current_dir()?), env)?;
        let said = excerpt::stderr_beneath(&run.stderr);
        ensure!(run.succeeded(), "{} failed ({}){said}", argv[0].display(), run.ending);
        ensure!(!run.stdout.is_empty(), "{} gave no answer{said}", argv[0].display());
        let answer = String::from_utf8_lossy(&run.stdout).trim_end().to_string();
        let stamp = Digest::of_stamp(argv[0].as_ref());
        Ok(Tool { identity: Digest::of(&(&argv, stamp, &answer)), argv, probe_output: answer })
    }
}

/// The command in `variable`: a program, or words such as `ccache g++`.
fn chosen(variable: &str) -> Result<Option<Vec<OsString>>> {
    let Some(value) = std::env::var_os(variable) else { return Ok(None) };
    let mut argv = if Path::new(&value).is_file() { vec![value] } else { flags(variable)? };
    let Some(name) = argv.first_mut() else { return Ok(None) };
    let path: PathBuf = which::which(&name)
        .ok()
        .with_context(|| format!("{variable} names {}, which is no program", name.display()))?;
    *name = std::path::absolute(path)?.into();
    Ok(Some(argv))
}

/// The words in a variable such as `CXXFLAGS`, split as a shell would.
pub fn flags(variable: &str) -> Result<Vec<OsString>> {
    let text = std::env::var(variable).unwrap_or_default();
    let words = shlex::split(&text).with_context(|| format!("{variable} has an open quote"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// Runs a tool in `cwd`, or in an empty folder.
pub fn run(argv: &[OsString], cwd: Option<&Path>, env: &[Variable]) -> Result<Run> {
    let limits = Limits::tool(TIME_LIMIT_SECONDS);
    process::run(&Request { argv, env, stdin: None, cwd, limits })
}

/// What a compiler holds against the code, if it failed. It is an error if it was killed.
pub fn compile_error(run: &Run) -> Result<Option<CompileError>> {
    if run.succeeded() {
        return Ok(None);
    }
    let said = String::from_utf8_lossy(&run.stdout) + run.stderr.text();
    ensure!(!matches!(run.ending, Ending::Signalled(_)), "the compiler was {}\n{said}", run.ending);
    if said.trim().is_empty() {
        return Ok(Some(CompileError::Compiler(format!("the compiler: {}", run.ending))));
    }
    Ok(Some(CompileError::Compiler(said.into_owned())))
}

/// An error if the complaint is of the machine. One that only quotes the `source` is not.
pub fn ensure_not_machine_fault(complaint: &CompileError, source: &[u8]) -> Result<()> {
    let said = complaint.uncoloured();
    let source = String::from_utf8_lossy(source).to_lowercase();
    for fault in MACHINE_FAULTS {
        if said.to_lowercase().contains(fault) && !source.contains(fault) {
            let said = excerpt::stderr_beneath(&said.as_bytes().to_vec().into());
            bail!("the build failed through no fault of the code: {fault}{said}");
        }
    }
    Ok(())
}
