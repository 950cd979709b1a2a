//! How linked lists, trees and graphs are read and written.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::scanner::Scanner;
use super::values::Notation;
use crate::{from_cycle_list, from_graph, from_random_list, CycleNode, GraphNode, RandomNode};
use crate::{to_cycle_list, to_graph, to_list, to_random_list, ListNode, TreeNode};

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

/// Reads a list. `null` is an empty one.
fn items<T: Notation>(from: &mut Scanner) -> Result<Vec<T>, String> {
    if from.take_null() {
        return Ok(Vec::new());
    }
    Vec::read(from)
}

/// Nodes that cannot be written are described, so that the output is a wrong answer.
fn write_or_describe(value: Result<impl Notation, &str>, out: &mut String) {
    match value {
        Ok(value) => value.write(out),
        Err(what) => out.push_str(what),
    }
}

impl Notation for Option<Rc<RefCell<GraphNode>>> {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        let start = *from;
        let neighbors: Vec<Vec<i32>> = items(from)?;
        let count = neighbors.len();
        if neighbors.iter().flatten().any(|&val| val < 1 || val as usize > count) {
            return Err(start.expected(&format!("a graph whose neighbours are from 1 to {count}")));
        }
        let first = to_graph(&neighbors);
        if from_graph(&first).map(|reached| reached.len()) != Ok(count) {
            return Err(start.expected("a graph in which node 1 reaches every node"));
        }
        Ok(first)
    }

    fn write(&self, out: &mut String) {
        write_or_describe(from_graph(self), out);
    }
}

impl Notation for Option<Rc<RefCell<RandomNode>>> {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        let start = *from;
        let items: Vec<(i32, Option<usize>)> = items(from)?;
        if items.iter().any(|&(_, random)| random >= Some(items.len())) {
            return Err(start.expected("a list in which each `random` is an index of the list"));
        }
        Ok(to_random_list(&items))
    }

    fn write(&self, out: &mut String) {
        write_or_describe(from_random_list(self), out);
    }
}

impl Notation for Option<Rc<RefCell<CycleNode>>> {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        let values: Vec<i32> = items(from)?;
        if !from.take_pos() {
            return Ok(to_cycle_list(&values, None));
        }
        let start = *from;
        let pos = i64::read(from)?;
        if !(-1..values.len() as i64).contains(&pos) {
            return Err(start.expected("an index of the list, or -1 for no cycle"));
        }
        Ok(to_cycle_list(&values, usize::try_from(pos).ok()))
    }

    fn write(&self, out: &mut String) {
        let (values, back) = from_cycle_list(self);
        values.write(out);
        if let Some(back) = back {
            out.push_str(&format!(", pos = {back}"));
        }
    }
}
