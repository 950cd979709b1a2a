//! Divide and conquer on two traversals. The diary's next chamber is the root of the subtree at
//! hand, and its place in the plan splits that subtree in two. Build the right side first, as the
//! caver did.
//!
//! O(n) expected time, O(n) memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::slice::Iter;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(diary: &[i32], plan: &[i32]) -> Option<Rc<RefCell<TreeNode>>> {
    let places = plan.iter().copied().zip(0..).collect();
    build(0..plan.len(), &mut diary.iter(), &places)
}

/// The subtree that fills `part` of the plan. Its chambers come next in `diary`.
fn build(part: Range<usize>, diary: &mut Iter<i32>, places: &HashMap<i32, usize>) -> Tree {
    if part.is_empty() {
        return None;
    }
    let val = *diary.next()?;
    let place = places[&val];
    let right = build(place + 1..part.end, diary, places);
    let left = build(part.start..place, diary, places);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

fn main() {
    cave_survey::run(solve);
}
