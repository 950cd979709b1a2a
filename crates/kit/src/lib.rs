//! The plumbing that solvers share. The algorithm that a problem teaches is
//! never in here: it is written out in the solver.

mod checker;
mod grid;
mod input;
mod output;
mod union_find;

pub use checker::check;
pub use grid::{Cell, Direction, Grid};
pub use input::{read, Input, InputError, Parsed};
pub use output::{print_lines, spaced};
pub use union_find::UnionFind;
