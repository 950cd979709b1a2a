//! Breadth-first search, or level-order traversal. Keep each level's nodes from left to right, and
//! the last one is the node that is seen from the right.
//!
//! O(n) time; O(w) memory besides the result, where w is the size of the widest level.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let mut view = Vec::new();
    let mut level = Vec::from_iter(root);

    while let Some(last) = level.last() {
        view.push(last.borrow().val);
        let mut next = Vec::new();
        for node in &level {
            let node = node.borrow();
            next.extend(node.left.clone());
            next.extend(node.right.clone());
        }
        level = next;
    }
    view
}

fn main() {
    evening_sun::run(solve);
}
