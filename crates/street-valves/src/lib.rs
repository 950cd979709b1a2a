//! Street Valves: which one valve stops the water in a range of houses, and the fewest others?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

const NUMBERS: std::ops::RangeInclusive<i32> = 0..=999_999;

/// The houses with numbers from `low` to `high`, both included.
#[derive(Clone, Copy)]
pub struct Job {
    pub low: i32,
    pub high: i32,
}

/// `solve` gets the root and the jobs. A node's `val` is its house's number. For each job it
/// returns the number of the house whose valve is closed, or `None` if the job has no houses.
pub fn run(solve: fn(Tree, &[Job]) -> Vec<Option<i32>>) {
    kit::with_large_stack(|| {
        let (root, jobs) = kit::read(parse);
        kit::print_lines(solve(root, &jobs).into_iter().map(|valve| match valve {
            Some(house) => house.to_string(),
            None => "none".to_string(),
        }));
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, Vec<Job>)> {
    let root = kit::read_tree(input, 1..=40_000, NUMBERS)?;
    let is_sound = fits(&root, i32::MIN, i32::MAX, 60);
    input.require(is_sound, "a binary search tree of at most 60 levels")?;
    let count = input.number("the number of jobs", 1..=40_000)?;
    let jobs = (0..count).map(|_| parse_job(input)).collect::<Parsed<_>>()?;
    Ok((root, jobs))
}

fn parse_job(input: &mut Input) -> Parsed<Job> {
    let low = input.number("a job's low end", NUMBERS)?;
    Ok(Job { low, high: input.number("a job's high end", low..=*NUMBERS.end())? })
}

/// Whether `tree` is a search tree strictly between the bounds, with at most so many levels.
fn fits(tree: &Tree, floor: i32, ceiling: i32, levels: u32) -> bool {
    let Some(node) = tree else { return true };
    let TreeNode { val, left, right } = &*node.borrow();
    levels > 0
        && (floor + 1..ceiling).contains(val)
        && fits(left, floor, *val, levels - 1)
        && fits(right, *val, ceiling, levels - 1)
}
