//! Running programs on Windows, each in a job object. No supervisor is needed: a process's peak
//! memory does not start from its parent's, and the job ends with the runner.

#![expect(unsafe_code, reason = "limits and measurements are system calls that std lacks")]

mod job;

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_DLL_NOT_FOUND, STATUS_HEAP_CORRUPTION,
    STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN,
    STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

use super::monitor::{Measured, Monitor, ResourceSample};
use super::stderr::KeptStderr;
use super::{Ending, Launch, Limits, OUTPUT_CAP_MIB, Run, Usage, Variable, terminal_command};
use crate::support::text::excerpt::CapturedStderr;
use job::Job;

/// How long to wait for the rest of standard error if a tool's child still holds the pipe.
const LINGER: Duration = Duration::from_millis(200);
/// A program that has had no CPU time for this long counts as asleep. Windows does not tell whether
/// a thread is waiting for a CPU, and it counts time in steps of 16 ms.
const ASLEEP_AFTER: Duration = Duration::from_millis(250);

pub fn serve_if_supervisor() {}

/// Does nothing, since Windows has no job control.
pub fn suspend() {}

/// A stack is only reserved until it is used, so any size will do.
pub fn largest_stack() -> u64 {
    u64::MAX
}

/// The linker's default. The size cannot be set when a program starts.
pub fn largest_main_stack() -> u64 {
    1 << 20
}

pub fn signal_name(signal: i32) -> String {
    format!("signal {signal}")
}

/// Names the crash that an exit code stands for.
pub fn exception_name(exit_code: i32) -> Option<&'static str> {
    Some(match exit_code {
        STATUS_ACCESS_VIOLATION => "an access violation (a bad pointer or index)",
        STATUS_DLL_NOT_FOUND => "a missing DLL",
        STATUS_HEAP_CORRUPTION => "a corrupt heap",
        STATUS_ILLEGAL_INSTRUCTION => "an illegal instruction",
        STATUS_INTEGER_DIVIDE_BY_ZERO => "a division by zero",
        STATUS_STACK_BUFFER_OVERRUN => "an abort",
        _ => return None,
    })
}

/// Runs the program on this terminal, and returns its exit code.
pub fn exec_program(
    argv: &[OsString],
    env: &[Variable],
    stdin: Option<File>,
    _memory_mb: u64,
) -> Result<i32> {
    super::shut_down();
    Ok(terminal_command(argv, env, stdin).status()?.code().unwrap_or(1))
}

/// Runs the program on this terminal and waits for it. Only the program ends on Ctrl-C.
pub fn run_on_terminal(
    argv: &[OsString],
    env: &[Variable],
    stdin: Option<File>,
    _memory_mb: u64,
) -> Result<Ending> {
    // A child would inherit the setting, so it starts first.
    let mut child = terminal_command(argv, env, stdin).spawn()?;
    ignore_interrupts(true);
    let status = child.wait();
    ignore_interrupts(false);
    Ok(ending_of(status?.code()))
}

fn ignore_interrupts(ignore: bool) {
    // SAFETY: with no handler, the call only sets a flag.
    unsafe { SetConsoleCtrlHandler(None, ignore.into()) };
}

fn ending_of(exit_code: Option<i32>) -> Ending {
    match exit_code {
        Some(STATUS_STACK_OVERFLOW) => Ending::OutOfStack,
        code => Ending::Exited(code.unwrap_or(1)),
    }
}

pub struct Supervisor {
    scratch: PathBuf,
}

impl Supervisor {
    pub fn start(scratch: &Path) -> Result<Self> {
        Ok(Supervisor { scratch: scratch.to_path_buf() })
    }

    pub fn run(&mut self, launch: &Launch) -> Result<Run> {
        let limits = launch.limits;
        let mut output = tempfile::tempfile_in(&self.scratch)?;
        let stdin = launch.open_stdin()?;
        let mut monitor = Monitor::start(limits);
        let (job, mut child) = Job::start(launch.command(&stdin, output.try_clone()?)?)?;
        let stderr = StderrReader::start(child.stderr.take().expect("piped"), limits);
        let mut program = Running { job, child, cpu: Duration::ZERO, last_ran: Instant::now() };

        let ending = program.wait(&mut monitor, &output, limits)?;
        let seen = monitor.stop();
        if limits.judged || !matches!(ending, Ending::Exited(_)) {
            program.job.kill();
        } else {
            // A tool may leave a server behind on purpose, as sccache does.
            program.job.release()?;
        }
        let memory_kib = Some(job::peak_memory_kib(&program.child));
        let usage = seen.max(Usage { cpu: program.job.cpu(), memory_kib, ..seen });

        let mut stdout = Vec::new();
        output.rewind()?;
        (&output).take(limits.output_bytes()).read_to_end(&mut stdout)?;
        // A program may ignore a failed write, so check that the disk had room for the largest
        // output.
        output.set_len((OUTPUT_CAP_MIB as u64) << 20).with_context(|| {
            format!("no room for its output in {}; free some space", self.scratch.display())
        })?;
        Ok(Run { ending, usage, stdout, stderr: stderr.finish(), has_read_stdin: stdin.was_read() })
    }
}

struct Running {
    job: Job,
    child: Child,
    /// The job's CPU time at the last sample, and when that time was last seen to grow.
    cpu: Duration,
    last_ran: Instant,
}

impl Running {
    /// Waits until the program ends or passes a limit.
    fn wait(&mut self, monitor: &mut Monitor, output: &File, limits: Limits) -> Result<Ending> {
        loop {
            job::wait_for(&self.child, monitor.interval);
            super::ensure_not_cancelled()?;
            let status = self.child.try_wait()?;
            if output.metadata()?.len() > limits.output_bytes() {
                return Ok(Ending::TooMuchOutput);
            }
            if let Some(status) = status {
                return Ok(ending_of(status.code()));
            }
            if let Some(ending) = monitor.check(self) {
                return Ok(ending);
            }
        }
    }
}

impl Measured for Running {
    fn sample(&mut self, _peak_kib: u64) -> ResourceSample {
        let cpu = self.job.cpu();
        if cpu > self.cpu {
            (self.cpu, self.last_ran) = (cpu, Instant::now());
        }
        let runnable = self.last_ran.elapsed() < ASLEEP_AFTER;
        ResourceSample { cpu, memory_kib: self.job.memory_kib(), runnable }
    }

    fn stack_kib(&self) -> u64 {
        0
    }
}

/// A thread that empties the pipe, so that the program never waits for room in it.
struct StderrReader {
    kept: Arc<Mutex<KeptStderr>>,
    done: Receiver<()>,
}

impl StderrReader {
    fn start(mut pipe: ChildStderr, limits: Limits) -> Self {
        let kept = Arc::new(Mutex::new(KeptStderr::new(limits.stderr_kept())));
        let (done_sender, done) = mpsc::channel();
        let shared = Arc::clone(&kept);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(length) = pipe.read(&mut buffer)
                && length > 0
            {
                shared.lock().unwrap().push(&buffer[..length]);
            }
            _ = done_sender.send(());
        });
        StderrReader { kept, done }
    }

    fn finish(self) -> CapturedStderr {
        _ = self.done.recv_timeout(LINGER);
        let mut kept = self.kept.lock().unwrap();
        std::mem::replace(&mut *kept, KeptStderr::new(0)).finish()
    }
}
