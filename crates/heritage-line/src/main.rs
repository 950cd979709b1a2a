//! Dynamic programming on a tree, in post-order. From its station nearest the root, a line descends
//! on at most two sides. So each subtree reports its best descent, which the parent may extend, and
//! its best line of any kind.
//!
//! O(n) time; O(h) stack for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

/// The greatest profits within one subtree.
struct Best {
    /// Of a line that starts at the subtree's root and only goes down; 0 if it is best left out.
    descent: i64,
    /// Of any line, with at least one station.
    line: i64,
}

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> i64 {
    best_in(&root).line
}

fn best_in(tree: &Option<Rc<RefCell<TreeNode>>>) -> Best {
    let Some(station) = tree else { return Best { descent: 0, line: i64::MIN } };
    let station = station.borrow();
    let (left, right) = (best_in(&station.left), best_in(&station.right));
    let profit = i64::from(station.val);

    let through_here = left.descent + profit + right.descent;
    Best {
        // One side only: with both, and the track to the parent, the line would fork.
        descent: (profit + left.descent.max(right.descent)).max(0),
        line: through_here.max(left.line).max(right.line),
    }
}

fn main() {
    heritage_line::run(solve);
}
