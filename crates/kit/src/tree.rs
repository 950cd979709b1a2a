//! A binary tree, of the type that Rust interviews use.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::{Input, Parsed};

#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}

/// Reads the number of nodes, and then `value left right` for each, and gives the root.
///
/// Nodes are numbered from 1, which is the root, and 0 stands for no child. A child's number is
/// greater than its parent's, so that there can be no cycle.
pub fn read_tree(
    input: &mut Input,
    nodes: RangeInclusive<usize>,
    values: RangeInclusive<i32>,
) -> Parsed<Option<Rc<RefCell<TreeNode>>>> {
    let count = input.number("the number of nodes", nodes)?;
    let mut has_parent = vec![false; count + 1];
    let mut rows = Vec::new();
    for node in 1..=count {
        let val = input.number("a node's value", values.clone())?;
        if node > 1 && !has_parent[node] {
            return Err(input.error(format!("node {node} to be a child of an earlier node")));
        }
        let mut children = [0; 2];
        for child in &mut children {
            *child = input.number("a child's number", 0..=count)?;
            let is_free = *child > node && !has_parent[*child];
            input.require(*child == 0 || is_free, "0, or a later node that has no parent yet")?;
            has_parent[*child] = true;
        }
        rows.push((val, children));
    }

    let mut subtrees = vec![None; count + 2];
    for (index, (val, children)) in rows.into_iter().enumerate().rev() {
        let [left, right] = children.map(|child| subtrees[child].take());
        subtrees[index + 1] = Some(Rc::new(RefCell::new(TreeNode { val, left, right })));
    }
    Ok(subtrees[1].take())
}
