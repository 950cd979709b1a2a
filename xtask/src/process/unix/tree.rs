//! A program and all the processes that it starts.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{ChildStderr, Command};
use std::time::Duration;

use super::probe;
use crate::process::monitor::{Measured, ResourceSample};
use crate::process::{Ending, Usage};

/// How many times to kill the remaining processes, a millisecond apart, before giving up.
const KILL_ROUNDS: u32 = 5000;

/// A program and its descendants, all of which are killed when this is dropped.
pub struct ProcessTree {
    /// The program itself, which leads a process group.
    pub leader: u32,
    /// How the leader ended, once it has.
    pub ending: Option<Ending>,
    /// The usage of the members that have been reaped: the leader, and any orphans.
    pub used: Usage,
    /// Whether the supervisor has a child that it has not reaped.
    has_members: bool,
}

impl ProcessTree {
    /// Starts `command`, and also returns the pipe of its stderr.
    pub fn start(mut command: Command) -> io::Result<(ProcessTree, ChildStderr)> {
        let mut child = command.process_group(0).spawn()?;
        let tree = ProcessTree {
            leader: child.id(),
            ending: None,
            used: Usage::default(),
            has_members: true,
        };
        Ok((tree, child.stderr.take().expect("piped by `Launch::command`")))
    }

    /// Reaps each of the supervisor's children that has ended, and adds up their usage.
    pub fn reap(&mut self) {
        loop {
            let mut status = 0;
            // SAFETY: `rusage` is integers throughout, for which zero is valid.
            let mut used: libc::rusage = unsafe { std::mem::zeroed() };
            // SAFETY: both pointers are to live values of the right type.
            let pid = unsafe { libc::wait4(-1, &mut status, libc::WNOHANG, &mut used) };
            if pid <= 0 {
                // Zero means that some children are still running, and -1 that there are none.
                self.has_members = pid == 0;
                return;
            }
            if pid as u32 == self.leader {
                self.ending = Some(ending_of(status));
            }
            self.used.cpu += duration(used.ru_utime) + duration(used.ru_stime);
            // macOS counts bytes, the others KiB.
            let per_kib = if cfg!(target_os = "macos") { 1024 } else { 1 };
            self.used.memory_kib = self.used.memory_kib.max(Some(used.ru_maxrss as u64 / per_kib));
        }
    }

    /// Kills every member, and waits until they are gone.
    pub fn kill(&mut self) {
        for _ in 0..KILL_ROUNDS {
            // List the members first: without adoption, a child cannot be traced once its parent is
            // dead.
            let members = if self.has_members { probe::members(self.leader) } else { Vec::new() };
            kill(-(self.leader as libc::pid_t));
            if !self.has_members {
                return;
            }
            for pid in members {
                kill(pid as libc::pid_t);
            }
            std::thread::sleep(Duration::from_millis(1));
            self.reap();
        }
    }
}

impl Measured for ProcessTree {
    fn sample(&mut self, peak_kib: u64) -> ResourceSample {
        let living = probe::sample(self.leader, peak_kib);
        ResourceSample { cpu: self.used.cpu + living.cpu, ..living }
    }

    fn stack_kib(&self) -> u64 {
        probe::stack_kib(self.leader)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if self.has_members {
            self.kill();
        }
    }
}

/// Sets whether a process whose parent ends becomes the supervisor's child, so that it can still be
/// measured and killed. Only Linux can do this.
pub fn adopt_orphans(_adopt: bool) {
    #[cfg(target_os = "linux")]
    // SAFETY: this `prctl` takes no pointers.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, libc::c_ulong::from(_adopt))
    };
}

/// Sends SIGKILL. A negative `pid` names a process group.
fn kill(pid: libc::pid_t) {
    // SAFETY: `kill` takes no pointers.
    unsafe { libc::kill(pid, libc::SIGKILL) };
}

fn ending_of(status: libc::c_int) -> Ending {
    if libc::WIFSIGNALED(status) {
        Ending::Signalled(libc::WTERMSIG(status))
    } else {
        Ending::Exited(libc::WEXITSTATUS(status))
    }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
