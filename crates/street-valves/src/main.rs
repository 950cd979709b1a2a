//! The lowest common ancestor in a binary search tree. A house outside the range has all the job's
//! houses on one side, so go that way. The first house inside the range is above all the others.
//!
//! O(h) time a job for h levels; O(1) memory beyond the answer.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;
use street_valves::Job;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Option<Rc<RefCell<TreeNode>>>, jobs: &[Job]) -> Vec<Option<i32>> {
    jobs.iter().map(|job| valve(root.clone(), job)).collect()
}

fn valve(mut tree: Tree, job: &Job) -> Option<i32> {
    while let Some(house) = tree {
        let house = house.borrow();
        if house.val > job.high {
            tree = house.left.clone();
        } else if house.val < job.low {
            tree = house.right.clone();
        } else {
            return Some(house.val);
        }
    }
    None
}

fn main() {
    street_valves::run(solve);
}
