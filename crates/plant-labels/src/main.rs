//! Validate a binary search tree by depth-first search. All that the ancestors ask of a subtree is
//! that its labels lie between two bounds. Going left makes the node's label the upper bound, and
//! going right makes it the lower.
//!
//! O(n) time; O(h) stack for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
    fits(&root, None, None)
}

/// Whether `tree` is well labelled, and strictly between `low` and `high`. A missing bound is
/// `None`, since even `i32::MIN` and `i32::MAX` can be labels.
fn fits(tree: &Option<Rc<RefCell<TreeNode>>>, low: Option<i32>, high: Option<i32>) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let label = node.val;
    low.is_none_or(|low| low < label)
        && high.is_none_or(|high| label < high)
        && fits(&node.left, low, Some(label))
        && fits(&node.right, Some(label), high)
}

fn main() {
    plant_labels::run(solve);
}
