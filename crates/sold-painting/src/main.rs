//! Deletion from a binary search tree. A node with at most one child is replaced by that child. A
//! node with two takes the value of its inorder successor, the smallest on its right. That node
//! has no left child, so it is easy to delete.
//!
//! O(h) time and stack for a tree of height h.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

use kit::TreeNode;

fn solve(root: Option<Rc<RefCell<TreeNode>>>, sold: i32) -> Option<Rc<RefCell<TreeNode>>> {
    if let Some(node) = &root {
        let mut node = node.borrow_mut();
        match sold.cmp(&node.val) {
            Ordering::Less => node.left = solve(node.left.take(), sold),
            Ordering::Greater => node.right = solve(node.right.take(), sold),
            Ordering::Equal => match (&node.left, &node.right) {
                (None, child) | (child, None) => return child.clone(),
                (Some(_), Some(right)) => {
                    let successor = smallest(right);
                    node.val = successor;
                    node.right = solve(node.right.take(), successor);
                }
            },
        }
    }
    root
}

fn smallest(node: &Rc<RefCell<TreeNode>>) -> i32 {
    let node = node.borrow();
    node.left.as_ref().map_or(node.val, smallest)
}

fn main() {
    sold_painting::run(solve);
}
