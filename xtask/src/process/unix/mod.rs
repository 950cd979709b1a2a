//! The runner's end of a supervisor.
//!
//! A child's peak memory, as the kernel reports it, starts from the size of its
//! parent. So programs are started not by the runner, which holds cases and
//! outputs, but by a supervisor: this same executable in a small process of its
//! own. The supervisor also notices when the runner dies, even by SIGKILL, and
//! takes the running program with it.

#![expect(unsafe_code, reason = "limits and measurements are system calls that std lacks")]

mod probe;
mod supervisor;
mod sys;
mod wire;

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};

use super::{Request, Run};

pub use sys::{signal_name, stack_bytes};

const SUPERVISOR_FLAG: &str = "--internal-supervisor";

/// Never returns if this process was started as a supervisor.
pub fn serve_if_supervisor() {
    let mut args = std::env::args_os().skip(1);
    if let (Some(flag), Some(scratch)) = (args.next(), args.next())
        && flag == SUPERVISOR_FLAG
    {
        // An error here means that the runner has gone: there is nobody to tell.
        _ = supervisor::serve();
        _ = std::fs::remove_dir_all(scratch);
        std::process::exit(0);
    }
}

/// Becomes the program, with the stack that it has when judged.
pub fn hand_over(argv: &[OsString], stdin: Option<File>, memory_mb: u64) -> Result<i32> {
    super::shut_down();
    let mut command = Command::new(&argv[0]);
    sys::give_stack(&mut command, memory_mb);
    let stdin = stdin.map_or_else(Stdio::inherit, Stdio::from);
    Err(command.args(&argv[1..]).stdin(stdin).exec().into())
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
        command.envs(super::ENVIRONMENT);
        match library_path_without_cargo(&runner) {
            Some(path) => command.env("LD_LIBRARY_PATH", path),
            None => command.env_remove("LD_LIBRARY_PATH"),
        };
        // In a group of its own it survives Ctrl-C, and so can clean up after it.
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().context("cannot start a supervisor process")?;
        let replies = process.stdout.take().expect("piped above");
        sys::widen_pipe(&replies);
        Ok(Supervisor { process, replies: BufReader::new(replies) })
    }

    pub fn run(&mut self, request: &Request) -> Result<Run> {
        let requests = self.process.stdin.as_mut().expect("open until dropped");
        requests.write_all(&wire::encode_request(request))?;
        wire::read_run(&mut self.replies)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // `wait` closes its standard input, which is its cue to leave.
        _ = self.process.wait();
    }
}

/// `cargo run` adds folders that the loader would search in vain at every start of a solver.
fn library_path_without_cargo(runner: &Path) -> Option<OsString> {
    let cargo = std::env::var_os("CARGO").map(PathBuf::from);
    let toolchain = cargo.as_deref().and_then(|cargo| cargo.parent()?.parent());
    let toolchain = toolchain.filter(|dir| dir.iter().any(|part| part == "toolchains"));
    let added = |dir: &Path| {
        [runner.parent(), toolchain].into_iter().flatten().any(|base| dir.starts_with(base))
    };
    let path = std::env::var_os("LD_LIBRARY_PATH")?;
    let kept = std::env::split_paths(&path).filter(|dir| !added(dir));
    std::env::join_paths(kept).ok().filter(|path| !path.is_empty())
}
