//! The verdict is true of what is on disk, in any shell.

mod c;
mod crates;
mod cuts;
mod go;
mod java;
mod process;
mod promise;
mod rust;
#[cfg(unix)]
mod rust_tools;
mod scripts;
mod stores;
mod watching;
