//! List the matches with parents first, and try every set of them.
//!
//! O(2ⁿ) time.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// What a match earns, and its parent's place in the list.
type Match = (i64, Option<usize>);

fn solve(root: Tree, fee: i64) -> i64 {
    let mut matches = Vec::new();
    let mut waiting = vec![(root, None)];
    while let Some((tree, parent)) = waiting.pop() {
        let Some(node) = tree else { continue };
        let (node, place) = (node.borrow(), Some(matches.len()));
        matches.push((node.val.into(), parent));
        waiting.extend([(node.left.clone(), place), (node.right.clone(), place)]);
    }
    choose(&matches, fee, &mut Vec::new())
}

/// The best profit of the matches that `shown` has not yet decided.
fn choose(matches: &[Match], fee: i64, shown: &mut Vec<bool>) -> i64 {
    let Some(&(earned, parent)) = matches.get(shown.len()) else { return 0 };
    let paid = if parent.is_some_and(|parent| shown[parent]) { fee } else { 0 };
    let mut best = 0;
    for (is_shown, profit) in [(false, 0), (true, earned - paid)] {
        shown.push(is_shown);
        best = best.max(profit + choose(matches, fee, shown));
        shown.pop();
    }
    best
}

fn main() {
    cup_broadcasts::run(solve);
}
