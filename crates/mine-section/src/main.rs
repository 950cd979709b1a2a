//! Vertical order traversal. A depth-first search gives each room its position and level. Sorted
//! by position, level and value, the rooms of each hole are together and in order.
//!
//! O(n log n) time, O(n) memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// Rooms compare by these fields, in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Chamber {
    position: i64,
    level: usize,
    spread: i32,
}

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
    let mut chambers = Vec::new();
    locate(&root, 0, 0, &mut chambers);
    chambers.sort_unstable();
    let boreholes = chambers.chunk_by(|one, next| one.position == next.position);
    boreholes.map(|borehole| borehole.iter().map(|chamber| chamber.spread).collect()).collect()
}

fn locate(tree: &Tree, position: i64, level: usize, chambers: &mut Vec<Chamber>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    chambers.push(Chamber { position, level, spread: node.val });
    locate(&node.left, position - i64::from(node.val), level + 1, chambers);
    locate(&node.right, position + i64::from(node.val), level + 1, chambers);
}

fn main() {
    mine_section::run(solve);
}
