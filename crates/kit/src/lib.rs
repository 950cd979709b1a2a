//! The plumbing that solvers share. The algorithm that a problem teaches is
//! never in here: it is written out in the solver.

mod checker;
mod grid;
mod input;
mod list;
mod notation;
mod output;
mod stack;
mod tree;
mod union_find;

pub use checker::check;
pub use grid::{Cell, Direction, Grid};
pub use input::{read, Input, InputError, Parsed};
pub use list::{from_list, to_list, ListNode};
pub use notation::{parse_call, parse_calls, read_call, read_calls, written, Call, Notation};
pub use output::{print_lines, spaced};
pub use stack::with_large_stack;
pub use tree::{read_tree, TreeNode};
pub use union_find::UnionFind;
