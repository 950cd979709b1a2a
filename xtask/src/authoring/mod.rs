//! Adding problems and cases, and proving that they are sound.

pub mod add;
pub mod bundle;
pub mod calls;
pub mod check;
pub mod import;
pub mod init;
pub mod new;
pub mod remove;
pub mod rename;
pub mod solver;
