//! From the bottom up, list the times from each run to all the inns below it.
//!
//! O(n·h) time for h levels.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree, daylight: i32) -> usize {
    times(&root).into_iter().filter(|&time| time <= daylight).count()
}

fn times(tree: &Tree) -> Vec<i32> {
    let Some(run) = tree else { return Vec::new() };
    let run = run.borrow();
    let mut below = [times(&run.left), times(&run.right)].concat();
    if below.is_empty() {
        below.push(0);
    }
    below.into_iter().map(|time| time + run.val).collect()
}

fn main() {
    dusk_descent::run(solve);
}
