//! The supervisor process: starts a program, stops it at a limit, and reports to the runner. The
//! supervisor keeps little in memory, since its size adds to the program's peak.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::path::Path;
use std::process::ChildStderr;
use std::time::Duration;

use anyhow::{Result, bail};

use super::output::Output;
use super::signals::{self, Signals};
use super::sys;
use super::tree::{self, ProcessTree};
use super::wire::{self, FinishedRun};
use crate::process::monitor::Monitor;
use crate::process::stderr::KeptStderr;
use crate::process::{Ending, Launch};
use crate::support::text::excerpt::CapturedStderr;

const BUFFER_BYTES: usize = 16 << 10;
/// The most that a pipe can hold.
const PIPE_BYTES: usize = 1 << 20;

/// Runs the programs that the runner asks for, until the runner exits.
pub fn serve(scratch: &Path) -> io::Result<()> {
    sys::forbid_core_dumps();
    sys::allow_large_files();
    signals::restore_defaults();
    let mut signals = Signals::catch()?;
    let mut launches = BufReader::new(io::stdin());
    // `Stdout` itself would flush at every newline.
    let mut replies = BufWriter::new(File::from(io::stdout().as_fd().try_clone_to_owned()?));
    while !signals.should_exit() {
        let launch = wire::read_launch(&mut launches)?;
        match run(&launch, scratch, &mut signals) {
            Ok(finished) => wire::write_finished(&mut replies, &finished)?,
            Err(error) => wire::write_failure(&mut replies, &format!("{error:#}"))?,
        }
        replies.flush()?;
    }
    Ok(())
}

fn run(launch: &Launch, scratch: &Path, signals: &mut Signals) -> Result<FinishedRun> {
    let limits = launch.limits;
    let output = Output::create(scratch)?;
    let stdin = launch.open_stdin()?;
    let mut command = launch.command(&stdin, output.file.try_clone()?)?;
    if limits.judged {
        sys::set_stack_limit(&mut command, limits.memory_mb);
        sys::set_umask(&mut command);
    }
    // A tool may leave a server behind on purpose, as sccache does.
    tree::adopt_orphans(limits.judged);

    let mut monitor = Monitor::start(limits);
    let (mut tree, pipe) = ProcessTree::start(command)?;
    let mut stderr = StderrPipe { pipe: Some(pipe), kept: KeptStderr::new(limits.stderr_kept()) };
    let mut ending = loop {
        let fds = [stderr.fd(), signals.fd(), io::stdin().as_raw_fd()];
        let [has_stderr, signalled, runner_gone] = sys::poll(fds, monitor.interval);
        if runner_gone || signals.should_exit() {
            bail!("its supervisor process was killed");
        }
        if has_stderr {
            stderr.read()?;
        }
        if signalled {
            signals.clear();
            tree.reap();
        }
        if let Some(ending) = tree.ending {
            break ending;
        }
        if output.size()? > limits.output_bytes() {
            break Ending::TooMuchOutput;
        }
        if let Some(ending) = monitor.check(&mut tree) {
            break ending;
        }
    };
    let seen = monitor.stop();
    tree.kill();

    output.ensure_whole()?;
    let printed = output.size()?;
    if printed > limits.output_bytes() {
        ending = Ending::TooMuchOutput;
    }
    Ok(FinishedRun {
        ending,
        usage: tree.used.max(seen),
        stdout: output.file,
        stdout_size: printed.min(limits.output_bytes()),
        stderr: stderr.finish()?,
        has_read_stdin: stdin.was_read(),
    })
}

struct StderrPipe {
    /// The read end of the program's stderr. `None` after the end of the stream.
    pipe: Option<ChildStderr>,
    kept: KeptStderr,
}

impl StderrPipe {
    fn fd(&self) -> RawFd {
        match &self.pipe {
            Some(pipe) => pipe.as_raw_fd(),
            // `poll` ignores a negative descriptor.
            None => -1,
        }
    }

    /// Reads once. This blocks unless `poll` has found [`Self::fd`] ready.
    fn read(&mut self) -> io::Result<()> {
        let Some(pipe) = &mut self.pipe else { return Ok(()) };
        let mut buffer = [0; BUFFER_BYTES];
        match pipe.read(&mut buffer)? {
            0 => self.pipe = None,
            length => self.kept.push(&buffer[..length]),
        }
        Ok(())
    }

    /// Reads what the pipe still holds. It never waits, because an escaped process may hold the
    /// other end open.
    fn finish(mut self) -> io::Result<CapturedStderr> {
        for _ in 0..PIPE_BYTES / BUFFER_BYTES {
            let [has_more] = sys::poll([self.fd()], Duration::ZERO);
            if !has_more {
                break;
            }
            self.read()?;
        }
        Ok(self.kept.finish())
    }
}
