//! Paper Mobile: how many pieces of a mobile hang much lower on one side than on the other?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, or `None` for an empty mobile, and the slack. A node's `val` is its
/// length. It returns the number of pieces whose two drops differ by more than the slack.
pub fn run(solve: fn(Tree, i32) -> usize) {
    kit::with_large_stack(|| {
        let (root, slack) = kit::read(parse);
        println!("{}", solve(root, slack));
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, i32)> {
    let root = kit::read_tree(input, 0..=60_000, 1..=10_000)?;
    Ok((root, input.number("the slack", 0..=1_000_000_000)?))
}
