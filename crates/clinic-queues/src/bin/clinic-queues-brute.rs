//! Merge the lists into the result one after another, each time from the result's head.
//!
//! O(n·k) time; O(1) extra memory.

use kit::ListNode;

fn solve(queues: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
    let mut dummy = ListNode::new(0);
    for mut queue in queues {
        let mut prev = &mut dummy;
        while let Some(mut node) = queue {
            while prev.next.as_ref().is_some_and(|next| next.val < node.val) {
                prev = prev.next.as_mut().expect("there is a next node");
            }
            queue = std::mem::replace(&mut node.next, prev.next.take());
            prev = prev.next.insert(node);
        }
    }
    dummy.next
}

fn main() {
    clinic_queues::run(solve);
}
