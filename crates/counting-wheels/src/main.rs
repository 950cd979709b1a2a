//! Column addition with a carry, along two linked lists. The ones come first, which is the order
//! in which carries travel. Go on while either list or the carry has anything left.
//!
//! O(n + m) time; O(1) memory beyond the answer.

use kit::ListNode;

fn solve(
    mut first: Option<Box<ListNode>>,
    mut second: Option<Box<ListNode>>,
    teeth: i32,
) -> Option<Box<ListNode>> {
    let mut dummy = ListNode::new(0);
    let mut tail = &mut dummy;
    let mut carry = 0;
    while first.is_some() || second.is_some() || carry > 0 {
        let total = take_digit(&mut first) + take_digit(&mut second) + carry;
        tail = tail.next.insert(Box::new(ListNode::new(total % teeth)));
        carry = total / teeth;
    }
    dummy.next
}

/// Steps past a counter's next wheel, and gives its digit. A counter that has run out gives 0.
fn take_digit(counter: &mut Option<Box<ListNode>>) -> i32 {
    let Some(wheel) = counter.take() else { return 0 };
    *counter = wheel.next;
    wheel.val
}

fn main() {
    counting_wheels::run(solve);
}
