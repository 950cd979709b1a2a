//! Attempts that are only a function, in each language.

mod go;
mod java;
mod javascript;
