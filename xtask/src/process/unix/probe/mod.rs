//! Lists the processes of a running program and measures them, in each system's own way.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;

use crate::process::monitor::ResourceSample;

#[cfg(target_os = "linux")]
pub use linux::{members, sample, stack_kib};
#[cfg(target_os = "macos")]
pub use macos::{members, sample};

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
