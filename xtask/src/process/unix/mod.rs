//! The runner's end of a supervisor.
//!
//! A child's peak memory, as the kernel reports it, starts from the size of its
//! parent. So programs are started not by the runner, which holds cases and
//! outputs, but by a supervisor: this same executable in a small process of its
//! own. The supervisor also notices when the runner dies, even by SIGKILL, and
//! takes the running program with it. While a program runs it never waits for
//! the runner, so a runner that is suspended or slow changes no verdict.

#![expect(unsafe_code, reason = "limits and measurements are system calls that std lacks")]

mod output;
mod probe;
mod signals;
mod supervisor;
mod sys;
mod tree;
mod wire;

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufReader, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::{Ending, Launch, Run, Variable, folder, terminal_command};

pub use signals::{signal_name, suspend};
pub use sys::{largest_main_stack, largest_stack};

const SUPERVISOR_FLAG: &str = "--internal-supervisor";
/// How soon a run notices that it is cancelled.
const CANCEL_INTERVAL: Duration = Duration::from_millis(20);

/// Never returns if this process was started as a supervisor.
pub fn serve_if_supervisor() {
    let mut args = std::env::args_os().skip(1);
    if let (Some(flag), Some(scratch)) = (args.next(), args.next())
        && flag == SUPERVISOR_FLAG
    {
        // An error here means that the runner has exited, so there is nobody to tell.
        _ = supervisor::serve(Path::new(&scratch));
        folder::remove(Path::new(&scratch));
        std::process::exit(0);
    }
}

/// Returns `None`: on Unix a crash is a signal, and never an exit code.
pub fn exception_name(_exit_code: i32) -> Option<&'static str> {
    None
}

/// Replaces this process with the program, which gets the stack that it has when judged.
pub fn exec_program(
    argv: &[OsString],
    env: &[Variable],
    stdin: Option<File>,
    memory_mb: u64,
) -> Result<i32> {
    super::shut_down();
    let mut command = terminal_command(argv, env, stdin);
    sys::set_stack_limit(&mut command, memory_mb);
    sys::set_umask(&mut command);
    Err(command.exec().into())
}

/// Runs the program on this terminal and waits for it. Only the program receives Ctrl-C.
pub fn run_on_terminal(
    argv: &[OsString],
    env: &[Variable],
    stdin: Option<File>,
    memory_mb: u64,
) -> Result<Ending> {
    let mut command = terminal_command(argv, env, stdin);
    sys::set_stack_limit(&mut command, memory_mb);
    let mut child = command.spawn()?;
    let status = signals::without_interrupts(|| child.wait())?;
    Ok(status.code().map_or(Ending::Signalled(status.signal().unwrap_or(0)), Ending::Exited))
}

pub struct Supervisor {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Supervisor {
    pub fn start(scratch: &Path) -> Result<Self> {
        let runner = std::env::current_exe()?;
        // The link still works after a rebuild has replaced the runner's file.
        let link = Path::new("/proc/self/exe");
        let mut command = Command::new(if link.exists() { link } else { &runner });
        command.arg0("xtask").arg(SUPERVISOR_FLAG).arg(scratch);
        match library_path_without_cargo(&runner) {
            Some(path) => command.env("LD_LIBRARY_PATH", path),
            None => command.env_remove("LD_LIBRARY_PATH"),
        };
        // In a process group of its own the supervisor survives Ctrl-C, and can clean up
        // afterwards.
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().context("cannot start a supervisor process")?;
        let replies = process.stdout.take().expect("piped above");
        sys::widen_pipe(&replies);
        Ok(Supervisor { process, replies: BufReader::new(replies) })
    }

    pub fn run(&mut self, launch: &Launch) -> Result<Run> {
        let requests = self.process.stdin.as_mut().expect("open until dropped");
        requests.write_all(&wire::encode_launch(launch))?;
        while sys::poll([self.replies.get_ref().as_raw_fd()], CANCEL_INTERVAL) == [false] {
            // After an error the supervisor is dropped, which kills the program.
            super::ensure_not_cancelled()?;
        }
        let reply = wire::read_reply(&mut self.replies);
        match reply.context("its supervisor process was killed")? {
            wire::SupervisorReply::Ran(run) => Ok(run),
            wire::SupervisorReply::Failed(reason) => bail!(reason),
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Closing its stdin tells the supervisor to exit.
        drop(self.process.stdin.take());
        // The supervisor may be blocked writing the reply to a cancelled run.
        _ = std::io::copy(&mut self.replies, &mut std::io::sink());
        _ = self.process.wait();
    }
}

/// Returns `LD_LIBRARY_PATH` without the folders that `cargo run` adds, which the loader would
/// search in vain at every start of a solver.
fn library_path_without_cargo(runner: &Path) -> Option<OsString> {
    let mut kept = Vec::new();
    for dir in std::env::split_paths(&std::env::var_os("LD_LIBRARY_PATH")?) {
        let is_the_runners = runner.parent().is_some_and(|target| dir.starts_with(target));
        let is_the_toolchains = rustup_toolchain().is_some_and(|root| dir.starts_with(root));
        if !is_the_runners && !is_the_toolchains {
            kept.push(dir);
        }
    }
    let path = std::env::join_paths(kept).ok()?;
    if path.is_empty() { None } else { Some(path) }
}

/// Returns the folder above `bin/cargo`, if it is a rustup toolchain.
fn rustup_toolchain() -> Option<PathBuf> {
    let cargo = PathBuf::from(std::env::var_os("CARGO")?);
    let root = cargo.parent()?.parent()?;
    if root.iter().any(|part| part == "toolchains") { Some(root.to_path_buf()) } else { None }
}
