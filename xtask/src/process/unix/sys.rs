//! Safe wrappers of the system calls that std lacks.

use std::io::{self, Read};
use std::os::fd::{AsRawFd, IntoRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};
use std::time::Duration;

use crate::process::{Ending, Usage};

/// A process group, named by its leader. Dropping it kills every member.
pub struct Group(pub u32);

impl Group {
    pub fn kill(&self) {
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(-(self.0 as libc::pid_t), libc::SIGKILL) };
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

/// How the child ended and what it used, if it has ended.
pub fn reap(pid: u32) -> Option<(Ending, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` is integers throughout, for which zero is valid.
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the right type.
    if unsafe { libc::wait4(pid as libc::pid_t, &mut status, libc::WNOHANG, &mut used) } <= 0 {
        return None;
    }
    let ending = if libc::WIFSIGNALED(status) {
        Ending::Signalled(libc::WTERMSIG(status))
    } else {
        Ending::Exited(libc::WEXITSTATUS(status))
    };
    let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
    // macOS counts bytes, the others KiB.
    let memory_kib = used.ru_maxrss as u64 / if cfg!(target_os = "macos") { 1024 } else { 1 };
    let cpu = time(used.ru_utime) + time(used.ru_stime);
    Some((ending, Usage { cpu, wall: Duration::ZERO, memory_kib: Some(memory_kib) }))
}

/// Which of `fds` can be read or have ended, waiting up to `timeout` for one.
pub fn poll<const N: usize>(fds: [RawFd; N], timeout: Duration) -> [bool; N] {
    let mut fds = fds.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    let timeout = timeout.as_millis() as libc::c_int;
    // SAFETY: the pointer and the length describe `fds`.
    while unsafe { libc::poll(fds.as_mut_ptr(), N as libc::nfds_t, timeout) } < 0
        && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
    {}
    fds.map(|fd| fd.revents != 0)
}

/// Asks for a larger pipe, so that a long output changes hands less often.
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

/// The stack that a judged program gets: its memory limit, if the system allows.
pub fn stack_bytes(memory_mb: u64) -> u64 {
    (memory_mb << 20).min(stack_limit().rlim_max as _)
}

/// Starts `command` with the stack of a judged program.
///
/// The hook also makes std use a real `fork`. A quicker spawn would share our
/// pages with the child for a moment, and they would count towards its peak.
pub fn give_stack(command: &mut Command, memory_mb: u64) {
    let limit = libc::rlimit { rlim_cur: stack_bytes(memory_mb) as _, ..stack_limit() };
    // SAFETY: the hook makes one system call, with a pointer to its own `rlimit`.
    unsafe {
        command.pre_exec(move || {
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
            Ok(())
        })
    };
}

pub fn forbid_core_dumps() {
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
}

static BELL: AtomicI32 = AtomicI32::new(-1);
static TOLD_TO_LEAVE: AtomicBool = AtomicBool::new(false);

/// Turns a child's end, or a request to leave, into something that `poll` can wait for.
pub struct Signals(UnixStream);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        extern "C" fn ring(signal: libc::c_int) {
            TOLD_TO_LEAVE.fetch_or(signal != libc::SIGCHLD, Relaxed);
            // SAFETY: `write` may be called in a handler, and the byte outlives the call.
            unsafe { libc::write(BELL.load(Relaxed), b"!".as_ptr().cast(), 1) };
        }
        let (ear, bell) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        BELL.store(bell.into_raw_fd(), Relaxed);
        for signal in [libc::SIGCHLD, libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
            // SAFETY: `ring` touches only atomics and calls only `write`.
            unsafe { libc::signal(signal, ring as *const () as libc::sighandler_t) };
        }
        Ok(Signals(ear))
    }

    pub fn fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }

    /// Call only when `fd` is ready.
    pub fn clear(&mut self) {
        _ = self.0.read(&mut [0; 64]);
    }

    pub fn told_to_leave(&self) -> bool {
        TOLD_TO_LEAVE.load(Relaxed)
    }
}

pub fn signal_name(signal: i32) -> String {
    match signal {
        libc::SIGSEGV => "SIGSEGV (a bad memory access, or a stack overflow)",
        libc::SIGFPE => "SIGFPE (a division by zero?)",
        libc::SIGABRT => "SIGABRT",
        libc::SIGBUS => "SIGBUS",
        libc::SIGHUP => "SIGHUP",
        libc::SIGILL => "SIGILL",
        libc::SIGINT => "SIGINT",
        libc::SIGKILL => "SIGKILL",
        libc::SIGPIPE => "SIGPIPE",
        libc::SIGTERM => "SIGTERM",
        libc::SIGTRAP => "SIGTRAP",
        _ => return format!("signal {signal}"),
    }
    .to_string()
}
