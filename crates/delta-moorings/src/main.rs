//! An inorder traversal lists a search tree's values in sorted order, and each subtree fills one
//! range of that list. So the k-th cheapest of a subtree lies k places into its range.
//!
//! O(n + q) expected time, O(n) memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use delta_moorings::Barge;
use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Option<Rc<RefCell<TreeNode>>>, barges: &[Barge]) -> Vec<Option<i32>> {
    let (mut fees, mut ranges) = (Vec::new(), HashMap::new());
    flatten(&root, &mut fees, &mut ranges);
    let fee = |barge: &Barge| {
        let in_reach = &fees[ranges[&barge.start].clone()];
        in_reach.get(barge.taken).copied()
    };
    barges.iter().map(fee).collect()
}

/// Adds the fees of `tree` in order, and notes the range that each subtree fills.
fn flatten(tree: &Tree, fees: &mut Vec<i32>, ranges: &mut HashMap<i32, Range<usize>>) {
    let Some(mooring) = tree else { return };
    let mooring = mooring.borrow();
    let first = fees.len();
    flatten(&mooring.left, fees, ranges);
    fees.push(mooring.val);
    flatten(&mooring.right, fees, ranges);
    ranges.insert(mooring.val, first..fees.len());
}

fn main() {
    delta_moorings::run(solve);
}
