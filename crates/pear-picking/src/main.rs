//! The children of one tier, taken from left to right, are the next tier from left to right.
//! Keep the nodes in that order throughout, and turn only the weights that go into the answer.
//!
//! O(n) time; beyond the answer, memory for the widest tier.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
    let mut picked = Vec::new();
    let mut tier = Vec::from_iter(root);

    while !tier.is_empty() {
        let mut weights = Vec::new();
        let mut next_tier = Vec::new();
        for node in tier {
            let node = node.borrow();
            weights.push(node.val);
            next_tier.extend(node.left.clone());
            next_tier.extend(node.right.clone());
        }
        if picked.len() % 2 == 1 {
            weights.reverse();
        }
        picked.push(weights);
        tier = next_tier;
    }
    picked
}

fn main() {
    pear_picking::run(solve);
}
