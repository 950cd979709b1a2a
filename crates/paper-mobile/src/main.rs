//! Depth-first search in postorder. A subtree's drop is its root's length plus the longer drop of
//! its sides. The call that works this out has both sides in hand, so it judges the piece too.
//!
//! O(n) time, O(h) stack for h levels.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Option<Rc<RefCell<TreeNode>>>, slack: i32) -> usize {
    let mut lopsided = 0;
    measure(&root, slack, &mut lopsided);
    lopsided
}

/// Returns the drop of `tree`, and counts its lopsided (uneven) pieces.
fn measure(tree: &Tree, slack: i32, lopsided: &mut usize) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let left = measure(&node.left, slack, lopsided);
    let right = measure(&node.right, slack, lopsided);
    if (left - right).abs() > slack {
        *lopsided += 1;
    }
    node.val + left.max(right)
}

fn main() {
    paper_mobile::run(solve);
}
