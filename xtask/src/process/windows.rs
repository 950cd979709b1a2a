//! Running programs on Windows. Wall time stands in for CPU time, and memory is not measured.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::clock::Clock;
use super::stderr::KeptStderr;
use super::{Ending, Launch, Limits, OUTPUT_CAP_MIB, Run, Usage, terminal_command};
use crate::support::text::excerpt::CapturedStderr;

const INTERVAL: Duration = Duration::from_millis(1);
/// How long to wait for the rest of standard error if a child still holds the pipe.
const LINGER: Duration = Duration::from_millis(200);

pub fn serve_if_supervisor() {}

/// Does nothing, since Windows has no job control.
pub fn suspend() {}

/// Returns the linker's default stack size: on Windows it cannot be set when a program starts.
pub fn stack_bytes(_memory_mb: u64) -> u64 {
    1 << 20
}

pub fn signal_name(signal: i32) -> String {
    format!("signal {signal}")
}

/// Runs the program on this terminal, and returns its exit code.
pub fn exec_program(
    argv: &[OsString],
    env: &[super::Variable],
    stdin: Option<File>,
    _memory_mb: u64,
) -> Result<i32> {
    super::shut_down();
    Ok(terminal_command(argv, env, stdin).status()?.code().unwrap_or(1))
}

/// Runs the program on this terminal and waits for it.
pub fn run_on_terminal(
    argv: &[OsString],
    env: &[super::Variable],
    stdin: Option<File>,
    _memory_mb: u64,
) -> Result<Ending> {
    Ok(Ending::Exited(terminal_command(argv, env, stdin).status()?.code().unwrap_or(1)))
}

pub struct Supervisor {
    scratch: PathBuf,
}

impl Supervisor {
    pub fn start(scratch: &Path) -> Result<Self> {
        Ok(Supervisor { scratch: scratch.to_path_buf() })
    }

    pub fn run(&mut self, launch: &Launch) -> Result<Run> {
        let output = NamedTempFile::new_in(&self.scratch)?;
        let appender = File::options().append(true).open(output.path())?;
        let stdin = launch.open_stdin()?;
        let mut child = launch.command(&stdin, appender)?.spawn()?;
        let mut clock = Clock::start(INTERVAL);
        let stderr = StderrReader::start(child.stderr.take().expect("piped"), launch.limits);

        let ending = wait(&mut child, output.as_file(), launch.limits, &mut clock);
        let wall = clock.tick();
        _ = child.kill();
        child.wait()?;

        let mut stdout = Vec::new();
        output.as_file().take(launch.limits.output_bytes()).read_to_end(&mut stdout)?;
        // A program may ignore a failed write, so check that the disk had room for the largest
        // output.
        output.as_file().set_len((OUTPUT_CAP_MIB as u64) << 20).with_context(|| {
            format!("no room for its output in {}; free some space", self.scratch.display())
        })?;
        let usage = Usage { cpu: wall, wall, memory_kib: None };
        let has_read_stdin = stdin.was_read();
        Ok(Run { ending: ending?, usage, stdout, stderr: stderr.finish(), has_read_stdin })
    }
}

/// Waits until the program ends or passes a limit.
fn wait(child: &mut Child, output: &File, limits: Limits, clock: &mut Clock) -> Result<Ending> {
    loop {
        super::ensure_not_cancelled()?;
        let status = child.try_wait()?;
        if output.metadata()?.len() > limits.output_bytes() {
            return Ok(Ending::TooMuchOutput);
        }
        if let Some(status) = status {
            return Ok(Ending::Exited(status.code().unwrap_or(1)));
        }
        if clock.tick() > limits.cpu {
            return Ok(Ending::OutOfTime);
        }
        std::thread::sleep(INTERVAL);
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
