//! Lists the processes of a running program and measures them, in each system's own way.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;

use std::time::Duration;

#[cfg(target_os = "linux")]
pub use linux::{members, sample, stack_kib};
#[cfg(target_os = "macos")]
pub use macos::{members, sample};

/// One measurement, summed over all of a program's processes.
#[derive(Default)]
pub struct ResourceSample {
    pub cpu: Duration,
    /// The resident memory. A page that several processes share counts once.
    pub memory_kib: u64,
    /// Whether some thread is on a CPU or queueing for one.
    pub runnable: bool,
}

/// Returns 0, since only Linux reports a stack's size.
#[cfg(not(target_os = "linux"))]
pub fn stack_kib(_leader: u32) -> u64 {
    0
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn members(leader: u32) -> Vec<u32> {
    vec![leader]
}

/// Measures nothing. The program so counts as idle, and the wall clock stops it.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn sample(_leader: u32, _peak_kib: u64) -> ResourceSample {
    ResourceSample::default()
}
