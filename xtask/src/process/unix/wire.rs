//! The protocol between the runner and a supervisor: numbers of eight bytes, and strings prefixed
//! with their length. Both ends are the same executable, so there are no versions.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;
use std::time::Duration;

use crate::process::{Ending, Launch, Limits, Run, Usage, Variable};
use crate::support::text::excerpt::CapturedStderr;

// A reply starts with one of these tags.
const FAILED: u64 = 0;
const EXITED: u64 = 1;
const SIGNALLED: u64 = 2;
const OUT_OF_TIME: u64 = 3;
const IDLE: u64 = 4;
const OUT_OF_MEMORY: u64 = 5;
const TOO_MUCH_OUTPUT: u64 = 6;
const OUT_OF_STACK: u64 = 7;

/// A run that is over, with its stdout still in the file.
pub struct FinishedRun {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: File,
    /// The number of bytes to send: the whole file, up to the output cap.
    pub stdout_size: u64,
    pub stderr: CapturedStderr,
    pub has_read_stdin: bool,
}

pub enum SupervisorReply {
    Ran(Run),
    /// The program could not be run, for this reason.
    Failed(String),
}

pub fn encode_launch(launch: &Launch) -> Vec<u8> {
    let mut to = Vec::new();
    put_number(&mut to, launch.argv.len() as u64);
    for argument in &launch.argv {
        put_bytes(&mut to, argument.as_bytes());
    }
    put_number(&mut to, launch.env.len() as u64);
    for variable in &launch.env {
        put_bytes(&mut to, variable.name.as_bytes());
        put_optional(&mut to, variable.value.as_deref());
    }
    put_optional(&mut to, launch.stdin.as_ref().map(|path| path.as_os_str()));
    put_number(&mut to, u64::from(launch.is_stdin_piped));
    put_bytes(&mut to, launch.cwd.as_os_str().as_bytes());
    put_time(&mut to, launch.limits.cpu);
    put_number(&mut to, launch.limits.memory_mb);
    put_number(&mut to, u64::from(launch.limits.judged));
    to
}

pub fn read_launch(from: &mut impl Read) -> io::Result<Launch> {
    let mut argv = Vec::new();
    for _ in 0..read_number(from)? {
        argv.push(read_string(from)?);
    }
    let mut env = Vec::new();
    for _ in 0..read_number(from)? {
        env.push(Variable { name: read_string(from)?, value: read_optional(from)? });
    }
    let stdin = read_optional(from)?.map(PathBuf::from);
    let is_stdin_piped = read_number(from)? == 1;
    let cwd = PathBuf::from(read_string(from)?);
    let cpu = read_time(from)?;
    let memory_mb = read_number(from)?;
    let judged = read_number(from)? == 1;
    Ok(Launch { argv, env, stdin, is_stdin_piped, cwd, limits: Limits { cpu, memory_mb, judged } })
}

pub fn write_failure(to: &mut impl Write, reason: &str) -> io::Result<()> {
    let mut reply = Vec::new();
    put_number(&mut reply, FAILED);
    put_bytes(&mut reply, reason.as_bytes());
    to.write_all(&reply)
}

pub fn write_finished(to: &mut impl Write, run: &FinishedRun) -> io::Result<()> {
    let (kind, code) = match run.ending {
        Ending::Exited(code) => (EXITED, code),
        Ending::Signalled(signal) => (SIGNALLED, signal),
        Ending::OutOfTime => (OUT_OF_TIME, 0),
        Ending::Idle => (IDLE, 0),
        Ending::OutOfMemory => (OUT_OF_MEMORY, 0),
        Ending::OutOfStack => (OUT_OF_STACK, 0),
        Ending::TooMuchOutput => (TOO_MUCH_OUTPUT, 0),
    };
    let mut head = Vec::new();
    put_number(&mut head, kind);
    put_number(&mut head, code as u64);
    put_time(&mut head, run.usage.cpu);
    put_time(&mut head, run.usage.wall);
    put_number(&mut head, run.usage.memory_kib.unwrap_or(0));
    put_number(&mut head, u64::from(run.has_read_stdin));
    put_bytes(&mut head, &run.stderr.head);
    put_number(&mut head, run.stderr.dropped as u64);
    put_bytes(&mut head, &run.stderr.tail);
    put_number(&mut head, run.stdout_size);
    to.write_all(&head)?;

    // Standard output goes from file to pipe, and is never held whole.
    let mut stdout = &run.stdout;
    stdout.rewind()?;
    if io::copy(&mut stdout.take(run.stdout_size), to)? < run.stdout_size {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(())
}

pub fn read_reply(from: &mut impl Read) -> io::Result<SupervisorReply> {
    let kind = read_number(from)?;
    if kind == FAILED {
        return Ok(SupervisorReply::Failed(read_string(from)?.display().to_string()));
    }
    let code = read_number(from)? as i32;
    let ending = match kind {
        EXITED => Ending::Exited(code),
        SIGNALLED => Ending::Signalled(code),
        OUT_OF_TIME => Ending::OutOfTime,
        IDLE => Ending::Idle,
        OUT_OF_MEMORY => Ending::OutOfMemory,
        OUT_OF_STACK => Ending::OutOfStack,
        TOO_MUCH_OUTPUT => Ending::TooMuchOutput,
        _ => return Err(io::ErrorKind::InvalidData.into()),
    };
    let cpu = read_time(from)?;
    let wall = read_time(from)?;
    let memory_kib = Some(read_number(from)?);
    let has_read_stdin = read_number(from)? == 1;
    let stderr = CapturedStderr {
        head: read_bytes(from)?,
        dropped: read_number(from)? as usize,
        tail: read_bytes(from)?,
    };
    let stdout = read_bytes(from)?;
    let usage = Usage { cpu, wall, memory_kib };
    Ok(SupervisorReply::Ran(Run { ending, usage, stdout, stderr, has_read_stdin }))
}

fn put_number(to: &mut Vec<u8>, number: u64) {
    to.extend_from_slice(&number.to_le_bytes());
}

fn read_number(from: &mut impl Read) -> io::Result<u64> {
    let mut bytes = [0; 8];
    from.read_exact(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}

fn put_time(to: &mut Vec<u8>, time: Duration) {
    put_number(to, time.as_micros() as u64);
}

fn read_time(from: &mut impl Read) -> io::Result<Duration> {
    Ok(Duration::from_micros(read_number(from)?))
}

fn put_bytes(to: &mut Vec<u8>, bytes: &[u8]) {
    put_number(to, bytes.len() as u64);
    to.extend_from_slice(bytes);
}

fn read_bytes(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; read_number(from)? as usize];
    from.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn read_string(from: &mut impl Read) -> io::Result<OsString> {
    Ok(OsString::from_vec(read_bytes(from)?))
}

fn put_optional(to: &mut Vec<u8>, string: Option<&OsStr>) {
    put_number(to, u64::from(string.is_some()));
    if let Some(string) = string {
        put_bytes(to, string.as_bytes());
    }
}

fn read_optional(from: &mut impl Read) -> io::Result<Option<OsString>> {
    if read_number(from)? == 1 { Ok(Some(read_string(from)?)) } else { Ok(None) }
}
