//! At every piece, let a tape down each side again, and note the lowest point that it reaches.
//!
//! O(n·h) time for h levels, which is O(n²) on a chain.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree, slack: i32) -> usize {
    let Some(node) = root else { return 0 };
    let sides = [node.borrow().left.clone(), node.borrow().right.clone()];
    let is_lopsided = (lowest_point(&sides[0]) - lowest_point(&sides[1])).abs() > slack;
    usize::from(is_lopsided) + sides.into_iter().map(|side| solve(side, slack)).sum::<usize>()
}

fn lowest_point(tree: &Tree) -> i32 {
    let mut lowest = 0;
    let mut waiting = vec![(tree.clone(), 0)];
    while let Some((tree, tape)) = waiting.pop() {
        lowest = lowest.max(tape);
        if let Some(node) = tree {
            let node = node.borrow();
            waiting.push((node.left.clone(), tape + node.val));
            waiting.push((node.right.clone(), tape + node.val));
        }
    }
    lowest
}

fn main() {
    paper_mobile::run(solve);
}
