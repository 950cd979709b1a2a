//! Forget which way is up: list each station's neighbours, and try every line from every station.
//!
//! O(n²) time, O(n) memory.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Station {
    profit: i64,
    neighbours: Vec<usize>,
}

fn solve(root: Tree) -> i64 {
    let mut stations = Vec::new();
    list(&root, None, &mut stations);

    let mut best = i64::MIN;
    for start in 0..stations.len() {
        let mut lines = vec![(start, None, stations[start].profit)];
        while let Some((end, came_from, total)) = lines.pop() {
            best = best.max(total);
            for &next in stations[end].neighbours.iter().filter(|&&next| Some(next) != came_from) {
                lines.push((next, Some(end), total + stations[next].profit));
            }
        }
    }
    best
}

fn list(tree: &Tree, parent: Option<usize>, stations: &mut Vec<Station>) {
    let Some(node) = tree else { return };
    let (node, index) = (node.borrow(), stations.len());
    stations.push(Station { profit: node.val.into(), neighbours: Vec::from_iter(parent) });
    if let Some(parent) = parent {
        stations[parent].neighbours.push(index);
    }
    list(&node.left, Some(index), stations);
    list(&node.right, Some(index), stations);
}

fn main() {
    heritage_line::run(solve);
}
