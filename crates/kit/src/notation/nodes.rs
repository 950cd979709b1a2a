//! How linked lists and trees are read and written.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::scanner::Scanner;
use super::values::Notation;
use crate::{to_list, ListNode, TreeNode};

impl Notation for Option<Box<ListNode>> {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        if from.take_null() {
            return Ok(None);
        }
        Ok(to_list(&Vec::read(from)?))
    }

    fn write(&self, out: &mut String) {
        let mut values = Vec::new();
        let mut next = self;
        while let Some(node) = next {
            values.push(node.val);
            next = &node.next;
        }
        values.write(out);
    }
}

impl Notation for Option<Rc<RefCell<TreeNode>>> {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        if from.take_null() {
            return Ok(None);
        }
        let start = *from;
        let mut nodes: Vec<Rc<RefCell<TreeNode>>> = Vec::new();
        for (index, slot) in Vec::<Option<i32>>::read(from)?.into_iter().enumerate() {
            let Some(val) = slot else { continue };
            let node = Rc::new(RefCell::new(TreeNode::new(val)));
            // After the root, each node in turn has two slots.
            if index > 0 {
                let Some(parent) = nodes.get((index - 1) / 2) else {
                    let item = index + 1;
                    return Err(start.expected(&format!("a tree whose item {item} has a parent")));
                };
                if index % 2 == 1 {
                    parent.borrow_mut().left = Some(node.clone());
                } else {
                    parent.borrow_mut().right = Some(node.clone());
                }
            }
            nodes.push(node);
        }
        Ok(nodes.first().cloned())
    }

    fn write(&self, out: &mut String) {
        let mut slots = Vec::new();
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(slot) = queue.pop_front() {
            slots.push(slot.as_ref().map(|node| node.borrow().val));
            if let Some(node) = slot {
                queue.push_back(node.borrow().left.clone());
                queue.push_back(node.borrow().right.clone());
            }
        }
        while slots.last() == Some(&None) {
            slots.pop();
        }
        slots.write(out);
    }
}
