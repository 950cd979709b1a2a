//! Preorder traversal with a marker for each missing child. The markers show where every subtree
//! ends. So the reader is the same recursion as the writer: each call takes exactly its own items
//! from one shared iterator, and leaves the rest for the next.
//!
//! O(n) time and memory for each call.

use std::cell::RefCell;
use std::rc::Rc;
use std::str::Split;

use kit::TreeNode;
use phone_menu::MenuCodec;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Preorder;

impl MenuCodec for Preorder {
    fn new() -> Self {
        Preorder
    }

    fn serialize(&mut self, root: Tree) -> String {
        let mut items = Vec::new();
        write(&root, &mut items);
        items.join(",")
    }

    fn deserialize(&mut self, text: &str) -> Tree {
        read(&mut text.split(','))
    }
}

fn write(tree: &Tree, items: &mut Vec<String>) {
    let Some(node) = tree else {
        items.push("#".to_string());
        return;
    };
    let node = node.borrow();
    items.push(node.val.to_string());
    write(&node.left, items);
    write(&node.right, items);
}

fn read(items: &mut Split<char>) -> Tree {
    let item = items.next().expect("the text is a whole tree");
    if item == "#" {
        return None;
    }
    let val: i32 = item.parse().expect("any other item is a number");
    let left = read(items);
    let right = read(items);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

fn main() {
    phone_menu::run::<Preorder>();
}
