//! The runner from outside: real processes, real compilers, scratch workspaces.

mod adding;
mod bench;
mod bundle;
mod cases;
mod catalogue;
mod check;
mod checkers;
mod ci;
mod hardening;
mod history;
mod import;
mod install;
mod languages;
mod limits;
mod listen;
mod manual;
mod mid_write;
mod practice;
mod report;
mod snapshots;
mod stress;
mod support;
mod terminal;
mod verdicts;
mod watch;
mod workspace;
