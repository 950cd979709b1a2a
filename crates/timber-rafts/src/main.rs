//! Prefix sums on a tree. A stretch leaves nothing over when the totals from the root to its two
//! bounds have one remainder. A depth-first search counts the remainders on its current path in a
//! map, and takes each out again on the way back.
//!
//! O(n) expected time, O(n) memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Option<Rc<RefCell<TreeNode>>>, raft: i32) -> u64 {
    // The empty prefix lets a stretch end at the root.
    stretches(&root, 0, raft, &mut HashMap::from([(0, 1)]))
}

/// The stretches that start in `tree`. The total up to its parent has the remainder `before`.
fn stretches(tree: &Tree, before: i32, raft: i32, on_path: &mut HashMap<i32, u64>) -> u64 {
    let Some(landing) = tree else { return 0 };
    let landing = landing.borrow();
    let remainder = (before + landing.val) % raft;
    let from_here = on_path.get(&remainder).copied().unwrap_or(0);

    on_path.insert(remainder, from_here + 1);
    let left = stretches(&landing.left, remainder, raft, on_path);
    let right = stretches(&landing.right, remainder, raft, on_path);
    on_path.insert(remainder, from_here);

    from_here + left + right
}

fn main() {
    timber_rafts::run(solve);
}
