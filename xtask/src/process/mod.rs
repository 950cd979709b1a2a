//! Runs one program under limits, and measures it.
//!
//! Everything that the runner starts goes through a [`Worker`], compilers
//! included, so that nothing outlives the runner however it ends.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

#[cfg(unix)]
use unix as platform;
#[cfg(not(unix))]
use windows as platform;

pub use platform::{hand_over, serve_if_supervisor, stack_bytes};

/// A program that prints more than this is stopped.
pub const OUTPUT_CAP_MIB: usize = 64;
/// So much of the start of standard error is kept, and as much of its end.
const STDERR_KEPT: usize = 32 << 10;

/// Set over the user's own variables. A backtrace would bury a panic's message and take longer
/// than most cases, and Python without a buffer can take three times as long to print.
const ENVIRONMENT: [(&str, &str); 2] = [("RUST_BACKTRACE", "0"), ("PYTHONUNBUFFERED", "")];

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_mb: u64,
    /// A judged program is watched closely and gets a stack as large as its memory.
    #[cfg_attr(not(unix), expect(dead_code))]
    pub judged: bool,
}

impl Limits {
    pub fn judged(cpu: Duration, memory_mb: u64) -> Self {
        Limits { cpu, memory_mb, judged: true }
    }

    /// For compilers and the like, where only a runaway should be stopped.
    pub fn tool(seconds: u64) -> Self {
        Limits { cpu: Duration::from_secs(seconds), memory_mb: 8 << 10, judged: false }
    }

    /// How long a program may sleep or wait, which uses no CPU time.
    #[cfg(unix)]
    pub fn idle(&self) -> Duration {
        self.cpu + Duration::from_secs(1)
    }
}

pub struct Request<'a> {
    pub argv: &'a [OsString],
    /// Changes to the user's environment.
    pub env: &'a [Variable],
    /// A file and never a pipe, so that feeding a program cannot block or break.
    pub stdin: Option<&'a Path>,
    /// By default an empty scratch folder.
    pub cwd: Option<&'a Path>,
    pub limits: Limits,
}

#[derive(Clone)]
pub struct Variable {
    pub name: OsString,
    /// None removes it.
    pub value: Option<OsString>,
}

impl Variable {
    pub fn set(name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        Variable { name: name.into(), value: Some(value.into()) }
    }

    pub fn unset(name: impl Into<OsString>) -> Self {
        Variable { name: name.into(), value: None }
    }

    fn apply(&self, command: &mut std::process::Command) {
        match &self.value {
            Some(value) => command.env(&self.name, value),
            None => command.env_remove(&self.name),
        };
    }
}

/// How a program ended: by itself, or stopped at a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signalled(i32),
    OutOfTime,
    Idle,
    #[cfg_attr(not(unix), expect(dead_code))]
    OutOfMemory,
    TooMuchOutput,
}

impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Ending::Exited(code) => write!(f, "exit code {code}"),
            Ending::Signalled(signal) => write!(f, "killed by {}", platform::signal_name(signal)),
            Ending::OutOfTime => write!(f, "stopped at its time limit"),
            Ending::Idle => write!(f, "stopped while it slept or waited"),
            Ending::OutOfMemory => write!(f, "stopped at its memory limit"),
            Ending::TooMuchOutput => write!(f, "stopped at the output cap of {OUTPUT_CAP_MIB} MiB"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak resident memory, where the platform tells.
    pub memory_kib: Option<u64>,
}

impl Usage {
    /// The larger of each figure.
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            cpu: self.cpu.max(other.cpu),
            wall: self.wall.max(other.wall),
            memory_kib: self.memory_kib.max(other.memory_kib),
        }
    }
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// All of it if it is short, else its start and its end.
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}

/// Adds `chunk` to what is kept of standard error, dropping the middle.
fn keep_stderr(kept: &mut Vec<u8>, chunk: &[u8]) {
    kept.extend_from_slice(chunk);
    if kept.len() > 2 * STDERR_KEPT {
        kept.drain(STDERR_KEPT..kept.len() - STDERR_KEPT);
    }
}

/// Runs one program at a time, and owns a scratch folder for its files.
pub struct Worker {
    supervisor: platform::Supervisor,
    scratch: TempDir,
    cwd: PathBuf,
}

static IDLE_WORKERS: Mutex<Vec<Worker>> = Mutex::new(Vec::new());

/// Lends `job` a worker, starting one if none is idle.
pub fn with_worker<T>(job: impl FnOnce(&mut Worker) -> Result<T>) -> Result<T> {
    let idle = IDLE_WORKERS.lock().unwrap().pop();
    let mut worker = if let Some(worker) = idle { worker } else { Worker::start()? };
    // After an error the worker's state is unknown, so it is not lent again.
    let result = job(&mut worker)?;
    IDLE_WORKERS.lock().unwrap().push(worker);
    Ok(result)
}

/// Runs one program on any worker.
pub fn run(request: &Request) -> Result<Run> {
    with_worker(|worker| worker.run(request))
}

/// Ends the idle workers and removes their folders.
pub fn shut_down() {
    IDLE_WORKERS.lock().unwrap().clear();
}

impl Worker {
    fn start() -> Result<Self> {
        let scratch = tempfile::tempdir_in(std::path::absolute(std::env::temp_dir())?)
            .context("cannot make a scratch folder; set TMPDIR to a folder that you can write")?;
        let cwd = scratch.path().join("cwd");
        std::fs::create_dir(&cwd)?;
        Ok(Worker { supervisor: platform::Supervisor::start(scratch.path())?, scratch, cwd })
    }

    pub fn run(&mut self, request: &Request) -> Result<Run> {
        let request = Request { cwd: request.cwd.or(Some(&self.cwd)), ..*request };
        let program = Path::new(&request.argv[0]);
        self.supervisor.run(&request).with_context(|| format!("cannot run {}", program.display()))
    }

    /// An empty scratch folder, which lasts until it is dropped.
    pub fn folder(&self) -> Result<TempDir> {
        crate::support::files::stage(self.scratch.path())
    }

    /// Writes a scratch file, which lasts until the next of that name.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        // Some file systems flush a file that is truncated and rewritten; a new one they do not.
        _ = std::fs::remove_file(&path);
        std::fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}
