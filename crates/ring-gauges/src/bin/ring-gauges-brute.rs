//! Put all the sizes in an ordered set, and build a new chain from it.
//!
//! O((n + m) log(n + m)) time and O(n + m) memory, and no link is changed.

use std::collections::BTreeSet;

use kit::ListNode;

type Chain = Option<Box<ListNode>>;

fn solve(first: Chain, second: Chain) -> Chain {
    let sizes: BTreeSet<i32> = [first, second].into_iter().flat_map(kit::from_list).collect();
    kit::to_list(&Vec::from_iter(sizes))
}

fn main() {
    ring_gauges::run(solve);
}
