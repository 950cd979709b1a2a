//! The lowest common ancestor, by depth-first search in postorder. A sailor who is named, or has
//! named sailors on both sides, signs for the subtree. Anyone else passes on one side's signer.
//!
//! O(n + k) expected time; O(k) memory, and O(h) stack for h levels.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Option<Rc<RefCell<TreeNode>>>, named: &[i32]) -> Option<i32> {
    signer(&root, &named.iter().copied().collect())
}

/// Who would sign for just the named sailors in `tree`, if it has any.
fn signer(tree: &Tree, named: &HashSet<i32>) -> Option<i32> {
    let sailor = tree.as_ref()?.borrow();
    if named.contains(&sailor.val) {
        return Some(sailor.val);
    }
    match (signer(&sailor.left, named), signer(&sailor.right, named)) {
        (Some(_), Some(_)) => Some(sailor.val),
        (left, right) => left.or(right),
    }
}

fn main() {
    signing_officer::run(solve);
}
