//! Heritage Line: the most profitable line to reopen on a branching railway.

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, which is never `None`. A node's `val` is its station's profit.
/// It returns the greatest total profit of a line.
pub fn run(solve: fn(Tree) -> i64) {
    kit::with_large_stack(|| println!("{}", solve(kit::read(parse))));
}

fn parse(input: &mut Input) -> Parsed<Tree> {
    kit::read_tree(input, 1..=100_000, -1_000_000_000..=1_000_000_000)
}
