//! Copy the numbers to an array, and sort the places by their distance from a point a quarter of a
//! place to the right of the leader.
//!
//! O(n log n) time and O(n) memory, and no link is changed.

use kit::ListNode;

fn solve(line: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    let lanterns = kit::from_list(line);
    let leader = (lanterns.len() - 1) / 2;
    let mut places: Vec<usize> = (0..lanterns.len()).collect();
    places.sort_by_key(|place| (4 * place).abs_diff(4 * leader + 1));
    kit::to_list(&places.iter().map(|&place| lanterns[place]).collect::<Vec<_>>())
}

fn main() {
    lantern_walk::run(solve);
}
