//! Shirt Print: the mirror image of a drawing of a tree.

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

const MOST_NODES: usize = 10_000;

/// `solve` gets the root, or `None` for an empty tree.
/// It returns the root of the tree's mirror image.
pub fn run(solve: fn(Tree) -> Tree) {
    kit::with_large_stack(|| kit::print_lines(written(solve(kit::read(parse)))));
}

/// The number of nodes, and then a line for each, by levels. It stops early in case of a cycle.
fn written(root: Tree) -> Vec<String> {
    let mut nodes = Vec::from_iter(root);
    let mut lines = Vec::new();
    while lines.len() < nodes.len().min(MOST_NODES + 1) {
        let node = Rc::clone(&nodes[lines.len()]);
        let node = node.borrow();
        let [left, right] = [&node.left, &node.right].map(|child| {
            let Some(child) = child else { return 0 };
            nodes.push(Rc::clone(child));
            nodes.len()
        });
        lines.push(format!("{} {left} {right}", node.val));
    }
    lines.insert(0, lines.len().to_string());
    lines
}

fn parse(input: &mut Input) -> Parsed<Tree> {
    kit::read_tree(input, 0..=MOST_NODES, -1000..=1000)
}
