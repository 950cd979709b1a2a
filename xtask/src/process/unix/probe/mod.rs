//! Which processes a running program has, and what they use. Each system tells in its own way.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;

use std::time::Duration;

#[cfg(target_os = "linux")]
pub use linux::{members, sample, stack_kib};
#[cfg(target_os = "macos")]
pub use macos::{members, sample};

/// Summed over all of a program's processes.
#[derive(Default)]
pub struct Sample {
    pub cpu: Duration,
    /// A page that several of them share counts once.
    pub memory_kib: u64,
    /// Whether some thread is on a CPU or queueing for one.
    pub runnable: bool,
}

/// Only Linux tells.
#[cfg(not(target_os = "linux"))]
pub fn stack_kib(_leader: u32) -> u64 {
    0
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn members(leader: u32) -> Vec<u32> {
    vec![leader]
}

/// Elsewhere a program counts as idle, so the wall clock stops it.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn sample(_leader: u32, _peak_kib: u64) -> Sample {
    Sample::default()
}
