//! Timber Rafts: how many stretches of a river have logs for a whole number of rafts?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, or `None` if the tree is empty, and the logs in one raft. A node's
/// `val` is its number of logs. It returns the number of stretches that leave no log over.
pub fn run(solve: fn(Tree, i32) -> u64) {
    kit::with_large_stack(|| {
        let (root, raft) = kit::read(parse);
        println!("{}", solve(root, raft));
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, i32)> {
    let root = kit::read_tree(input, 0..=120_000, 0..=1_000_000_000)?;
    Ok((root, input.number("the logs in a raft", 1..=1_000_000_000)?))
}
