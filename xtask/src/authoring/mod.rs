//! Adding problems and cases, and proving that they are sound.

pub mod add;
pub mod bundle;
pub mod calls;
pub mod check;
pub mod import;
pub mod new;
pub mod solver;
