//! What runner and supervisor say to each other: frames of a tag, a length and
//! that many bytes. Both ends are the same executable, so there are no versions.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::process::{Ending, Limits, Request, Run, Usage, Variable, keep_stderr};

const ARGUMENT: u8 = b'a';
/// A variable that is removed, unless its value follows.
const NAME: u8 = b'n';
const VALUE: u8 = b'v';
const STDIN: u8 = b'i';
const CWD: u8 = b'd';
/// Ends a request.
const LIMITS: u8 = b'l';
pub const STDOUT: u8 = b'o';
pub const STDERR: u8 = b'e';
/// Ends a reply: the program could not be started.
pub const REFUSED: u8 = b'r';
/// Ends a reply: the program has ended.
const ENDED: u8 = b'x';

pub fn write_frame(to: &mut impl Write, tag: u8, body: &[u8]) -> io::Result<()> {
    to.write_all(&[tag])?;
    to.write_all(&(body.len() as u32).to_le_bytes())?;
    to.write_all(body)
}

fn read_frame(from: &mut impl Read, body: &mut Vec<u8>) -> io::Result<u8> {
    let mut head = [0; 5];
    from.read_exact(&mut head)?;
    let [tag, length @ ..] = head;
    let length = u64::from(u32::from_le_bytes(length));
    body.clear();
    body.reserve(length as usize);
    from.take(length).read_to_end(body)?;
    if (body.len() as u64) < length { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(tag) }
}

fn numbers<const N: usize>(body: &[u8]) -> [u64; N] {
    let (words, _) = body.as_chunks();
    std::array::from_fn(|index| u64::from_le_bytes(words[index]))
}

pub fn encode_request(request: &Request) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut put = |tag, body: &[u8]| write_frame(&mut bytes, tag, body).expect("writes to memory");
    for argument in request.argv {
        put(ARGUMENT, argument.as_bytes());
    }
    for Variable { name, value } in request.env {
        put(NAME, name.as_bytes());
        if let Some(value) = value {
            put(VALUE, value.as_bytes());
        }
    }
    for (tag, path) in [(STDIN, request.stdin), (CWD, request.cwd)] {
        if let Some(path) = path {
            put(tag, path.as_os_str().as_bytes());
        }
    }
    let Limits { cpu, memory_mb, judged } = request.limits;
    let limits = [cpu.as_micros() as u64, memory_mb, judged.into()];
    put(LIMITS, limits.map(u64::to_le_bytes).as_flattened());
    bytes
}

/// Reads one request and hands it to `serve`.
pub fn read_request(
    from: &mut impl Read,
    serve: impl FnOnce(&Request) -> io::Result<()>,
) -> io::Result<()> {
    let (mut argv, mut stdin, mut cwd) = (Vec::new(), None, None);
    let mut env: Vec<Variable> = Vec::new();
    loop {
        let mut body = Vec::new();
        match read_frame(from, &mut body)? {
            ARGUMENT => argv.push(OsString::from_vec(body)),
            NAME => env.push(Variable::unset(OsString::from_vec(body))),
            VALUE => {
                env.last_mut().expect("its name comes first").value = Some(OsString::from_vec(body))
            }
            STDIN => stdin = Some(PathBuf::from(OsString::from_vec(body))),
            CWD => cwd = Some(PathBuf::from(OsString::from_vec(body))),
            _ => {
                let [cpu, memory_mb, judged] = numbers(&body);
                let limits =
                    Limits { cpu: Duration::from_micros(cpu), memory_mb, judged: judged == 1 };
                let (stdin, cwd) = (stdin.as_deref(), cwd.as_deref());
                return serve(&Request { argv: &argv, env: &env, stdin, cwd, limits });
            }
        }
    }
}

pub fn write_ending(to: &mut impl Write, ending: Ending, usage: Usage) -> io::Result<()> {
    let (kind, code) = match ending {
        Ending::Exited(code) => (0, code),
        Ending::Signalled(signal) => (1, signal),
        Ending::OutOfTime => (2, 0),
        Ending::Idle => (3, 0),
        Ending::OutOfMemory => (4, 0),
        Ending::TooMuchOutput => (5, 0),
    };
    let [cpu, wall] = [usage.cpu, usage.wall].map(|time| time.as_micros() as u64);
    let body = [kind, code as u64, cpu, wall, usage.memory_kib.unwrap_or(0)];
    write_frame(to, ENDED, body.map(u64::to_le_bytes).as_flattened())
}

pub fn read_run(from: &mut impl Read) -> Result<Run> {
    let (mut stdout, mut stderr, mut body) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        match read_frame(from, &mut body).context("its supervisor process was killed")? {
            STDOUT => stdout.extend_from_slice(&body),
            STDERR => keep_stderr(&mut stderr, &body),
            REFUSED => bail!("{}", String::from_utf8_lossy(&body)),
            _ => break,
        }
    }
    let [kind, code, cpu, wall, memory_kib] = numbers(&body);
    let ending = match kind {
        0 => Ending::Exited(code as i32),
        1 => Ending::Signalled(code as i32),
        2 => Ending::OutOfTime,
        3 => Ending::Idle,
        4 => Ending::OutOfMemory,
        _ => Ending::TooMuchOutput,
    };
    let [cpu, wall] = [cpu, wall].map(Duration::from_micros);
    Ok(Run { ending, usage: Usage { cpu, wall, memory_kib: Some(memory_kib) }, stdout, stderr })
}
