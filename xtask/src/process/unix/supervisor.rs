//! The supervisor process: starts a program, stops it at a limit, and then tells the runner.
//! It holds little in its own memory, to stay small.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::path::Path;
use std::process::ChildStderr;
use std::time::Duration;

use anyhow::{Result, bail};

use super::family::{self, Family};
use super::output::Output;
use super::signals::{self, Signals};
use super::watch::Watch;
use super::{sys, wire};
use crate::process::stderr::KeptStderr;
use crate::process::{Ending, Job, Usage};
use crate::support::text::excerpt::CapturedStderr;

const BUFFER_BYTES: usize = 16 << 10;
/// The most that a pipe can hold.
const PIPE_BYTES: usize = 1 << 20;

/// A run that is over, with its standard output still in the file.
pub struct Finished {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: File,
    /// How much of the file is handed on: all of it, up to the cap.
    pub stdout_size: u64,
    pub stderr: CapturedStderr,
    pub has_read_stdin: bool,
}

/// Serves jobs until the runner goes away.
pub fn serve(scratch: &Path) -> io::Result<()> {
    sys::forbid_core_dumps();
    sys::allow_large_files();
    signals::restore_defaults();
    let mut signals = Signals::catch()?;
    let mut jobs = BufReader::new(io::stdin());
    // Not `Stdout` itself, which would flush at every newline.
    let mut replies = BufWriter::new(File::from(io::stdout().as_fd().try_clone_to_owned()?));
    while !signals.told_to_leave() {
        let job = wire::read_job(&mut jobs)?;
        match run(&job, scratch, &mut signals) {
            Ok(finished) => wire::write_finished(&mut replies, &finished)?,
            Err(error) => wire::write_failure(&mut replies, &format!("{error:#}"))?,
        }
        replies.flush()?;
    }
    Ok(())
}

fn run(job: &Job, scratch: &Path, signals: &mut Signals) -> Result<Finished> {
    let limits = job.limits;
    let output = Output::create(scratch)?;
    let stdin = job.open_stdin()?;
    let mut command = job.command(&stdin, output.file.try_clone()?)?;
    if limits.judged {
        sys::give_stack(&mut command, limits.memory_mb);
        sys::give_umask(&mut command);
    }
    // A tool may leave a server behind on purpose, as sccache does.
    family::adopt_orphans(limits.judged);

    let mut watch = Watch::start(limits);
    let (mut family, pipe) = Family::start(command)?;
    let mut stderr = Stderr { pipe: Some(pipe), kept: KeptStderr::new(limits.stderr_kept()) };
    let mut ending = loop {
        let fds = [stderr.fd(), signals.fd(), io::stdin().as_raw_fd()];
        let [has_stderr, signalled, runner_gone] = sys::poll(fds, watch.interval);
        if runner_gone || signals.told_to_leave() {
            bail!("its supervisor process was killed");
        }
        if has_stderr {
            stderr.read()?;
        }
        if signalled {
            signals.clear();
            family.collect();
        }
        if let Some(ending) = family.ending {
            break ending;
        }
        if output.size()? > limits.output_bytes() {
            break Ending::TooMuchOutput;
        }
        if let Some(ending) = watch.look(&family) {
            break ending;
        }
    };
    let seen = watch.stop();
    family.kill();

    output.ensure_whole()?;
    let printed = output.size()?;
    if printed > limits.output_bytes() {
        ending = Ending::TooMuchOutput;
    }
    Ok(Finished {
        ending,
        usage: family.used.max(seen),
        stdout: output.file,
        stdout_size: printed.min(limits.output_bytes()),
        stderr: stderr.finish()?,
        has_read_stdin: stdin.was_read(),
    })
}

struct Stderr {
    /// None once it has ended.
    pipe: Option<ChildStderr>,
    kept: KeptStderr,
}

impl Stderr {
    fn fd(&self) -> RawFd {
        match &self.pipe {
            Some(pipe) => pipe.as_raw_fd(),
            // `poll` passes over it.
            None => -1,
        }
    }

    /// Call only when `fd` is ready.
    fn read(&mut self) -> io::Result<()> {
        let Some(pipe) = &mut self.pipe else { return Ok(()) };
        let mut buffer = [0; BUFFER_BYTES];
        match pipe.read(&mut buffer)? {
            0 => self.pipe = None,
            length => self.kept.push(&buffer[..length]),
        }
        Ok(())
    }

    /// Takes what the pipe holds, but never waits: a process that got away may have its other end.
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
