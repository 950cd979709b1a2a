//! Fossil Frond: how many subtrees of a frond fit an imprint?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the roots of the frond and of the imprint; neither is empty. A node's `val` is its
/// number. It returns the number of nodes whose subtree fits, as it is or turned over.
pub fn run(solve: fn(Tree, Tree) -> usize) {
    kit::with_large_stack(|| {
        let (frond, imprint) = kit::read(parse);
        println!("{}", solve(frond, imprint));
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, Tree)> {
    let frond = kit::read_tree(input, 1..=60_000, 0..=99)?;
    Ok((frond, kit::read_tree(input, 1..=30_000, 0..=99)?))
}
