//! Roll Call: the numbers of a search tree, one at a time, from the smallest up.

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// Calls out the numbers of a binary search tree, from the smallest to the greatest.
pub trait RollCall {
    /// Starts with no number called. `root` is `None` for an empty tree.
    fn new(root: Option<Rc<RefCell<TreeNode>>>) -> Self;

    /// Calls out the smallest number that has not been called yet. There always is one.
    fn next(&mut self) -> i32;

    /// Whether some number has not been called yet.
    fn has_next(&mut self) -> bool;
}

enum Request {
    Next,
    HasNext,
}

/// One roll call is made, and then gets a call of `next` or `has_next` for each request, in order.
pub fn run<T: RollCall>() {
    kit::with_large_stack(|| {
        let (root, requests) = kit::read(parse);
        let mut roll = T::new(root);
        let answers = requests.into_iter().map(|request| match request {
            Request::Next => roll.next().to_string(),
            Request::HasNext => if roll.has_next() { "yes" } else { "no" }.to_string(),
        });
        kit::print_lines(answers.collect::<Vec<_>>());
    });
}

fn parse(input: &mut Input) -> Parsed<(Tree, Vec<Request>)> {
    let root = kit::read_tree(input, 0..=100_000, -1_000_000..=1_000_000)?;
    input.require(is_ordered(&root, i32::MIN, i32::MAX), "a binary search tree")?;
    let mut uncalled = size(&root);
    let mut requests = Vec::new();
    for _ in 0..input.number("the number of calls", 1..=200_000)? {
        requests.push(match input.one_of("a call", &["next", "has_next"])? {
            "next" => {
                input.require(uncalled > 0, "`has_next`, since no number is left")?;
                uncalled -= 1;
                Request::Next
            }
            _ => Request::HasNext,
        });
    }
    Ok((root, requests))
}

/// Whether `tree` is a search tree strictly between the bounds.
fn is_ordered(tree: &Tree, low: i32, high: i32) -> bool {
    let Some(node) = tree else { return true };
    let TreeNode { val, left, right } = &*node.borrow();
    (low + 1..high).contains(val) && is_ordered(left, low, *val) && is_ordered(right, *val, high)
}

fn size(tree: &Tree) -> usize {
    tree.as_ref().map_or(0, |node| 1 + size(&node.borrow().left) + size(&node.borrow().right))
}
