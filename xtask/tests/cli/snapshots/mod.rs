//! What users read, word for word. Each test's transcript is a `.snap` file in `expected/`.
//!
//! After a change that is meant, set `INSTA_UPDATE=always` and read the result with `git diff`:
//!
//! ```text
//! INSTA_UPDATE=always cargo test -p xtask --test cli snapshots
//! ```

// The transcripts hold Unix paths and signals.
#![cfg(unix)]

mod commands;
mod help;
mod practice;
mod redact;
mod starters;
mod today;
pub mod transcript;
mod verdicts;
