//! Delta Moorings: which fee does a boat pay, after it skips the lowest few that it can reach?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

const FEES: std::ops::RangeInclusive<i32> = 0..=99_999;

/// A boat at the mooring whose fee is `start`, which skips the `taken` lowest fees in reach.
#[derive(Clone, Copy)]
pub struct Barge {
    pub start: i32,
    pub taken: usize,
}

/// `solve` gets the root and the boats. A node's `val` is its mooring's fee. For each boat it
/// returns the fee to pay, or `None` if no mooring within its reach is left.
pub fn run(solve: fn(Tree, &[Barge]) -> Vec<Option<i32>>) {
    kit::with_large_stack(|| {
        let (root, barges) = kit::read(parse);
        kit::print_lines(solve(root, &barges).into_iter().map(|answer| match answer {
            Some(fee) => fee.to_string(),
            None => "none".to_string(),
        }));
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, Vec<Barge>)> {
    let root = kit::read_tree(input, 1..=80_000, FEES)?;
    let mut is_fee = vec![false; *FEES.end() as usize + 1];
    input.require(is_ordered(&root, i32::MIN, i32::MAX, &mut is_fee), "a binary search tree")?;
    let mut barges = Vec::new();
    for _ in 0..input.number("the number of barges", 1..=80_000)? {
        let start = input.number("a barge's start", FEES)?;
        input.require(is_fee[start as usize], "the fee of a mooring")?;
        barges.push(Barge { start, taken: input.number("the moorings taken", 0..=80_000)? });
    }
    Ok((root, barges))
}

/// Whether `tree` is a search tree strictly between the bounds. Marks the fees that it meets.
fn is_ordered(tree: &Tree, floor: i32, ceiling: i32, is_fee: &mut [bool]) -> bool {
    let Some(node) = tree else { return true };
    let TreeNode { val, left, right } = &*node.borrow();
    is_fee[*val as usize] = true;
    (floor + 1..ceiling).contains(val)
        && is_ordered(left, floor, *val, is_fee)
        && is_ordered(right, *val, ceiling, is_fee)
}
