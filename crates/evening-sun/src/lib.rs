//! Evening Sun: which nodes of a tree does the light from the right reach?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, or `None` for an empty tree.
/// It returns the values of the nodes that get light, from the root's level down.
pub fn run(solve: fn(Tree) -> Vec<i32>) {
    kit::with_large_stack(|| {
        let lit = solve(kit::read(parse));
        match lit.is_empty() {
            true => println!("empty"),
            false => println!("{}", kit::spaced(lit)),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<Tree> {
    kit::read_tree(input, 0..=100_000, -1000..=1000)
}
