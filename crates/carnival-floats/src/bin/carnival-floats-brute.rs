//! Copy the numbers to an array, cut a range out of it, and build a new list.
//!
//! O(n) time, but O(n) memory too, and no link is changed.

use kit::ListNode;

type Parade = Option<Box<ListNode>>;

fn solve(parade: Parade, leaving: usize, rear: usize) -> Parade {
    let mut numbers = kit::from_list(parade);
    let end = numbers.len() - rear;
    numbers.drain(end - leaving..end);
    kit::to_list(&numbers)
}

fn main() {
    carnival_floats::run(solve);
}
