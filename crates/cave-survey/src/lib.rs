//! Cave Survey: rebuild a cave from two lists of its chambers.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

const NUMBERS: std::ops::RangeInclusive<i32> = 0..=999_999;

/// `solve` gets the diary (each room, then its right subtree, then its left) and the plan (from
/// left to right). It returns the cave's root, or `None` if it is empty. A node's `val` is its
/// room's number.
pub fn run(solve: fn(&[i32], &[i32]) -> Tree) {
    kit::with_large_stack(|| {
        let (diary, plan) = kit::read(parse);
        let lines = written(solve(&diary, &plan), diary.len());
        println!("{}", lines.len());
        kit::print_lines(lines);
    });
}

/// A line for each node, by levels. It stops at one more than `expected`, in case of a cycle.
fn written(root: Tree, expected: usize) -> Vec<String> {
    let mut nodes = Vec::from_iter(root);
    let mut lines = Vec::new();
    while lines.len() < nodes.len().min(expected + 1) {
        let node = Rc::clone(&nodes[lines.len()]);
        let node = node.borrow();
        let [left, right] = [&node.left, &node.right].map(|child| {
            let Some(child) = child else { return 0 };
            nodes.push(Rc::clone(child));
            nodes.len()
        });
        lines.push(format!("{} {left} {right}", node.val));
    }
    lines
}

fn parse(input: &mut Input) -> Parsed<(Vec<i32>, Vec<i32>)> {
    let count = input.number("the number of chambers", 0..=100_000)?;
    let diary = input.numbers(count, "a chamber of the diary", NUMBERS)?;
    let different: HashSet<_> = diary.iter().collect();
    input.require(different.len() == count, "a diary whose chambers all differ")?;
    let plan = input.numbers(count, "a chamber of the plan", NUMBERS)?;
    input.require(agree(&diary, &plan), "a plan of the same cave as the diary")?;
    Ok((diary, plan))
}

/// They agree if a stack that is fed the diary can give out the plan backwards.
fn agree(diary: &[i32], plan: &[i32]) -> bool {
    let mut backwards = plan.iter().rev().peekable();
    let mut stack = Vec::new();
    for chamber in diary {
        stack.push(chamber);
        while stack.last().is_some_and(|top| backwards.next_if_eq(top).is_some()) {
            stack.pop();
        }
    }
    stack.is_empty()
}
