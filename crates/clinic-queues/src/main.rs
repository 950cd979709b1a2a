//! A k-way merge with a min-heap. The smallest node left is at the front of some list, so only the
//! k front nodes compete. Move the winner to the end of the result, and let its next node compete.
//!
//! O(k + n log k) time for n nodes; O(k) memory, as the nodes are only relinked.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use kit::ListNode;

fn solve(mut queues: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
    let mut heap = BinaryHeap::new();
    for (index, head) in queues.iter().enumerate() {
        if let Some(node) = head {
            heap.push(Reverse((node.val, index)));
        }
    }

    let mut dummy = ListNode::new(0);
    let mut tail = &mut dummy;
    while let Some(Reverse((_, index))) = heap.pop() {
        let mut node = queues[index].take().expect("a list in the heap has a node");
        queues[index] = node.next.take();
        if let Some(next) = &queues[index] {
            heap.push(Reverse((next.val, index)));
        }
        tail = tail.next.insert(node);
    }
    dummy.next
}

fn main() {
    clinic_queues::run(solve);
}
