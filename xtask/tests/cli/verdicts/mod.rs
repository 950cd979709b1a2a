//! The verdict is true of what is on disk, in any shell.

mod c;
mod crates;
mod cuts;
mod go;
mod java;
mod process;
mod scripts;
mod stores;
mod watching;
mod promise;
mod rust;
#[cfg(unix)]
mod rust_tools;
