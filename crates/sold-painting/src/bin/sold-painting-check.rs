//! Accepts any binary search tree that holds exactly the numbers that were not sold.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn judge((root, sold): (Tree, i32), _answer: &str, output: &mut Input) -> Parsed<()> {
    let mut unsold = numbers(root);
    unsold.remove(&sold);
    let count = unsold.len();
    let found = output.number("the number of nodes", 0..=usize::MAX)?;
    output.require(found == count, &format!("the number of nodes to be {count}"))?;

    // The values that each node's ancestors allow. Entry 0 stands for a missing child.
    let mut allowed = vec![None; count + 2];
    allowed[1] = Some((i32::MIN, i32::MAX));
    for node in 1..=count {
        let val = output.number("a node's value", i32::MIN..=i32::MAX)?;
        let Some((low, high)) = allowed[node] else {
            return Err(output.error(format!("node {node} to be a child of an earlier node")));
        };
        output.require(unsold.remove(&val), "the number of an unsold painting, each only once")?;
        output.require(low < val, &format!("a value above {low} in the right subtree of {low}"))?;
        output
            .require(val < high, &format!("a value below {high} in the left subtree of {high}"))?;
        for bounds in [(low, val), (val, high)] {
            let child = output.number("a child's number", 0..=count)?;
            let is_free = child > node && allowed[child].is_none();
            output.require(child == 0 || is_free, "0, or a later node that has no parent yet")?;
            allowed[child] = Some(bounds);
        }
    }
    Ok(())
}

fn numbers(root: Tree) -> HashSet<i32> {
    let mut numbers = HashSet::new();
    let mut waiting = Vec::from_iter(root);
    while let Some(node) = waiting.pop() {
        let node = node.borrow();
        numbers.insert(node.val);
        waiting.extend(node.left.iter().chain(&node.right).cloned());
    }
    numbers
}

fn main() {
    kit::check(sold_painting::parse, judge);
}
