//! Judging a function, in three steps of which only the second is timed.
//!
//! 1. The bridge *records* the calls that an input makes, with the reference's results.
//! 2. The attempt's driver makes those calls. It is given no results.
//! 3. The bridge *replays* what the attempt returned, and what it prints is judged like any
//!    output. With the very results of the reference, that is what it printed in the first step.

mod batch;
mod evidence;
mod exchange;
mod listing;
mod own_calls;
mod recording;

use std::path::Path;

use anyhow::{Result, ensure};

use crate::calls::wire::Arguments;
use crate::language::{Bridge, Program};
use crate::process::{self, Limits, Run};
use crate::support::files;

pub use batch::Batch;
pub use evidence::{CallEvidence, FunctionEvidence, Returned, Workload};
pub(super) use exchange::Exchange;
pub use listing::{CALLS_LISTED, Listed, Listing};
pub use recording::Recording;

/// Lets a driver make the calls in a file, and gives what it wrote of their results.
pub fn drive(program: &Program, arguments: &Path, limits: Limits) -> Result<(Run, Vec<u8>)> {
    process::with_worker(|worker| {
        let results = worker.write("results", b"")?;
        let run = program.run(worker, &[arguments.into(), results.clone().into()], None, limits)?;
        let is_full = run.stderr.text().to_lowercase().contains("no space left on device");
        ensure!(!is_full || run.succeeded(), "the disk of {} is full", results.display());
        // Only a result that is absurdly long is too long to read, and then it counts as missing.
        Ok((run, files::read(&results).unwrap_or_default()))
    })
}

/// Where the program's language cannot hold every `u64`, one with the top bit set is negative.
pub fn read_signs(program: &Program, arguments: &Arguments, returned: &mut Vec<u8>) {
    if program.language().is_some_and(|language| !language.too_wide().is_empty()) {
        arguments.refuse_negatives(returned);
    }
}

pub fn split<'a>(bridge: &'a Bridge, bytes: &'a [u8]) -> Result<Arguments<'a>> {
    Arguments::split(&bridge.signature, bytes)
        .map_err(|_| anyhow::anyhow!("the file of calls is damaged"))
}
