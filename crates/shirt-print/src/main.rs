//! Invert a binary tree by recursion (depth-first search). The mirror image of a tree has the same
//! root, and the mirror images of its two subtrees on the opposite sides.
//!
//! O(n) time; O(h) stack for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
    if let Some(node) = &root {
        let mut node = node.borrow_mut();
        let left = solve(node.left.take());
        let right = solve(node.right.take());
        node.left = right;
        node.right = left;
    }
    root
}

fn main() {
    shirt_print::run(solve);
}
