//! List the other numbers in order, and build a new, balanced tree from them.
//!
//! O(n) time; O(n) memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree, sold: i32) -> Tree {
    let mut numbers = Vec::new();
    list(&root, &mut numbers);
    numbers.retain(|&number| number != sold);
    build(&numbers)
}

fn list(tree: &Tree, numbers: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    list(&node.left, numbers);
    numbers.push(node.val);
    list(&node.right, numbers);
}

fn build(sorted: &[i32]) -> Tree {
    let (smaller, rest) = sorted.split_at(sorted.len() / 2);
    let (&val, greater) = rest.split_first()?;
    Some(Rc::new(RefCell::new(TreeNode { val, left: build(smaller), right: build(greater) })))
}

fn main() {
    sold_painting::run(solve);
}
