//! Ignore the order of the houses, and search the whole tree for each job.
//!
//! O(n) time a job.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;
use street_valves::Job;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree, jobs: &[Job]) -> Vec<Option<i32>> {
    jobs.iter().map(|job| valve(&root, job)).collect()
}

/// The lowest house above all the job's houses in `tree`.
fn valve(tree: &Tree, job: &Job) -> Option<i32> {
    let house = tree.as_ref()?.borrow();
    let (left, right) = (valve(&house.left, job), valve(&house.right, job));
    if (job.low..=job.high).contains(&house.val) || (left.is_some() && right.is_some()) {
        return Some(house.val);
    }
    left.or(right)
}

fn main() {
    street_valves::run(solve);
}
