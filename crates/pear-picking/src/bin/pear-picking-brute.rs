//! Climb from the root again for each tier, taking first the side on which its picking starts.
//!
//! O(n·h) time for h tiers, which is O(n²) on a chain; O(h) stack.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree) -> Vec<Vec<i32>> {
    let tiers = (0..).map(|depth| {
        let mut weights = Vec::new();
        pick(&root, depth, depth % 2 == 0, &mut weights);
        weights
    });
    tiers.take_while(|weights| !weights.is_empty()).collect()
}

/// Adds the pears that are `depth` tiers beyond the root of `tree`.
fn pick(tree: &Tree, depth: usize, left_first: bool, weights: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let TreeNode { val, left, right } = &*node.borrow();
    if depth == 0 {
        weights.push(*val);
        return;
    }
    for child in if left_first { [left, right] } else { [right, left] } {
        pick(child, depth - 1, left_first, weights);
    }
}

fn main() {
    pear_picking::run(solve);
}
