//! Glass Chandelier: how many nodes can stay, if a chandelier must be symmetric?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, or `None` for an empty chandelier. A node's `val` is its colour.
/// It returns the greatest number of nodes that can stay.
pub fn run(solve: fn(Tree) -> usize) {
    kit::with_large_stack(|| println!("{}", solve(kit::read(parse))));
}

fn parse(input: &mut Input) -> Parsed<Tree> {
    kit::read_tree(input, 0..=2000, 0..=99)
}
