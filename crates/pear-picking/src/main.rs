//! Breadth-first search, or level-order traversal. The children of one tier, taken from left to
//! right, are the next tier from left to right. Keep the nodes in that order throughout, and turn
//! only the weights that go into the answer.
//!
//! O(n) time; beyond the answer, memory for the widest tier.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
    let mut picked = Vec::new();
    let Some(root) = root else { return picked };
    let mut tier = vec![root];

    while !tier.is_empty() {
        let mut weights = Vec::new();
        let mut next_tier = Vec::new();
        for node in tier {
            let node = node.borrow();
            weights.push(node.val);
            if let Some(left) = &node.left {
                next_tier.push(Rc::clone(left));
            }
            if let Some(right) = &node.right {
                next_tier.push(Rc::clone(right));
            }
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
