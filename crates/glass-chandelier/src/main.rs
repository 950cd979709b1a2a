//! Recursion on two subtrees at once. Two nodes that face each other stay if they have one colour.
//! Then their outer children face each other, and so do their inner children.
//!
//! O(n) time, O(h) stack for h levels.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> usize {
    let Some(root) = root else { return 0 };
    let root = root.borrow();
    1 + kept(&root.left, &root.right)
}

/// The nodes that stay in two subtrees that face each other.
fn kept(one: &Tree, other: &Tree) -> usize {
    let (Some(one), Some(other)) = (one, other) else { return 0 };
    let (one, other) = (one.borrow(), other.borrow());
    if one.val != other.val {
        return 0;
    }
    2 + kept(&one.left, &other.right) + kept(&one.right, &other.left)
}

fn main() {
    glass_chandelier::run(solve);
}
