//! The runner from outside: real processes, real compilers, scratch workspaces.

mod cases;
mod limits;
mod report;
mod support;
mod workspace;
