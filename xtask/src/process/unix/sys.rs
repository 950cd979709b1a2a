//! Safe wrappers of the system calls that std lacks.

use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use crate::process::main_stack_bytes;

/// Waits up to `timeout` for one of `fds` to be readable or closed, and returns which are.
pub fn poll<const N: usize>(fds: [RawFd; N], timeout: Duration) -> [bool; N] {
    let mut fds = fds.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    let timeout = timeout.as_millis() as libc::c_int;
    loop {
        // SAFETY: the pointer and the length describe `fds`.
        let ready = unsafe { libc::poll(fds.as_mut_ptr(), N as libc::nfds_t, timeout) };
        if ready >= 0 || io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
            break;
        }
    }
    fds.map(|fd| fd.revents != 0)
}

/// Enlarges the pipe, so that a long output needs fewer context switches.
pub fn widen_pipe(_pipe: &impl AsRawFd) {
    #[cfg(target_os = "linux")]
    // SAFETY: this `fcntl` takes no pointers.
    unsafe {
        libc::fcntl(_pipe.as_raw_fd(), libc::F_SETPIPE_SZ, 256 << 10)
    };
}

fn stack_limit() -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    limit
}

/// Returns the size of the largest file that a program may write, which `ulimit -f` sets.
pub fn file_size_limit() -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) };
    limit.rlim_cur as _
}

/// Lifts a soft limit on the size of a file, which would cut a program's output short.
pub fn allow_large_files() {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: both pointers are to a live `rlimit`.
    unsafe {
        libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit);
        limit.rlim_cur = limit.rlim_max;
        libc::setrlimit(libc::RLIMIT_FSIZE, &limit);
    }
}

/// Returns a system setting, such as the size of a page.
pub fn sysconf(name: libc::c_int) -> u64 {
    // SAFETY: `sysconf` takes no pointers.
    unsafe { libc::sysconf(name) as u64 }
}

/// The system refuses a stack that is near the size of the machine's memory.
pub fn largest_stack() -> u64 {
    sysconf(libc::_SC_PHYS_PAGES).saturating_mul(sysconf(libc::_SC_PAGESIZE)) / 2
}

/// The hard limit, which `ulimit -s` lowers. On macOS it is about 64 MiB.
pub fn largest_main_stack() -> u64 {
    stack_limit().rlim_max as _
}

/// Makes `command` start with the stack of a judged program.
///
/// The hook also makes std use a real `fork`. A quicker spawn would share our pages with the child
/// for a moment, and they would count towards its peak.
pub fn set_stack_limit(command: &mut Command, memory_mb: u64) {
    let limit = libc::rlimit { rlim_cur: main_stack_bytes(memory_mb) as _, ..stack_limit() };
    // SAFETY: the hook makes one system call, with a pointer to its own `rlimit`.
    unsafe {
        command.pre_exec(move || {
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
            Ok(())
        })
    };
}

/// Makes `command` start with the usual umask, whatever the user's shell has.
pub fn set_umask(command: &mut Command) {
    // SAFETY: the hook calls only `umask`, which may be called after a fork.
    unsafe {
        command.pre_exec(|| {
            libc::umask(0o022);
            Ok(())
        })
    };
}

pub fn forbid_core_dumps() {
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
}
