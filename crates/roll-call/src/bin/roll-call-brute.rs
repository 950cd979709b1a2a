//! Remember the last number, and search from the root for the smallest greater one.
//!
//! O(h) time for each call, which is O(n) on a chain; O(1) memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;
use roll_call::RollCall;

struct Search {
    root: Option<Rc<RefCell<TreeNode>>>,
    last: i32,
}

impl Search {
    fn successor(&self) -> Option<i32> {
        let mut best = None;
        let mut tree = self.root.clone();
        while let Some(node) = tree {
            let node = node.borrow();
            if node.val > self.last {
                best = Some(node.val);
                tree = node.left.clone();
            } else {
                tree = node.right.clone();
            }
        }
        best
    }
}

impl RollCall for Search {
    fn new(root: Option<Rc<RefCell<TreeNode>>>) -> Self {
        Search { root, last: i32::MIN }
    }

    fn next(&mut self) -> i32 {
        self.last = self.successor().expect("a number is left");
        self.last
    }

    fn has_next(&mut self) -> bool {
        self.successor().is_some()
    }
}

fn main() {
    roll_call::run::<Search>();
}
