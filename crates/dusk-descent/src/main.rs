//! Top-down depth-first search. All that matters about the runs above is the daylight that they
//! leave, so carry it down as an argument, and judge it at each leaf.
//!
//! O(n) time, O(h) stack for h levels.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

fn solve(root: Option<Rc<RefCell<TreeNode>>>, daylight: i32) -> usize {
    let Some(run) = root else { return 0 };
    let run = run.borrow();
    let remaining = daylight - run.val;
    if run.left.is_none() && run.right.is_none() {
        return usize::from(remaining >= 0);
    }
    solve(run.left.clone(), remaining) + solve(run.right.clone(), remaining)
}

fn main() {
    dusk_descent::run(solve);
}
