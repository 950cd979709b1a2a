//! The runner from outside: real processes, real compilers, scratch workspaces.

mod cases;
mod catalogue;
mod ci;
mod git_clean;
mod history;
mod import;
mod keyboard;
mod languages;
mod like;
mod limits;
mod listen;
mod manual;
mod nesting;
mod packages;
mod practice;
mod report;
mod snapshots;
mod support;
mod terminal;
mod thorough;
mod typing;
mod user_files;
mod watch;
mod workspace;
mod writeup;
