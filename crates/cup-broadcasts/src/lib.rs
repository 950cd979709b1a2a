//! Cup Broadcasts: which matches to show, if showing a match and its parent costs a fee?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the final, or `None` if there are no matches, and the fee. A node's `val` is what
/// showing its match earns. It returns the greatest profit.
pub fn run(solve: fn(Tree, i64) -> i64) {
    kit::with_large_stack(|| {
        let (root, fee) = kit::read(parse);
        println!("{}", solve(root, fee));
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, i64)> {
    let root = kit::read_tree(input, 0..=50_000, 0..=1_000_000_000)?;
    Ok((root, input.number("the fee", 0..=1_000_000_000)?))
}
