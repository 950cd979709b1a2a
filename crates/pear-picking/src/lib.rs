//! Pear Picking: the order in which a gardener picks a tree, to and fro.

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, or `None` for an empty tree. A node's `val` is its pear's weight.
/// It returns the weights of each level, in the order of picking.
pub fn run(solve: fn(Tree) -> Vec<Vec<i32>>) {
    kit::with_large_stack(|| {
        let tiers = solve(kit::read(parse));
        println!("{}", tiers.len());
        kit::print_lines(tiers.iter().map(kit::spaced));
    });
}

fn parse(input: &mut Input) -> Parsed<Tree> {
    kit::read_tree(input, 0..=100_000, 1..=1000)
}
