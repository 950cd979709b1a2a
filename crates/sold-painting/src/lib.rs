//! Sold Painting: a gallery's search tree, with one number less.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

const MOST_NODES: usize = 10_000;
const NUMBERS: RangeInclusive<i32> = -1_000_000..=1_000_000;

/// `solve` gets the root, or `None` for an empty tree, and the number of the sold painting.
/// It returns the root of any binary search tree that holds exactly the other numbers.
pub fn run(solve: fn(Tree, i32) -> Tree) {
    kit::with_large_stack(|| {
        let (root, sold) = kit::read(parse);
        kit::print_lines(written(solve(root, sold)));
    });
}

/// The number of nodes, and then a line for each, by levels. It stops early in case of a cycle.
fn written(root: Tree) -> Vec<String> {
    let mut nodes = Vec::from_iter(root);
    let mut lines = Vec::new();
    while lines.len() < nodes.len().min(MOST_NODES + 1) {
        let node = Rc::clone(&nodes[lines.len()]);
        let node = node.borrow();
        let [left, right] = [&node.left, &node.right].map(|child| {
            let Some(child) = child else { return 0 };
            nodes.push(Rc::clone(child));
            nodes.len()
        });
        lines.push(format!("{} {left} {right}", node.val));
    }
    lines.insert(0, lines.len().to_string());
    lines
}

/// The tree, and the number of the sold painting.
pub fn parse(input: &mut Input) -> Parsed<(Tree, i32)> {
    let root = kit::read_tree(input, 0..=MOST_NODES, NUMBERS)?;
    input.require(is_ordered(&root, i32::MIN, i32::MAX), "a binary search tree")?;
    Ok((root, input.number("the sold painting", NUMBERS)?))
}

/// Whether `tree` is a search tree strictly between the bounds.
fn is_ordered(tree: &Tree, low: i32, high: i32) -> bool {
    let Some(node) = tree else { return true };
    let TreeNode { val, left, right } = &*node.borrow();
    (low + 1..high).contains(val) && is_ordered(left, low, *val) && is_ordered(right, *val, high)
}
