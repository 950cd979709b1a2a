//! Pure functions on text.

pub mod encoding;
pub mod escape;
pub mod excerpt;
pub mod names;
