//! The result of a build: a program that can be run, or a compile error.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result};

use super::{Bridge, Language};
use crate::calls::Signature;
use crate::calls::notation::Notation;
use crate::process::{self, Ending, Limits, Request, Run, Stdin, Variable, Worker};
use crate::support::cache::{Cache, Entry};
use crate::support::digest::Digest;
use crate::support::files::{self, shown};
use crate::support::text::escape::uncoloured;

/// Set for a debug run. Its value is the file that a whole program reads, or else empty.
pub(super) const DEBUG_VARIABLE: &str = "XTASK_DEBUG_INPUT";
/// After this many milliseconds, the launcher prints `Timeout (` and a stack trace, and exits.
const TRACE_VARIABLE: &str = "XTASK_TRACE_MS";

/// A runnable snapshot. No later save or build changes it.
#[derive(Clone, Debug)]
pub struct Program {
    /// The executable, or the runtime.
    path: PathBuf,
    arguments: Vec<OsString>,
    /// Keeps the program's files from being evicted from the cache.
    _files: Arc<Entry>,
    origin: Origin,
    /// For a function attempt: the program that turns inputs into calls.
    pub bridge: Option<Arc<Bridge>>,
    /// A sentence that says why the file was taken for a whole program, and not a function.
    pub form_note: Option<String>,
    trace_after: Option<Duration>,
    /// The environment for each memory limit so far. Making one takes a tenth of a tiny case's time.
    environments: Arc<Mutex<HashMap<u64, Vec<Variable>>>>,
}

#[derive(Clone, Debug)]
enum Origin {
    Built(Language),
    /// An executable that the user gave us. It may need files beside it, so the original runs while
    /// it is unchanged. After a change, our copy runs.
    Executable {
        original: PathBuf,
        stamp: Option<Digest>,
    },
}

/// Why a source file gives no program to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompileError {
    /// The compiler's own messages, with its colours.
    Compiler(String),
    /// The code is valid, but has no function or class that fits the problem.
    NoEntry {
        message: String,
        /// What the compiler said of the driver, which makes no sense to a user.
        driver_errors: String,
    },
}

/// A compile error is a verdict on the source, not a failure to judge it.
pub type Compiled = Result<Program, CompileError>;

/// The cause of a crash, as a runtime names it. Variant order is priority: `read_crash` takes the
/// minimum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Crash {
    /// A full stack often fills the memory too, so this has the highest priority.
    StackOverflow,
    /// An allocation failed, perhaps before any of it was resident.
    OutOfMemory,
    /// A sanitizer found a bug. The sanitizer's own data may have filled the memory.
    Sanitizer,
}

impl CompileError {
    pub fn text(&self) -> &str {
        match self {
            CompileError::Compiler(text) | CompileError::NoEntry { message: text, .. } => text,
        }
    }

    pub fn uncoloured(&self) -> String {
        uncoloured(self.text().trim_end())
    }
}

impl Program {
    pub(super) fn built(
        language: Language,
        path: PathBuf,
        arguments: Vec<OsString>,
        files: impl Into<Arc<Entry>>,
    ) -> Self {
        Program {
            path,
            arguments,
            _files: files.into(),
            origin: Origin::Built(language),
            bridge: None,
            form_note: None,
            trace_after: None,
            environments: Arc::default(),
        }
    }

    /// Takes a snapshot of an executable that the user gave us.
    pub fn from_executable(path: &Path, cache: &Cache) -> Result<Self> {
        let (original, entry) = (std::path::absolute(path)?, cache.stage()?);
        let stamp = Digest::of_stamp(&original);
        let copy = entry.dir.join(files::name(path));
        fs::copy(path, &copy).with_context(|| format!("cannot copy {}", shown(path)))?;
        let origin = Origin::Executable { original, stamp };
        Ok(Program {
            path: copy,
            arguments: Vec::new(),
            _files: entry.into(),
            origin,
            bridge: None,
            form_note: None,
            trace_after: None,
            environments: Arc::default(),
        })
    }

    pub fn language(&self) -> Option<Language> {
        match self.origin {
            Origin::Built(language) => Some(language),
            Origin::Executable { .. } => None,
        }
    }

    /// Returns a program that prints a stack trace after `time` and exits, if the language can.
    pub fn traced_after(&self, time: Duration) -> Option<Program> {
        let can_trace = self.language()?.toolchain().can_trace();
        can_trace.then(|| Program { trace_after: Some(time), ..self.clone() })
    }

    /// Formats the calls of a function attempt in its own language.
    pub fn notation(&self, signature: &Arc<Signature>) -> Notation {
        Language::notation(self.language(), signature)
    }

    /// Returns a hash of the executable.
    pub fn digest(&self) -> Option<Digest> {
        Digest::of_file(&self.path)
    }

    /// Runs the program in an empty folder, with `arguments` after its own.
    pub fn run(
        &self,
        worker: &mut Worker,
        arguments: &[OsString],
        stdin: Option<&Path>,
        limits: Limits,
    ) -> Result<Run> {
        self.run_with(&[], worker, arguments, stdin.map(Stdin::File), limits)
    }

