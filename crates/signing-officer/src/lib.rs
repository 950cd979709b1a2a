//! Signing Officer: who is the lowest sailor to answer for everyone on a list?

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

const BADGES: std::ops::RangeInclusive<i32> = 0..=999_999;

/// `solve` gets the root, and the badge numbers that the form lists. A node's `val` is its badge.
/// It returns the badge of the sailor who signs, or `None` if no listed sailor is in the tree.
pub fn run(solve: fn(Tree, &[i32]) -> Option<i32>) {
    kit::with_large_stack(|| {
        let (root, named) = kit::read(parse);
        match solve(root, &named) {
            Some(badge) => println!("{badge}"),
            None => println!("none"),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, Vec<i32>)> {
    let root = kit::read_tree(input, 1..=60_000, BADGES)?;
    input.require(all_new(&root, &mut HashSet::new()), "a tree whose values all differ")?;
    let count = input.number("the number of badges", 1..=300_000)?;
    let (mut named, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..count {
        let badge = input.number("a badge", BADGES)?;
        input.require(seen.insert(badge), "a badge that is not yet on the order")?;
        named.push(badge);
    }
    Ok((root, named))
}

fn all_new(tree: &Tree, seen: &mut HashSet<i32>) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    seen.insert(node.val) && all_new(&node.left, seen) && all_new(&node.right, seen)
}
