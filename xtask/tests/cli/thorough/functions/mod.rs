//! Attempts that are only a function, in each language.

mod cpp;
#[cfg(unix)]
mod debugging;
mod go;
mod java;
mod javascript;
mod messages;
#[cfg(unix)]
mod practice;
mod python;
mod rust;
mod sharing;
