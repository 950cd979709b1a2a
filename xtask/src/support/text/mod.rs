//! Pure functions on text.

pub mod code;
pub mod encoding;
pub mod escape;
pub mod excerpt;
pub mod names;
