//! The portable path: wall time stands in for CPU time, and memory is not measured.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Ending, OUTPUT_CAP_MIB, Request, Run, Usage, keep_stderr};

/// How long to wait for the rest of the output if a child still holds the pipe.
const LINGER: Duration = Duration::from_millis(200);

pub fn serve_if_supervisor() {}

/// Here the linker fixes a program's stack; this is its default.
pub fn stack_bytes(_memory_mb: u64) -> u64 {
    1 << 20
}

pub fn signal_name(signal: i32) -> String {
    format!("signal {signal}")
}

/// Runs the program on this terminal, and gives its exit code.
pub fn hand_over(argv: &[OsString], stdin: Option<File>, _memory_mb: u64) -> Result<i32> {
    super::shut_down();
    let stdin = stdin.map_or_else(Stdio::inherit, Stdio::from);
    Ok(Command::new(&argv[0]).args(&argv[1..]).stdin(stdin).status()?.code().unwrap_or(1))
}

pub struct Supervisor;

enum Printed {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Supervisor {
    pub fn start(_scratch: &Path) -> Result<Self> {
        Ok(Supervisor)
    }

    pub fn run(&mut self, request: &Request) -> Result<Run> {
        let mut command = Command::new(&request.argv[0]);
        command.args(&request.argv[1..]).envs(super::ENVIRONMENT);
        command.stdin(
            request.stdin.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from),
        );
        for variable in request.env {
            variable.apply(&mut command);
        }
        if let Some(cwd) = request.cwd {
            command.current_dir(cwd);
        }
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let started = Instant::now();
        let (sender, printed) = mpsc::sync_channel(16);
        relay(child.stdout.take().expect("piped above"), Printed::Stdout, sender.clone());
        relay(child.stderr.take().expect("piped above"), Printed::Stderr, sender);

        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        let mut ended = None;
        let (ending, wall) = loop {
            let mut drained = false;
            match printed.recv_timeout(Duration::from_millis(1)) {
                Ok(Printed::Stdout(chunk)) => stdout.extend(chunk),
                Ok(Printed::Stderr(chunk)) => keep_stderr(&mut stderr, &chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => drained = true,
            }
            let now = started.elapsed();
            if ended.is_none() {
                ended = child
                    .try_wait()?
                    .map(|status| (Ending::Exited(status.code().unwrap_or(1)), now));
            }
            match ended {
                _ if stdout.len() > OUTPUT_CAP_MIB << 20 => break (Ending::TooMuchOutput, now),
                Some((ending, at)) if drained || now > at + LINGER => break (ending, at),
                None if now > request.limits.cpu => break (Ending::OutOfTime, now),
                None if drained => std::thread::sleep(Duration::from_millis(1)),
                _ => {}
            }
        };
        _ = child.kill();
        child.wait()?;
        Ok(Run { ending, usage: Usage { cpu: wall, wall, memory_kib: None }, stdout, stderr })
    }
}

fn relay(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Printed,
    to: SyncSender<Printed>,
) {
    std::thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if to.send(wrap(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}
