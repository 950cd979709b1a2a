//! Helpers that know nothing of problems.

pub mod cache;
pub mod digest;
pub mod files;
pub mod git;
pub mod lock;
pub mod nesting;
pub mod parallel;
pub mod syntax;
pub mod text;
pub mod watch;
