//! Attempts that are only a function, in each language.

mod cpp;
mod go;
mod java;
mod javascript;
mod python;
