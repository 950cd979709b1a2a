//! Merging two sorted linked lists by splicing. The smallest gauge left is at the front of one
//! chain or the other, so move it to the end of the joined chain. A size that both chains have
//! comes to the front of both at once, and one of the two is dropped.
//!
//! O(n + m) time; O(1) memory, as the gauges are only relinked.

use kit::ListNode;

fn solve(
    mut first: Option<Box<ListNode>>,
    mut second: Option<Box<ListNode>>,
) -> Option<Box<ListNode>> {
    let mut dummy = ListNode::new(0);
    let mut tail = &mut dummy;
    while let (Some(one), Some(other)) = (&first, &second) {
        let (one, other) = (one.val, other.val);
        if one == other {
            unhook(&mut second);
        }
        let smaller = if one <= other { &mut first } else { &mut second };
        tail = tail.next.insert(unhook(smaller));
    }
    tail.next = first.or(second);
    dummy.next
}

/// Takes the front gauge off a chain.
fn unhook(chain: &mut Option<Box<ListNode>>) -> Box<ListNode> {
    let mut gauge = chain.take().expect("the chain has a gauge");
    *chain = gauge.next.take();
    gauge
}

fn main() {
    ring_gauges::run(solve);
}
