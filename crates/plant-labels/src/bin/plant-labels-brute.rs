//! Follow the definition: compare every node with each of its descendants.
//!
//! O(n·h) time for a tree of height h, which is O(n²) on a chain; O(h) stack.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree) -> bool {
    every_node(&root, &|node| {
        every_node(&node.left, &|other| other.val < node.val)
            && every_node(&node.right, &|other| other.val > node.val)
    })
}

fn every_node(tree: &Tree, holds: &impl Fn(&TreeNode) -> bool) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    holds(&node) && every_node(&node.left, holds) && every_node(&node.right, holds)
}

fn main() {
    plant_labels::run(solve);
}
