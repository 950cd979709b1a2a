//! Sink the boreholes one by one. For each, go through the whole mine a level at a time, and note
//! the nearest position further east.
//!
//! O(n) time a borehole, but for sorting ties: O(n²) in all.

use std::cell::RefCell;
use std::rc::Rc;

use kit::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn solve(root: Tree) -> Vec<Vec<i32>> {
    let mut records = Vec::new();
    let (_, mut next) = sink(&root, i64::MIN);
    while let Some(borehole) = next {
        let (record, further_east) = sink(&root, borehole);
        records.push(record);
        next = further_east;
    }
    records
}

fn sink(root: &Tree, borehole: i64) -> (Vec<i32>, Option<i64>) {
    let (mut record, mut further_east) = (Vec::new(), None);
    let mut level = vec![(root.clone(), 0)];
    while !level.is_empty() {
        let above = record.len();
        for (tree, position) in std::mem::take(&mut level) {
            let Some(node) = tree else { continue };
            let node = node.borrow();
            if position == borehole {
                record.push(node.val);
            } else if position > borehole && further_east.is_none_or(|east| position < east) {
                further_east = Some(position);
            }
            level.push((node.left.clone(), position - i64::from(node.val)));
            level.push((node.right.clone(), position + i64::from(node.val)));
        }
        record[above..].sort_unstable();
    }
    (record, further_east)
}

fn main() {
    mine_section::run(solve);
}
