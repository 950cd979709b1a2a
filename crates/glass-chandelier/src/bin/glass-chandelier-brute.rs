//! Describe each bead by the turns and colours on its way from the root. It stays if some bead has
//! the same description with every turn the other way.
//!
//! O(n·h) time and memory for h levels.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree) -> usize {
    let mut ways = HashSet::new();
    describe(&root, String::new(), &mut ways);
    let opposite = |sign| match sign {
        'L' => 'R',
        'R' => 'L',
        digit => digit,
    };
    ways.iter().filter(|way| ways.contains(&way.chars().map(opposite).collect::<String>())).count()
}

fn describe(tree: &Tree, before: String, ways: &mut HashSet<String>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    let way = format!("{before}{}", node.val);
    describe(&node.left, format!("{way}L"), ways);
    describe(&node.right, format!("{way}R"), ways);
    ways.insert(way);
}

fn main() {
    glass_chandelier::run(solve);
}
