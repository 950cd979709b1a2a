//! A singly linked list, of the type that Rust interviews use.
//!
//! There is no `Drop`, so that `next` can be moved out of a node. A long list is therefore
//! dropped recursively, which the runner's stack has room for.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}

/// The head of a list of `values`.
pub fn to_list(values: &[i32]) -> Option<Box<ListNode>> {
    values.iter().rev().fold(None, |next, &val| Some(Box::new(ListNode { val, next })))
}

/// The values from `head` on. The nodes are freed one at a time.
pub fn from_list(mut head: Option<Box<ListNode>>) -> Vec<i32> {
    let mut values = Vec::new();
    while let Some(node) = head {
        values.push(node.val);
        head = node.next;
    }
    values
}
