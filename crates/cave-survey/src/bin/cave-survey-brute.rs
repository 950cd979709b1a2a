//! The cave is a search tree by place in the plan, and the diary has parents before children. So
//! insert the chambers one by one, each from the entrance.
//!
//! O(n·h) time for h levels, which is O(n²) on a chain.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(diary: &[i32], plan: &[i32]) -> Tree {
    let places: HashMap<i32, usize> = plan.iter().copied().zip(0..).collect();
    diary.iter().fold(None, |root, &chamber| insert(root, chamber, &places))
}

fn insert(tree: Tree, chamber: i32, places: &HashMap<i32, usize>) -> Tree {
    let Some(root) = tree else { return Some(Rc::new(RefCell::new(TreeNode::new(chamber)))) };
    {
        let mut node = root.borrow_mut();
        let is_left = places[&chamber] < places[&node.val];
        let side = if is_left { &mut node.left } else { &mut node.right };
        *side = insert(side.take(), chamber, places);
    }
    Some(root)
}

fn main() {
    cave_survey::run(solve);
}
