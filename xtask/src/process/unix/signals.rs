//! The signals that the supervisor waits for, and the signal handling that a program starts with.

use std::io::{self, Read};
use std::os::fd::{AsRawFd, IntoRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};

/// The highest number that a signal has on any system.
const LAST_SIGNAL: i32 = 64;

static WAKE_FD: AtomicI32 = AtomicI32::new(-1);
static SHOULD_EXIT: AtomicBool = AtomicBool::new(false);

/// A self-pipe, which turns a child's exit or a request to terminate into something that `poll` can
/// wait for.
pub struct Signals(UnixStream);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        extern "C" fn on_signal(signal: libc::c_int) {
            if signal != libc::SIGCHLD {
                SHOULD_EXIT.store(true, Relaxed);
            }
            // SAFETY: `write` may be called in a handler, and the byte outlives the call.
            unsafe { libc::write(WAKE_FD.load(Relaxed), b"!".as_ptr().cast(), 1) };
        }
        let (reader, writer) = UnixStream::pair()?;
        writer.set_nonblocking(true)?;
        WAKE_FD.store(writer.into_raw_fd(), Relaxed);
        for signal in [libc::SIGCHLD, libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
            // SAFETY: `on_signal` touches only atomics and calls only `write`.
            unsafe { libc::signal(signal, on_signal as *const () as libc::sighandler_t) };
        }
        Ok(Signals(reader))
    }

    pub fn fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }

    /// Empties the pipe. This blocks unless `poll` has found [`Self::fd`] ready.
    pub fn clear(&mut self) {
        _ = self.0.read(&mut [0; 64]);
    }

    pub fn should_exit(&self) -> bool {
        SHOULD_EXIT.load(Relaxed)
    }
}

/// Undoes what `nohup`, `trap` or a shell's `&` did to signals, which programs would inherit.
pub fn restore_defaults() {
    for signal in 1..=LAST_SIGNAL {
        // Rust ignores SIGPIPE on purpose, and restores it for each child.
        if signal != libc::SIGPIPE {
            // SAFETY: no handler is installed, and a number that is no signal is refused.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
    }
    unblock_all();
}

fn unblock_all() {
    // SAFETY: zero is valid for `sigset_t`, and the pointers are to a live one or null.
    unsafe {
        let mut none: libc::sigset_t = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
    }
}

/// Runs `work` with Ctrl-C ignored.
pub fn without_interrupts<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: zero is valid for `sigaction`, the pointer is to a live one, and no handler is installed.
    let before = unsafe {
        let mut before: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGINT, std::ptr::null(), &mut before);
        libc::signal(libc::SIGINT, libc::SIG_IGN);
        before
    };
    let result = work();
    // SAFETY: `before` is the action that the system returned above.
    unsafe { libc::sigaction(libc::SIGINT, &before, std::ptr::null_mut()) };
    result
}

/// Does what Ctrl-Z does, and returns after the shell's `fg`.
pub fn suspend() {
    // SAFETY: `kill` takes no pointers. 0 names this process group.
    unsafe { libc::kill(0, libc::SIGTSTP) };
}

pub fn signal_name(signal: i32) -> String {
    let name = match signal {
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
    };
    name.to_string()
}
