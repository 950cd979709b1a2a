//! An inorder traversal with an explicit stack, which can pause between two values. The stack holds
//! the nodes that wait for their left subtree to end, so the smallest is on top.
//!
//! O(1) amortised time for each call; O(h) memory for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;
use roll_call::RollCall;

struct Inorder {
    stack: Vec<Rc<RefCell<TreeNode>>>,
}

impl Inorder {
    /// Pushes the root of `tree`, its left child, that one's left child, and so on.
    fn push_left(&mut self, mut tree: Option<Rc<RefCell<TreeNode>>>) {
        while let Some(node) = tree {
            tree = node.borrow().left.clone();
            self.stack.push(node);
        }
    }
}

impl RollCall for Inorder {
    fn new(root: Option<Rc<RefCell<TreeNode>>>) -> Self {
        let mut inorder = Inorder { stack: Vec::new() };
        inorder.push_left(root);
        inorder
    }

    fn next(&mut self) -> i32 {
        let node = self.stack.pop().expect("a number is left");
        let node = node.borrow();
        self.push_left(node.right.clone());
        node.val
    }

    fn has_next(&mut self) -> bool {
        !self.stack.is_empty()
    }
}

fn main() {
    roll_call::run::<Inorder>();
}
