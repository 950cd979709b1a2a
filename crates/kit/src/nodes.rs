//! Nodes that may point anywhere: graphs, lists with random pointers, and lists with a cycle.
//!
//! Nodes in a cycle are never freed, which does no harm in a program that answers one input.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Link<N> = Option<Rc<RefCell<N>>>;

/// A node of a connected graph. The values are 1 to n, and node 1 stands for the graph.
#[derive(Default)]
pub struct GraphNode {
    pub val: i32,
    pub neighbors: Vec<Rc<RefCell<GraphNode>>>,
}

/// A node of a linked list, with a second pointer to any node of that list.
#[derive(Default)]
pub struct RandomNode {
    pub val: i32,
    pub next: Option<Rc<RefCell<RandomNode>>>,
    pub random: Option<Rc<RefCell<RandomNode>>>,
}

/// A node of a linked list whose last node may point back into the list.
#[derive(Default)]
pub struct CycleNode {
    pub val: i32,
    pub next: Option<Rc<RefCell<CycleNode>>>,
}

/// What the three kinds of nodes have in common.
pub trait Linked: Sized {
    /// The node's value, and its pointers in order.
    fn parts(&self) -> (i32, Vec<Link<Self>>);
}

macro_rules! node {
    ($type:ident, |$node:ident| $targets:expr) => {
        impl $type {
            pub fn new(val: i32) -> Self {
                $type { val, ..Self::default() }
            }
        }

        impl Linked for $type {
            fn parts(&self) -> (i32, Vec<Link<Self>>) {
                let $node = self;
                ($node.val, $targets)
            }
        }

        /// Shows only the value, since the pointers may lead in a circle.
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.debug_struct(stringify!($type)).field("val", &self.val).finish_non_exhaustive()
            }
        }
    };
}

node!(GraphNode, |node| node.neighbors.iter().cloned().map(Some).collect());
node!(RandomNode, |node| vec![node.next.clone(), node.random.clone()]);
node!(CycleNode, |node| vec![node.next.clone()]);

/// The nodes that can be reached from a first one, numbered breadth-first.
struct Table<N> {
    /// Holding the nodes keeps a new node from getting the address of one of them.
    nodes: Vec<Rc<RefCell<N>>>,
    numbers: HashMap<*const RefCell<N>, usize>,
    /// Each node's value, and the numbers of the nodes that it points to.
    rows: Vec<(i32, Vec<Option<usize>>)>,
}

impl<N: Linked> Table<N> {
    fn of(first: &Link<N>) -> Self {
        let mut nodes: Vec<_> = first.iter().cloned().collect();
        let mut numbers: HashMap<_, _> = first.iter().map(|node| (Rc::as_ptr(node), 0)).collect();
        let mut rows = Vec::new();
        while let Some(node) = nodes.get(rows.len()).cloned() {
            let (val, targets) = node.borrow().parts();
            let mut number = |target: Rc<RefCell<N>>| {
                *numbers.entry(Rc::as_ptr(&target)).or_insert_with(|| {
                    nodes.push(target);
                    nodes.len() - 1
                })
            };
            rows.push((val, targets.into_iter().map(|target| target.map(&mut number)).collect()));
        }
        Table { nodes, numbers, rows }
    }
}

fn shared<N>(node: N) -> Rc<RefCell<N>> {
    Rc::new(RefCell::new(node))
}

/// Node 1 of a graph. `neighbors[0]` has the values of node 1's neighbours, and so on.
pub fn to_graph(neighbors: &[Vec<i32>]) -> Link<GraphNode> {
    let nodes: Vec<_> = (1..).zip(neighbors).map(|(val, _)| shared(GraphNode::new(val))).collect();
    for (node, values) in nodes.iter().zip(neighbors) {
        let mut values = values.clone();
        values.sort_unstable();
        node.borrow_mut().neighbors =
            values.into_iter().map(|val| nodes[val as usize - 1].clone()).collect();
    }
    nodes.first().cloned()
}

/// The opposite of [`to_graph`], with each list sorted. An error says what the graph is instead.
pub fn from_graph(first: &Link<GraphNode>) -> Result<Vec<Vec<i32>>, &'static str> {
    let rows = Table::of(first).rows;
    let mut by_value: Vec<_> = rows.iter().collect();
    by_value.sort_by_key(|(val, _)| val);
    if !by_value.iter().zip(1..).all(|((val, _), wanted)| *val == wanted) {
        return Err("a graph whose values are not 1 to n, each once");
    }
    if rows.first().is_some_and(|(val, _)| *val != 1) {
        return Err("another node than the one with the value 1");
    }
    let values = |targets: &[Option<usize>]| {
        let mut values: Vec<i32> = targets.iter().flatten().map(|&node| rows[node].0).collect();
        values.sort_unstable();
        values
    };
    Ok(by_value.into_iter().map(|(_, targets)| values(targets)).collect())
}

