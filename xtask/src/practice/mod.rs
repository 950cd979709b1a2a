//! Interview practice. A [`session::Session`] does everything that a user can ask for.
//!
//! Clocks, statuses and review dates are never stored: each command computes them from the history.
//! The practice folder also holds the settings, the attempts and the last failure.

pub mod attempt;
pub mod baseline;
mod cargo_files;
mod folder;
pub mod generated_file;
mod git_guard;
pub mod history;
mod history_file;
pub mod judging;
mod ladder;
pub mod last_failure;
pub mod lessons;
pub mod lookup;
pub mod mock;
pub mod own_tests;
pub mod pace;
pub mod pasted_list;
pub mod pick;
pub mod plan;
pub mod readiness;
pub mod record;
pub mod rename;
#[cfg(test)]
mod schedule_tests;
pub mod session;
pub mod settings;
pub mod statement;
pub mod stats;
pub mod today;

pub use folder::protect_existing_folders;
