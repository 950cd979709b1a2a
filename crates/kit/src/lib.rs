//! The plumbing that solvers share. The algorithm that a problem teaches is
//! never in here: it is written out in the solver.

mod checker;
mod grid;
mod input;
mod list;
mod nodes;
mod notation;
mod output;
mod stack;
mod tree;
mod union_find;

pub use checker::check;
pub use grid::{Cell, Direction, Grid};
pub use input::{read, Input, InputError, Parsed};
pub use list::{from_list, to_list, ListNode};
pub use nodes::{
    checked_copy, from_cycle_list, from_graph, from_random_list, to_cycle_list, to_graph,
    to_random_list, CycleNode, GraphNode, Linked, RandomNode,
};
pub use notation::{parse_call, parse_calls, read_call, read_calls, written, Call, Notation};
pub use output::{print_lines, spaced};
pub use stack::with_large_stack;
pub use tree::{read_tree, TreeNode};
pub use union_find::UnionFind;