/// The head of a list. Each item is a value, and the index of the node that `random` points to.
pub fn to_random_list(items: &[(i32, Option<usize>)]) -> Link<RandomNode> {
    let nodes: Vec<_> = items.iter().map(|&(val, _)| shared(RandomNode::new(val))).collect();
    for (index, node) in nodes.iter().enumerate() {
        node.borrow_mut().next = nodes.get(index + 1).cloned();
        node.borrow_mut().random = items[index].1.map(|target| nodes[target].clone());
    }
    nodes.first().cloned()
}

/// The opposite of [`to_random_list`]. An error says what the list is instead.
pub fn from_random_list(
    head: &Link<RandomNode>,
) -> Result<Vec<(i32, Option<usize>)>, &'static str> {
    let rows = Table::of(head).rows;
    let (mut chain, mut index_of) = (Vec::new(), vec![None; rows.len()]);
    let mut next = head.as_ref().map(|_| 0);
    while let Some(node) = next {
        if index_of[node].replace(chain.len()).is_some() {
            return Err("a list with a cycle");
        }
        chain.push(&rows[node]);
        next = rows[node].1[0];
    }
    if chain.len() < rows.len() {
        return Err("a list in which a `random` points outside the list");
    }
    let item = |(val, targets): &(i32, Vec<Option<usize>>)| {
        (*val, targets[1].and_then(|node| index_of[node]))
    };
    Ok(chain.into_iter().map(item).collect())
}

/// The head of a list of `values`, whose last node points to the node at the index `back`.
pub fn to_cycle_list(values: &[i32], back: Option<usize>) -> Link<CycleNode> {
    let nodes: Vec<_> = values.iter().map(|&val| shared(CycleNode::new(val))).collect();
    for (index, node) in nodes.iter().enumerate() {
        node.borrow_mut().next = nodes.get(index + 1).or(back.map(|back| &nodes[back])).cloned();
    }
    nodes.first().cloned()
}

/// The opposite of [`to_cycle_list`].
pub fn from_cycle_list(head: &Link<CycleNode>) -> (Vec<i32>, Option<usize>) {
    let rows = Table::of(head).rows;
    (rows.iter().map(|(val, _)| *val).collect(), rows.last().and_then(|(_, next)| next[0]))
}

/// Calls `copy`, which has to make new nodes and leave `original` as it was. An error says what
/// the result is instead.
pub fn checked_copy<N: Linked>(
    original: &Link<N>,
    copy: impl FnOnce() -> Link<N>,
) -> Result<Link<N>, &'static str> {
    let before = Table::of(original);
    let result = copy();
    if Table::of(&result).numbers.keys().any(|node| before.numbers.contains_key(node)) {
        return Err("a copy that shares a node with its input");
    }
    let after = Table::of(original);
    let has_its_nodes =
        after.nodes.iter().zip(&before.nodes).all(|(one, other)| Rc::ptr_eq(one, other));
    if after.rows != before.rows || !has_its_nodes {
        return Err("a copy that left its input changed");
    }
    Ok(result)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_comes_back_as_it_was_built() {
        let graph = vec![vec![3], vec![3], vec![1, 2]];
        assert_eq!(from_graph(&to_graph(&graph)), Ok(graph));
        let items = vec![(7, Some(2)), (7, None), (1, Some(2))];
        assert_eq!(from_random_list(&to_random_list(&items)), Ok(items));
        for back in [None, Some(0), Some(2)] {
            assert_eq!(from_cycle_list(&to_cycle_list(&[4, 4, 5], back)), (vec![4, 4, 5], back));
        }
    }

    #[test]
    fn a_copy_has_only_new_nodes_and_leaves_the_original() {
        let items = [(1, Some(1)), (2, None)];
        let head = to_random_list(&items);
        let first = head.clone().unwrap();
        assert!(checked_copy(&head, || to_random_list(&items)).is_ok());
        let shallow = || Some(shared(RandomNode { val: 1, next: None, random: head.clone() }));
        assert!(checked_copy(&head, shallow).unwrap_err().contains("shares"));
        let replacing = || {
            let second = Some(shared(RandomNode::new(2)));
            *first.borrow_mut() = RandomNode { val: 1, next: second.clone(), random: second };
            to_random_list(&items)
        };
        assert!(checked_copy(&head, replacing).unwrap_err().contains("changed"));
        let destructive = || first.borrow_mut().random.take().and(to_random_list(&items));
        assert!(checked_copy(&head, destructive).unwrap_err().contains("changed"));
    }
}
