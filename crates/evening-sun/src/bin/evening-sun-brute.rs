//! For each depth, search again from the root, and try the right side first.
//!
//! O(n·h) time for h levels, which is O(n²) on a chain; O(h) stack.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree) -> Vec<i32> {
    (0..).map_while(|depth| rightmost(&root, depth)).collect()
}

/// The last value that is `depth` levels below the root of `tree`.
fn rightmost(tree: &Tree, depth: usize) -> Option<i32> {
    let node = tree.as_ref()?.borrow();
    if depth == 0 {
        return Some(node.val);
    }
    rightmost(&node.right, depth - 1).or_else(|| rightmost(&node.left, depth - 1))
}

fn main() {
    evening_sun::run(solve);
}
