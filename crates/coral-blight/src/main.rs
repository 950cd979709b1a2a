//! A tree searched as a graph. The disease moves up as well as down, so first give each node a list
//! of its neighbours. Each night is then one layer of a breadth-first search from all sick nodes.
//!
//! O(n) time and memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

const HEALTHY: i32 = 0;
const BLIGHTED: i32 = 1;

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<usize> {
    let (mut states, mut neighbours) = (Vec::new(), Vec::new());
    link(&root, None, &mut states, &mut neighbours);

    let mut front: Vec<usize> = (0..states.len()).filter(|&at| states[at] == BLIGHTED).collect();
    let mut counts = Vec::new();
    loop {
        let mut caught = Vec::new();
        for polyp in front {
            for &next in &neighbours[polyp] {
                if states[next] == HEALTHY {
                    states[next] = BLIGHTED;
                    caught.push(next);
                }
            }
        }
        if caught.is_empty() {
            return counts;
        }
        counts.push(caught.len());
        front = caught;
    }
}

/// Numbers the nodes of `tree`, and links each with its parent in both directions.
fn link(tree: &Tree, parent: Option<usize>, states: &mut Vec<i32>, links: &mut Vec<Vec<usize>>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    let polyp = states.len();
    states.push(node.val);
    links.push(Vec::new());
    if let Some(parent) = parent {
        links[polyp].push(parent);
        links[parent].push(polyp);
    }
    link(&node.left, Some(polyp), states, links);
    link(&node.right, Some(polyp), states, links);
}

fn main() {
    coral_blight::run(solve);
}
