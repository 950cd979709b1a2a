//! Dusk Descent: how many inns can a skier reach before dark?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, or `None` if there are no runs, and the seconds of daylight. A node's
/// `val` is the seconds that its run takes. It returns the number of inns within reach.
pub fn run(solve: fn(Tree, i32) -> usize) {
    kit::with_large_stack(|| {
        let (root, daylight) = kit::read(parse);
        println!("{}", solve(root, daylight));
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, i32)> {
    let root = kit::read_tree(input, 0..=2000, 1..=1000)?;
    Ok((root, input.number("the daylight", 0..=2_000_000)?))
}
