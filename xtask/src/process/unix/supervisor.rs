//! The supervisor process: starts a program, relays what it prints, and stops it
//! at a limit. It holds no more than one buffer, to stay small.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::{probe, sys, wire};
use crate::process::{Ending, Limits, OUTPUT_CAP_MIB, Request, Usage};

/// Room above the memory limit before a program is stopped, so that endless
/// recursion meets the end of its stack and is named for what it is. The verdict
/// goes by the true peak, with no such room.
const MEMORY_SLACK_MB: u64 = 8;

struct Supervisor {
    replies: BufWriter<File>,
    signals: sys::Signals,
    buffer: Vec<u8>,
}

/// Serves requests until the runner goes away.
pub fn serve() -> io::Result<()> {
    sys::forbid_core_dumps();
    let mut supervisor = Supervisor {
        replies: BufWriter::new(io::stdout().as_fd().try_clone_to_owned()?.into()),
        signals: sys::Signals::catch()?,
        buffer: vec![0; 64 << 10],
    };
    let mut requests = BufReader::new(io::stdin());
    loop {
        wire::read_request(&mut requests, |request| supervisor.run(request))?;
        supervisor.replies.flush()?;
    }
}

impl Supervisor {
    fn run(&mut self, request: &Request) -> io::Result<()> {
        let started = Instant::now();
        let mut child = match spawn(request) {
            Ok(child) => child,
            Err(error) => {
                let error = error.to_string();
                return wire::write_frame(&mut self.replies, wire::REFUSED, error.as_bytes());
            }
        };
        let group = sys::Group(child.id());
        let mut streams = [
            Stream::new(wire::STDOUT, child.stdout.take()),
            Stream::new(wire::STDERR, child.stderr.take()),
        ];
        let mut watch = Watch::new(request.limits, started);
        let mut stopped = None;

        let (ending, usage) = loop {
            let [out, err] = streams.each_ref().map(Stream::fd);
            let fds = [out, err, self.signals.fd(), io::stdin().as_raw_fd()];
            let [out, err, signalled, runner_gone] = sys::poll(fds, watch.interval);
            if runner_gone || self.signals.told_to_leave() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            self.relay(&mut streams, [out, err])?;
            if signalled {
                self.signals.clear();
                if let Some(ended) = sys::reap(child.id()) {
                    break ended;
                }
            }
            if stopped.is_none() {
                stopped = streams[0].overflow().or_else(|| watch.look(child.id()));
                if stopped.is_some() {
                    group.kill();
                }
            }
        };
        let wall = started.elapsed();
        drop(group);

        // Take what the pipes hold, but never wait: a child may have left the group with one.
        for _ in 0..32 {
            match sys::poll(streams.each_ref().map(Stream::fd), Duration::ZERO) {
                [false, false] => break,
                ready => self.relay(&mut streams, ready)?,
            }
        }
        let ending = stopped.or(streams[0].overflow()).unwrap_or(ending);
        wire::write_ending(&mut self.replies, ending, Usage { wall, ..usage }.max(watch.seen))
    }

    fn relay(&mut self, streams: &mut [Stream; 2], ready: [bool; 2]) -> io::Result<()> {
        for (stream, ready) in streams.iter_mut().zip(ready) {
            let Some(pipe) = stream.pipe.as_mut().filter(|_| ready) else { continue };
            match pipe.read(&mut self.buffer)? {
                0 => stream.pipe = None,
                length => {
                    stream.relayed += length;
                    wire::write_frame(&mut self.replies, stream.tag, &self.buffer[..length])?;
                }
            }
        }
        Ok(())
    }
}

fn spawn(request: &Request) -> io::Result<Child> {
    let stdin = request.stdin.map(File::open).transpose()?;
    let mut command = Command::new(&request.argv[0]);
    command.args(&request.argv[1..]).process_group(0);
    command.stdin(stdin.map_or_else(Stdio::null, Stdio::from));
    for variable in request.env {
        variable.apply(&mut command);
    }
    if let Some(cwd) = request.cwd {
        command.current_dir(cwd);
    }
    if request.limits.judged {
        sys::give_stack(&mut command, request.limits.memory_mb);
    }
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}

/// One of the program's outputs; the pipe is dropped at its end.
struct Stream {
    tag: u8,
    pipe: Option<File>,
    relayed: usize,
}

impl Stream {
    fn new(tag: u8, pipe: Option<impl Into<OwnedFd>>) -> Self {
        Stream { tag, pipe: pipe.map(|pipe| File::from(pipe.into())), relayed: 0 }
    }

    /// -1, which `poll` passes over, once the stream has ended.
    fn fd(&self) -> i32 {
        self.pipe.as_ref().map_or(-1, File::as_raw_fd)
    }

    fn overflow(&self) -> Option<Ending> {
        (self.relayed > OUTPUT_CAP_MIB << 20).then_some(Ending::TooMuchOutput)
    }
}

/// Looks at a running program every so often.
struct Watch {
    limits: Limits,
    interval: Duration,
    started: Instant,
    looked: Instant,
    /// Time in which no thread wanted a CPU. Waiting for one on a busy machine does not count.
    idle: Duration,
    /// The most seen so far, which covers children that the program never waits for.
    seen: Usage,
}

impl Watch {
    fn new(limits: Limits, started: Instant) -> Self {
        let interval = Duration::from_millis(if limits.judged { 10 } else { 250 });
        let (idle, seen) = Default::default();
        Watch { limits, interval, started, looked: started, idle, seen }
    }

    /// The limit that the program has passed, if any.
    fn look(&mut self, pid: u32) -> Option<Ending> {
        let since = self.looked.elapsed();
        if since < self.interval {
            return None;
        }
        self.looked = Instant::now();
        let now = probe::sample(pid);
        self.seen = self.seen.max(now.usage);
        if !now.runnable {
            // After a long gap (a suspended machine, say) one sample proves little.
            self.idle += since.min(5 * self.interval);
        }
        let Limits { cpu, memory_mb, .. } = self.limits;
        if self.seen.memory_kib > Some((memory_mb + MEMORY_SLACK_MB) << 10) {
            Some(Ending::OutOfMemory)
        } else if self.seen.cpu > cpu || self.started.elapsed() > 60 * self.limits.idle() {
            Some(Ending::OutOfTime)
        } else {
            (self.idle > self.limits.idle()).then_some(Ending::Idle)
        }
    }
}
