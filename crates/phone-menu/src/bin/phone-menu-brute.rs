//! Follow the definition. Join the texts of the two subtrees into a new string. To read, scan for
//! the end of the left subtree, and cut the items there.
//!
//! O(n·h) time for each call, which is O(n²) on a chain; O(n) memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;
use phone_menu::MenuCodec;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct ByParts;

impl MenuCodec for ByParts {
    fn new() -> Self {
        ByParts
    }

    fn serialize(&mut self, root: Tree) -> String {
        text_of(&root)
    }

    fn deserialize(&mut self, text: &str) -> Tree {
        tree_of(&text.split(',').collect::<Vec<_>>())
    }
}

fn text_of(tree: &Tree) -> String {
    let Some(node) = tree else { return "#".to_string() };
    let node = node.borrow();
    format!("{},{},{}", node.val, text_of(&node.left), text_of(&node.right))
}

fn tree_of(items: &[&str]) -> Tree {
    let val = items[0].parse().ok()?;
    // A subtree ends as soon as it has more markers than values.
    let (mut length, mut gaps) = (0, 1);
    while gaps > 0 {
        length += 1;
        gaps += if items[length].parse::<i32>().is_ok() { 1 } else { -1 };
    }
    let (left, right) = items[1..].split_at(length);
    Some(Rc::new(RefCell::new(TreeNode { val, left: tree_of(left), right: tree_of(right) })))
}

fn main() {
    phone_menu::run::<ByParts>();
}
