//! Coral Blight: how many nodes get sick on each night?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root. A node's `val` is 0 if it is healthy, 1 if sick and 2 if protected.
/// It returns how many nodes get sick on each night, up to the last on which any does.
pub fn run(solve: fn(Tree) -> Vec<usize>) {
    kit::with_large_stack(|| {
        let counts = solve(kit::read(parse));
        println!("{}", counts.len());
        kit::print_lines(counts);
    });
}

fn parse(input: &mut Input) -> Parsed<Tree> {
    kit::read_tree(input, 1..=70_000, 0..=2)
}
