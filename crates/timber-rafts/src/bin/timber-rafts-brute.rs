//! Try each landing as the stop, and add up the logs to every landing upstream of it.
//!
//! O(n·h) time for h levels, which is O(n²) on a chain.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree, raft: i32) -> u64 {
    let here = stopping_at(&root, 0, raft.into());
    let Some(landing) = root else { return 0 };
    let landing = landing.borrow();
    here + solve(landing.left.clone(), raft) + solve(landing.right.clone(), raft)
}

fn stopping_at(tree: &Tree, logs_below: i64, raft: i64) -> u64 {
    let Some(landing) = tree else { return 0 };
    let TreeNode { val, left, right } = &*landing.borrow();
    let logs = logs_below + i64::from(*val);
    u64::from(logs % raft == 0) + stopping_at(left, logs, raft) + stopping_at(right, logs, raft)
}

fn main() {
    timber_rafts::run(solve);
}
