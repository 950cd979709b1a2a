//! Interview practice. A [`session::Session`] does all that a candidate can ask for.
//!
//! The history is the only state, but for the last failure. All else is worked out from it afresh by each command.

pub mod attempt;
mod cargo_files;
pub mod filter;
mod folder;
pub mod generated_file;
mod git_guard;
pub mod hidden_tests;
pub mod history;
mod history_file;
mod ladder;
pub mod last_failure;
pub mod lookup;
pub mod mock;
pub mod pace;
pub mod pick;
pub mod plan;
pub mod readiness;
pub mod record;
#[cfg(test)]
mod schedule_tests;
pub mod session;
pub mod settings;
mod settings_edit;
pub mod statement;
pub mod stats;
pub mod today;
pub mod yardstick;

pub use folder::protect_existing_folders;
