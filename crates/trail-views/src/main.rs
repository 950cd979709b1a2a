//! Depth-first search in preorder, with a running maximum. Of the whole path to a node, only its
//! highest value matters, so pass that down as an argument.
//!
//! O(n) time; O(h) stack for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> usize {
    count(&root, i32::MIN)
}

/// The stops with a view in `tree`, when `highest` is the highest altitude on the way to it.
fn count(tree: &Option<Rc<RefCell<TreeNode>>>, highest: i32) -> usize {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let has_view = node.val >= highest;
    let highest = highest.max(node.val);
    usize::from(has_view) + count(&node.left, highest) + count(&node.right, highest)
}

fn main() {
    trail_views::run(solve);
}