    /// Like [`Program::run`], with extra environment variables.
    pub fn run_with(
        &self,
        variables: &[Variable],
        worker: &mut Worker,
        arguments: &[OsString],
        stdin: Option<Stdin>,
        limits: Limits,
    ) -> Result<Run> {
        let mut env = self.environment(limits.memory_mb);
        env.extend_from_slice(variables);
        let mut run_from = |path: &Path| {
            let argv = [&self.argv(path, limits.memory_mb), arguments].concat();
            let memory_mb = self.memory_allowed_mb(limits) + self.headroom_mb();
            let limits = Limits { memory_mb, ..limits };
            worker.run(&Request { argv: &argv, env: &env, stdin, cwd: None, limits })
        };
        if let Origin::Executable { original, stamp } = &self.origin
            && Digest::of_stamp(original) == *stamp
        {
            let run = run_from(original);
            if Digest::of_stamp(original) == *stamp {
                return run;
            }
        }
        let mut run = run_from(&self.path)?;
        if !run.succeeded()
            && let Some(language) = self.language()
            && let Some(short) = language.toolchain().shorten_crash(&run.stderr.text())
        {
            run.stderr = short.into_bytes().into();
        }
        Ok(run)
    }

    /// The most memory that the process may use: the limit, plus the runtime's allowance.
    pub fn memory_allowed_mb(&self, limits: Limits) -> u64 {
        limits.memory_mb + self.runtime_memory_mb()
    }

    /// The memory that the program's runtime gets on top of the limit.
    pub fn runtime_memory_mb(&self) -> u64 {
        match self.origin {
            Origin::Built(language) => language.toolchain().runtime_memory_mb(),
            Origin::Executable { .. } => 0,
        }
    }

    /// Gives the terminal to the program, with no limit but the stack, and returns its exit code.
    pub fn exec_program(&self, stdin: Option<File>, memory_mb: u64) -> Result<i32> {
        let env = self.terminal_environment(memory_mb);
        process::exec_program(&self.argv(&self.path, memory_mb), &env, stdin, memory_mb)
    }

    /// Runs the program on the terminal with no limit but the stack. Also returns the command that
    /// does the same under a debugger. A built-in debugger needs standard input for its commands,
    /// so there the path of `stdin` is passed in a variable.
    pub fn debug(
        &self,
        arguments: &[OsString],
        stdin: Option<&Path>,
        memory_mb: u64,
    ) -> Result<(Ending, Option<String>)> {
        let argv = [&self.argv(&self.path, memory_mb), arguments].concat();
        let command =
            self.language().and_then(|language| language.toolchain().debugger(&argv, stdin));
        // The user runs the command later, so even an unstored build has to stay on disk.
        std::mem::forget(self._files.clone());
        let mut env = self.terminal_environment(memory_mb);
        // A debugger expects the code on the main thread.
        env.push(Variable::unset(process::STACK_VARIABLE));
        env.push(Variable::set(DEBUG_VARIABLE, stdin.unwrap_or(Path::new(""))));
        let stdin = stdin.filter(|_| command.is_some()).map(File::open).transpose()?;
        Ok((process::run_on_terminal(&argv, &env, stdin, memory_mb)?, command))
    }

    /// Finds the cause of a crash in the program's standard error.
    pub fn read_crash(&self, stderr: &str) -> Option<Crash> {
        self.languages()
            .flat_map(|language| language.toolchain().crash_messages())
            .chain(&[("Cannot allocate memory", Crash::OutOfMemory)])
            .filter(|(message, _)| stderr.contains(message))
            .map(|&(_, crash)| crash)
            .min()
    }

    fn argv(&self, path: &Path, memory_mb: u64) -> Vec<OsString> {
        let mut argv = vec![OsString::from(path)];
        if let Origin::Built(language) = self.origin {
            argv.extend(
                language.toolchain().runtime_flags(memory_mb).into_iter().map(OsString::from),
            );
        }
        argv.extend(self.arguments.iter().cloned());
        argv
    }

    fn environment(&self, memory_mb: u64) -> Vec<Variable> {
        let mut known = self.environments.lock().expect("nothing panics while holding the lock");
        let make = || self.language_variables(memory_mb);
        let mut variables = known.entry(memory_mb).or_insert_with(make).clone();
        if let Some(time) = self.trace_after {
            variables.push(Variable::set(TRACE_VARIABLE, time.as_millis().to_string()));
        }
        variables
    }

    fn language_variables(&self, memory_mb: u64) -> Vec<Variable> {
        let mut variables = vec![process::stack_variable(memory_mb + self.headroom_mb())];
        for language in self.languages() {
            variables.extend(language.toolchain().environment(memory_mb));
        }
        if let Origin::Built(language) = self.origin {
            variables.extend(language.toolchain().built_environment());
        }
        variables
    }

    fn terminal_environment(&self, memory_mb: u64) -> Vec<Variable> {
        let mut variables = process::for_terminal();
        variables.extend(self.environment(memory_mb));
        // A panic message tells the user to set this variable, so it has to pass through.
        variables.retain(|variable| variable.name != "RUST_BACKTRACE");
        variables
    }

    fn headroom_mb(&self) -> u64 {
        match self.origin {
            Origin::Built(language) => language.toolchain().headroom_mb(),
            Origin::Executable { .. } => 0,
        }
    }

    /// The languages that the program may be written in. A user's executable may be in any.
    fn languages(&self) -> impl Iterator<Item = Language> {
        Language::all().filter(|&language| match self.origin {
            Origin::Built(own) => own == language,
            Origin::Executable { .. } => true,
        })
    }
}
