//! Trail Views: how many stops have nothing higher on the way from the start?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, or `None` for an empty tree. A node's `val` is its stop's altitude.
/// It returns the number of stops that have a view.
pub fn run(solve: fn(Tree) -> usize) {
    kit::with_large_stack(|| println!("{}", solve(kit::read(parse))));
}

fn parse(input: &mut Input) -> Parsed<Tree> {
    kit::read_tree(input, 0..=100_000, -10_000..=10_000)
}
