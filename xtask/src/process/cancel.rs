//! Stopping all the programs that the runner has going.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use anyhow::{Result, ensure};

static CANCELLED: AtomicBool = AtomicBool::new(false);

/// Kills the programs that are running, and refuses new ones until [`end_cancelling`].
/// Each such run is an error, and never a verdict.
pub fn cancel() {
    CANCELLED.store(true, SeqCst);
}

/// Call once the cancelled work has ended.
pub fn end_cancelling() {
    CANCELLED.store(false, SeqCst);
}

pub fn ensure_not_cancelled() -> Result<()> {
    ensure!(!CANCELLED.load(SeqCst), "cancelled");
    Ok(())
}
