//! Subtree matching, with sizes from a depth-first search. Only a subtree of the imprint's size can
//! fit, and subtrees of one size never overlap. So all the comparisons together take linear time.
//!
//! O(n + m) time for trees of n and m nodes; stack as deep as the trees.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(frond: Option<Rc<RefCell<TreeNode>>>, imprint: Option<Rc<RefCell<TreeNode>>>) -> usize {
    let mut fitting = 0;
    search(&frond, &imprint, size(&imprint), &mut fitting);
    fitting
}

fn size(tree: &Tree) -> usize {
    tree.as_ref().map_or(0, |node| 1 + size(&node.borrow().left) + size(&node.borrow().right))
}

/// Returns the size of `sprig`, and counts the subtrees in it that fit.
fn search(sprig: &Tree, imprint: &Tree, wanted: usize, fitting: &mut usize) -> usize {
    let Some(joint) = sprig else { return 0 };
    let left = search(&joint.borrow().left, imprint, wanted, fitting);
    let right = search(&joint.borrow().right, imprint, wanted, fitting);
    let joints = 1 + left + right;
    if joints == wanted && (fits(sprig, imprint, false) || fits(sprig, imprint, true)) {
        *fitting += 1;
    }
    joints
}

fn fits(sprig: &Tree, imprint: &Tree, turned: bool) -> bool {
    let (Some(joint), Some(mark)) = (sprig, imprint) else {
        return sprig.is_none() && imprint.is_none();
    };
    let (joint, mark) = (joint.borrow(), mark.borrow());
    let (left, right) =
        if turned { (&joint.right, &joint.left) } else { (&joint.left, &joint.right) };
    joint.val == mark.val && fits(left, &mark.left, turned) && fits(right, &mark.right, turned)
}

fn main() {
    fossil_frond::run(solve);
}
