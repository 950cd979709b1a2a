//! Write every sprig out in full, both ways round, and compare it with the written imprint.
//!
//! O(n·h) time for h levels, which is O(n²) on a chain.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(frond: Tree, imprint: Tree) -> usize {
    let wanted = written(&imprint, false);
    let mut fitting = 0;
    let mut waiting = vec![frond];
    while let Some(sprig) = waiting.pop() {
        let Some(joint) = &sprig else { continue };
        fitting += usize::from(written(&sprig, false) == wanted || written(&sprig, true) == wanted);
        waiting.extend([joint.borrow().left.clone(), joint.borrow().right.clone()]);
    }
    fitting
}

/// The values in preorder, with `None` for each missing child.
fn written(tree: &Tree, turned: bool) -> Vec<Option<i32>> {
    let mut values = Vec::new();
    let mut waiting = vec![tree.clone()];
    while let Some(tree) = waiting.pop() {
        values.push(tree.as_ref().map(|node| node.borrow().val));
        if let Some(node) = tree {
            let (left, right) = (node.borrow().left.clone(), node.borrow().right.clone());
            waiting.extend(if turned { [left, right] } else { [right, left] });
        }
    }
    values
}

fn main() {
    fossil_frond::run(solve);
}
