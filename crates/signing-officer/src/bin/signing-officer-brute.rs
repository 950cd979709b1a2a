//! Hand the order down from the captain while some child answers for all the named sailors aboard.
//! Count them again at each step.
//!
//! O(n·h) time for h levels, which is O(n²) on a chain.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree, named: &[i32]) -> Option<i32> {
    let named = named.iter().copied().collect();
    let aboard = count(&root, &named);
    let mut sailor = root.filter(|_| aboard > 0)?;
    loop {
        let children = [sailor.borrow().left.clone(), sailor.borrow().right.clone()];
        match children.into_iter().find(|child| count(child, &named) == aboard) {
            Some(child) => sailor = child?,
            None => return Some(sailor.borrow().val),
        }
    }
}

fn count(tree: &Tree, named: &HashSet<i32>) -> usize {
    let Some(sailor) = tree else { return 0 };
    let TreeNode { val, left, right } = &*sailor.borrow();
    usize::from(named.contains(val)) + count(left, named) + count(right, named)
}

fn main() {
    signing_officer::run(solve);
}
