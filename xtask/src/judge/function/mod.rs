//! Judging a function, in three steps of which only the second is timed.
//!
//! 1. The bridge *records* the calls that an input makes, with the reference's results.
//! 2. The attempt's driver makes those calls. It is given no results.
//! 3. The bridge *replays* what the attempt returned, and what it prints is judged like any
//!    output. With the very results of the reference, that is what it printed in the first step.

mod batch;
mod driver;
mod evidence;
mod exchange;
mod listing;
mod own_calls;
mod recording;

pub use batch::BatchJudge;
pub use driver::{drive, missing_entry, read_results, split};
pub use evidence::{CallEvidence, FunctionEvidence, Returned, Workload};
pub(super) use exchange::Exchange;
pub use listing::{CALLS_LISTED, ListedCall, Listing};
pub use own_calls::{reference_outputs, reference_results};
pub use recording::Recording;
