//! Mine Section: what does each hole through a mine find, from the top down?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root, or `None` for an empty mine. A node's `val` is the room's value. It
/// returns each hole's record, from west to east: its values, ordered by level and then by value.
pub fn run(solve: fn(Tree) -> Vec<Vec<i32>>) {
    kit::with_large_stack(|| {
        let records = solve(kit::read(parse));
        println!("{}", records.len());
        kit::print_lines(records.iter().map(kit::spaced));
    });
}

fn parse(input: &mut Input) -> Parsed<Tree> {
    kit::read_tree(input, 0..=100_000, 1..=1_000_000_000)
}
