//! Note each stop's parent. Then walk back from every stop to the start, and look for a higher one.
//!
//! O(n·h) time, which is O(n²) on a chain; O(n) memory.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use kit::TreeNode;

struct Stop {
    altitude: i32,
    parent: Option<usize>,
}

fn solve(root: Option<Rc<RefCell<TreeNode>>>) -> usize {
    let mut stops = Vec::new();
    let mut waiting = vec![(root, None)];
    while let Some((tree, parent)) = waiting.pop() {
        let Some(node) = tree else { continue };
        let node = node.borrow();
        let index = Some(stops.len());
        waiting.extend([(node.left.clone(), index), (node.right.clone(), index)]);
        stops.push(Stop { altitude: node.val, parent });
    }

    let has_view = |stop: &&Stop| {
        let mut way_back = successors(stop.parent, |&index| stops[index].parent);
        way_back.all(|index| stops[index].altitude <= stop.altitude)
    };
    stops.iter().filter(has_view).count()
}

fn main() {
    trail_views::run(solve);
}
