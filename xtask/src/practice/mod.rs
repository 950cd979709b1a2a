//! Interview practice.
//!
//! The history is the only state. All else is worked out from it afresh by each command.

pub mod attempt;
pub mod folder;
pub mod history;
pub mod ledger;
pub mod pick;
pub mod record;
pub mod stats;
pub mod submission;
