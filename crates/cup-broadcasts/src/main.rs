//! Dynamic programming on a tree, take or skip. A match cares only whether each child is shown, so
//! each subtree returns its best profit both ways, and the parent chooses.
//!
//! O(n) time, O(h) stack for h levels.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// The greatest profit of a subtree, for each choice about its root.
#[derive(Default)]
struct Best {
    skipped: i64,
    shown: i64,
}

fn solve(root: Option<Rc<RefCell<TreeNode>>>, fee: i64) -> i64 {
    let cup = best(&root, fee);
    cup.skipped.max(cup.shown)
}

fn best(tree: &Tree, fee: i64) -> Best {
    let Some(node) = tree else { return Best::default() };
    let node = node.borrow();
    let mut here = Best { skipped: 0, shown: node.val.into() };
    for child in [&node.left, &node.right] {
        let below = best(child, fee);
        here.skipped += below.skipped.max(below.shown);
        here.shown += below.skipped.max(below.shown - fee);
    }
    here
}

fn main() {
    cup_broadcasts::run(solve);
}
