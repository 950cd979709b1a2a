//! For each barge, gather the fees within its reach in any order, and sort them.
//!
//! O(n log n) time a barge.

use std::cell::RefCell;
use std::rc::Rc;

use delta_moorings::Barge;
use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree, barges: &[Barge]) -> Vec<Option<i32>> {
    let fee = |barge: &Barge| {
        let mut fees = Vec::new();
        gather(&root, barge.start, false, &mut fees);
        fees.sort_unstable();
        fees.get(barge.taken).copied()
    };
    barges.iter().map(fee).collect()
}

fn gather(tree: &Tree, start: i32, is_below_start: bool, fees: &mut Vec<i32>) {
    let Some(mooring) = tree else { return };
    let mooring = mooring.borrow();
    let in_reach = is_below_start || mooring.val == start;
    if in_reach {
        fees.push(mooring.val);
    }
    gather(&mooring.left, start, in_reach, fees);
    gather(&mooring.right, start, in_reach, fees);
}

fn main() {
    delta_moorings::run(solve);
}
