//! Draw a second tree from the top down, and put the copy of each child on the other side.
//!
//! O(n) time; O(n) memory for the copy.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use kit::TreeNode;

type Node = Rc<RefCell<TreeNode>>;

fn solve(root: Option<Node>) -> Option<Node> {
    let mut queue = VecDeque::new();
    let mirror = start_copy(&root, &mut queue);
    while let Some((original, copy)) = queue.pop_front() {
        copy.borrow_mut().left = start_copy(&original.borrow().right, &mut queue);
        copy.borrow_mut().right = start_copy(&original.borrow().left, &mut queue);
    }
    mirror
}

/// A copy of one node. It waits in `queue`, beside its original, to get its children.
fn start_copy(tree: &Option<Node>, queue: &mut VecDeque<(Node, Node)>) -> Option<Node> {
    let original = tree.as_ref()?;
    let copy = Rc::new(RefCell::new(TreeNode::new(original.borrow().val)));
    queue.push_back((Rc::clone(original), Rc::clone(&copy)));
    Some(copy)
}

fn main() {
    shirt_print::run(solve);
}
