//! Each night, look at every polyp of the tree, and then blight those that were at risk.
//!
//! O(n) time a night, which is O(n²) on a chain.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree) -> Vec<usize> {
    let nights = std::iter::repeat_with(|| spread(&root, false));
    nights.take_while(|&caught| caught > 0).collect()
}

/// One night in `tree`. A polyp is judged before any of its children changes.
fn spread(tree: &Tree, parent_was_blighted: bool) -> usize {
    let Some(node) = tree else { return 0 };
    let is_blighted = |child: &Tree| child.as_ref().is_some_and(|child| child.borrow().val == 1);
    let mut node = node.borrow_mut();
    let was_blighted = node.val == 1;
    let at_risk = parent_was_blighted || is_blighted(&node.left) || is_blighted(&node.right);
    let catches = node.val == 0 && at_risk;
    if catches {
        node.val = 1;
    }
    usize::from(catches) + spread(&node.left, was_blighted) + spread(&node.right, was_blighted)
}

fn main() {
    coral_blight::run(solve);
}
