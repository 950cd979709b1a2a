//! Exit codes.

use crate::judge::suite::Results;

/// How a command ended, which is its exit code. The greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Ok = 0,
    /// A solver failed, or a fault was found.
    Failed = 1,
    /// Something could not be judged.
    Unjudged = 2,
}

impl Status {
    pub fn of(results: &Results) -> Status {
        if !results.errors.is_empty() || results.solvers.is_empty() {
            Status::Unjudged
        } else if results.solvers.iter().any(|result| result.failed() > 0) {
            Status::Failed
        } else {
            Status::Ok
        }
    }
}
