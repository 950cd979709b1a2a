//! Attempts that are only a function, in each language.

mod cpp;
mod go;
mod java;
mod javascript;
#[cfg(unix)]
mod practice;
mod python;
mod rust;
