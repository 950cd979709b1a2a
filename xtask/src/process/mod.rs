//! Runs one program under limits, and measures it.
//!
//! Everything that the runner starts goes through a [`Worker`], compilers
//! included, so that nothing outlives the runner however it ends.

mod environment;
mod folder;
mod monitor;
mod stack;
mod stderr;
mod stdin;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::support::text::excerpt::CapturedStderr;
use folder::EmptyFolder;
use stdin::SharedStdin;
#[cfg(unix)]
use unix as platform;
#[cfg(not(unix))]
use windows as platform;

pub use environment::{Variable, for_terminal};
pub use platform::{exec_program, run_on_terminal, serve_if_supervisor, suspend};
pub use stack::{
    BUILT_IN_STACK_BYTES, STACK_VARIABLE, enlarge_stack, main_stack_bytes, stack_link_flag,
    stack_variable,
};
pub use stdin::Stdin;

/// A program that prints more than this is stopped.
pub const OUTPUT_CAP_MIB: usize = 64;
/// A tool's output is parsed and may be very long, so its cap is higher.
const TOOL_OUTPUT_CAP_MIB: usize = 512;
/// This many bytes are kept from the start of stderr, and as many from its end. The number is large
/// because an error may lie anywhere among debug output.
const STDERR_KEPT: usize = 32 << 20;
const TOOL_STDERR_KEPT: usize = 8 << 20;
/// A supervisor that has held more stderr than this has grown, and is not reused.
const SMALL_STDERR: usize = 96 << 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_mb: u64,
    /// Whether this is a judged program, which is monitored more often, isolated from the user's
    /// shell, and given a large stack.
    pub judged: bool,
}

impl Limits {
    pub fn judged(cpu: Duration, memory_mb: u64) -> Self {
        Limits { cpu, memory_mb, judged: true }
    }

    /// Returns loose limits for a tool such as a compiler, which stop only a runaway.
    pub fn tool(seconds: u64) -> Self {
        Limits { cpu: Duration::from_secs(seconds), memory_mb: 8 << 10, judged: false }
    }

    /// Returns how long a program may sleep or wait, which uses no CPU time.
    pub fn idle(&self) -> Duration {
        self.cpu + Duration::from_secs(1)
    }

    fn output_bytes(&self) -> u64 {
        let mib = if self.judged { OUTPUT_CAP_MIB } else { TOOL_OUTPUT_CAP_MIB };
        (mib as u64) << 20
    }

    fn stderr_kept(&self) -> usize {
        if self.judged { STDERR_KEPT } else { TOOL_STDERR_KEPT }
    }
}

pub struct Request<'a> {
    pub argv: &'a [OsString],
    /// Changes to the user's environment, made after those that all programs get.
    pub env: &'a [Variable],
    pub stdin: Option<Stdin<'a>>,
    /// The working directory. The default is an empty scratch folder.
    pub cwd: Option<&'a Path>,
    pub limits: Limits,
}

/// A [`Request`] that owns its data and has its defaults filled in.
struct Launch {
    argv: Vec<OsString>,
    env: Vec<Variable>,
    stdin: Option<PathBuf>,
    is_stdin_piped: bool,
    cwd: PathBuf,
    limits: Limits,
}

impl Launch {
    fn open_stdin(&self) -> io::Result<SharedStdin> {
        SharedStdin::open(self.stdin.as_deref(), self.is_stdin_piped)
    }

    /// Builds the command. Stdout is a file, as on a judge, because some runtimes exit before they
    /// have flushed a pipe.
    fn command(&self, stdin: &SharedStdin, stdout: File) -> io::Result<Command> {
        let mut command = Command::new(&self.argv[0]);
        command.args(&self.argv[1..]).current_dir(&self.cwd);
        for variable in &self.env {
            variable.apply(&mut command);
        }
        command.stdin(stdin.for_child()?).stdout(stdout).stderr(Stdio::piped());
        Ok(command)
    }
}

/// Builds the command for a program that shares the user's terminal. It reads `stdin` if that is
/// given.
fn terminal_command(argv: &[OsString], env: &[Variable], stdin: Option<File>) -> Command {
    let mut command = Command::new(&argv[0]);
    command.args(&argv[1..]);
    for variable in env {
        variable.apply(&mut command);
    }
    if let Some(file) = stdin {
        command.stdin(file);
    }
    command
}

/// How a program ended: by itself, or stopped at a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    #[cfg_attr(not(unix), allow(dead_code))]
    Signalled(i32),
    OutOfTime,
    Idle,
    OutOfMemory,
    /// Windows reported a stack overflow. Or the program was stopped at the memory limit, and its
    /// stack held more than half of that.
    OutOfStack,
    TooMuchOutput,
}

impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Ending::Exited(code) => match platform::exception_name(code) {
                Some(name) => write!(f, "killed by {name}"),
                None => write!(f, "exit code {code}"),
            },
            Ending::Signalled(signal) => write!(f, "killed by {}", platform::signal_name(signal)),
            Ending::OutOfTime => write!(f, "stopped at its time limit"),
            Ending::Idle => write!(f, "stopped while it slept or waited"),
            Ending::OutOfMemory => write!(f, "stopped at its memory limit"),
            Ending::OutOfStack => write!(f, "stopped by a stack overflow"),
            Ending::TooMuchOutput => write!(f, "stopped at the output cap of {OUTPUT_CAP_MIB} MiB"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// The peak resident memory of all the program's processes, where the platform reports it.
    pub memory_kib: Option<u64>,
}

impl Usage {
    /// Returns the larger of each figure.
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
    pub stderr: CapturedStderr,
    pub has_read_stdin: bool,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether the program ended by itself with a failure, and was not stopped at a limit.
    pub fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Exited(code) | Ending::Signalled(code) if code != 0)
    }
}

/// Runs one program at a time, and owns a scratch folder for its files.
pub struct Worker {
    supervisor: platform::Supervisor,
    scratch: TempDir,
    cwd: EmptyFolder,
    /// A supervisor that has held a lot stays large, which would add to a later program's peak.
    has_grown: bool,
}

static IDLE_WORKERS: Mutex<Vec<Worker>> = Mutex::new(Vec::new());

/// Runs `job` with a worker from the pool, and starts one if none is idle.
pub fn with_worker<T>(job: impl FnOnce(&mut Worker) -> Result<T>) -> Result<T> {
    let idle = IDLE_WORKERS.lock().unwrap().pop();
    let mut worker = if let Some(worker) = idle { worker } else { Worker::start()? };
    // After an error the worker's state is unknown, so it does not go back to the pool.
    let result = job(&mut worker)?;
    if !worker.has_grown {
        IDLE_WORKERS.lock().unwrap().push(worker);
    }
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

static CANCELLED: AtomicBool = AtomicBool::new(false);

/// Kills the running programs, and refuses new ones until [`end_cancelling`]. A cancelled run is an
/// error, and never a verdict.
pub fn cancel() {
    CANCELLED.store(true, SeqCst);
}

/// Allows programs to run again. Call this once the cancelled work has ended.
pub fn end_cancelling() {
    CANCELLED.store(false, SeqCst);
}

/// Runs `work`, and cancels its programs once `time` is up. Returns `None` if that stopped it.
pub fn within<T>(time: Duration, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
    let (finished, waiting) = std::sync::mpsc::channel();
    let timer = std::thread::spawn(move || waiting.recv_timeout(time).inspect_err(|_| cancel()));
    let result = work();
    _ = finished.send(());
    if matches!(timer.join(), Ok(Ok(()))) {
        return result.map(Some);
    }
    end_cancelling();
    Ok(result.ok())
}

pub fn ensure_not_cancelled() -> Result<()> {
    ensure!(!CANCELLED.load(SeqCst), "cancelled");
    Ok(())
}

impl Worker {
    fn start() -> Result<Self> {
        let scratch = tempfile::tempdir_in(std::path::absolute(std::env::temp_dir())?)
            .context("cannot make a scratch folder; set TMPDIR to a folder that you can write")?;
        let cwd = EmptyFolder::new(scratch.path())?;
        let supervisor = platform::Supervisor::start(scratch.path())?;
        Ok(Worker { supervisor, scratch, cwd, has_grown: false })
    }

    pub fn run(&mut self, request: &Request) -> Result<Run> {
        ensure_not_cancelled()?;
        let program = request.argv[0].display();
        let launch = self.launch(request);
        let run = self.supervisor.run(&launch).with_context(|| format!("cannot run {program}"))?;
        self.cwd.reset(self.scratch.path())?;
        if run.stderr.bytes_written() > SMALL_STDERR {
            self.has_grown = true;
        }
        if run.ending == Ending::TooMuchOutput && !request.limits.judged {
            bail!("{program} was stopped after it printed {TOOL_OUTPUT_CAP_MIB} MiB");
        }
        Ok(run)
    }

    fn launch(&self, request: &Request) -> Launch {
        let mut env = if request.limits.judged {
            environment::for_judged(&self.cwd.path)
        } else {
            environment::for_tool()
        };
        env.extend_from_slice(request.env);
        Launch {
            argv: request.argv.to_vec(),
            env,
            stdin: request.stdin.map(|(Stdin::File(path) | Stdin::Pipe(path))| path.to_path_buf()),
            is_stdin_piped: matches!(request.stdin, Some(Stdin::Pipe(_))),
            cwd: request.cwd.unwrap_or(&self.cwd.path).to_path_buf(),
            limits: request.limits,
        }
    }

    /// Creates an empty scratch folder, which lasts until it is dropped.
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
