//! Nodes that may point anywhere: graphs, lists with random pointers, and lists with a cycle.
//!
//! A driver sees all three as one thing: [`Row`]s of a value and pointers. Only this module knows
//! how people write each kind, which is the form that its [`Value`] has.

use super::{Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NodeKind {
    /// Its value lists the neighbours of nodes 1 to n, each list sorted.
    Graph,
    /// Its value lists `[val, index of random]` for each node.
    Random,
    /// Its value is a record of the list, and the index that the last node points to or -1.
    Cycle,
}

/// The fields of a node that point to other nodes.
#[derive(Clone, Copy)]
pub enum Links {
    /// One field, which holds a list of nodes.
    List(&'static str),
    /// Each field holds a node, or none.
    Single(&'static [&'static str]),
}

/// One node, with the rows that its links point to. Row 0 is the node that is passed or returned.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub val: i128,
    pub targets: Vec<Option<usize>>,
}

impl NodeKind {
    pub const ALL: [NodeKind; 3] = [NodeKind::Graph, NodeKind::Random, NodeKind::Cycle];

    /// The node's name on interview sites, and in every language but Rust.
    pub fn name(self) -> &'static str {
        if self == NodeKind::Cycle { "ListNode" } else { "Node" }
    }

    /// The node's name in `kit`.
    pub fn rust_name(self) -> &'static str {
        match self {
            NodeKind::Graph => "GraphNode",
            NodeKind::Random => "RandomNode",
            NodeKind::Cycle => "CycleNode",
        }
    }

    pub fn from_rust_name(name: &str) -> Option<NodeKind> {
        NodeKind::ALL.into_iter().find(|kind| kind.rust_name() == name)
    }

    pub fn links(self) -> Links {
        match self {
            NodeKind::Graph => Links::List("neighbors"),
            NodeKind::Random => Links::Single(&["next", "random"]),
            NodeKind::Cycle => Links::Single(&["next"]),
        }
    }

    /// The type as which the items of this kind's list are read and written.
    pub fn item_type(self) -> Type {
        let number = Box::new(Type::node_value());
        match self {
            NodeKind::Graph => Type::List(number),
            NodeKind::Random => Type::Array(Box::new(Type::Option(number)), 2),
            NodeKind::Cycle => *number,
        }
    }

    /// Returns the rows of a value, in the value's own order. An error says what was expected.
    pub fn rows(self, value: &Value) -> Result<Vec<Row>, String> {
        let (items, back) = items_and_pos(value);
        let count = items.len();
        let index = |number: i128| usize::try_from(number).ok().filter(|&index| index < count);
        let mut rows = Vec::new();
        for (at, item) in items.iter().enumerate() {
            let next = index(at as i128 + 1);
            rows.push(match (self, numbers(item).as_slice()) {
                (NodeKind::Graph, values) => {
                    let mut targets: Vec<_> = values.iter().map(|val| index((*val)? - 1)).collect();
                    if targets.contains(&None) {
                        return Err(format!("a graph whose neighbours are from 1 to {count}"));
                    }
                    targets.sort_unstable();
                    Row { val: at as i128 + 1, targets }
                }
                (NodeKind::Random, &[Some(val), random])
                    if random.is_none_or(|it| index(it).is_some()) =>
                {
                    Row { val, targets: vec![next, random.and_then(index)] }
                }
                (NodeKind::Cycle, &[Some(val)]) => Row { val, targets: vec![next.or(index(back))] },
                _ => return Err("`[val, random]` pairs, where `random` is an index or null".into()),
            });
        }
        if back != -1 && index(back).is_none() {
            return Err("a `pos` that is an index of the list, or -1 for no cycle".into());
        }
        if breadth_first(&rows).len() < count {
            return Err("a graph in which node 1 reaches every node".into());
        }
        Ok(rows)
    }

    /// The opposite of [`rows`](Self::rows). An error describes nodes that are not of this kind,
    /// and follows the word "returned".
    pub fn value(self, rows: &[Row]) -> Result<Value, String> {
        if self == NodeKind::Graph {
            return graph(rows);
        }
        let (mut chain, mut index_of) = (Vec::new(), vec![None; rows.len()]);
        let mut next = rows.first().map(|_| 0);
        while let Some(node) = next.filter(|&node| index_of[node].is_none()) {
            index_of[node] = Some(chain.len() as i128);
            chain.push(&rows[node]);
            next = rows[node].targets[0];
        }
        let index = |node: Option<usize>| node.and_then(|node| index_of[node]).map(Value::Integer);
        if self == NodeKind::Cycle {
            let values = Value::List(chain.iter().map(|row| Value::Integer(row.val)).collect());
            return Ok(Value::Record(vec![values, index(next).unwrap_or(Value::Integer(-1))]));
        }
        if next.is_some() {
            return Err("a list with a cycle".into());
        }
        let mut items = Vec::new();
        for (at, Row { val, targets }) in chain.into_iter().enumerate() {
            let random = index(targets[1]);
            if random.is_none() && targets[1].is_some() {
                return Err(format!("a list whose `random` at index {at} points outside the list"));
            }
            items.push(Value::List(vec![Value::Integer(*val), random.unwrap_or(Value::Null)]));
        }
        Ok(Value::List(items))
    }
}

impl Links {
    pub fn names(self) -> Vec<&'static str> {
        match self {
            Links::List(name) => vec![name],
            Links::Single(names) => names.to_vec(),
        }
    }
}

/// Splits a value into the items of its list, and the index at which its cycle starts or -1.
pub fn items_and_pos(value: &Value) -> (&[Value], i128) {
    match value {
        Value::List(items) => (items, -1),
        Value::Record(parts) => match &parts[..] {
            [Value::List(items), Value::Integer(pos)] => (items, *pos),
            _ => (&[], -1),
        },
        _ => (&[], -1),
    }
}

/// The numbers of an item, with `None` for a null.
fn numbers(item: &Value) -> Vec<Option<i128>> {
    match item {
        Value::List(parts) => parts.iter().flat_map(numbers).collect(),
        Value::Integer(number) => vec![Some(*number)],
        _ => vec![None],
    }
}

fn graph(rows: &[Row]) -> Result<Value, String> {
    let mut by_value: Vec<&Row> = rows.iter().collect();
    by_value.sort_by_key(|row| row.val);
    if let Some(pair) = by_value.windows(2).find(|pair| pair[0].val == pair[1].val) {
        return Err(format!("a graph in which two nodes have the value {}", pair[0].val));
    }
    if let Some(first) = rows.first().filter(|first| first.val != 1) {
        return Err(format!("the node with the value {}, and not the one with 1", first.val));
    }
    let mut lists = Vec::new();
    for (row, wanted) in by_value.into_iter().zip(1..) {
        if row.val != wanted {
            return Err(format!("a graph with a node of value {}, but none of {wanted}", row.val));
        }
        let values = row.targets.iter().map(|target| Some(rows[(*target)?].val));
        let mut values: Vec<i128> = values
            .collect::<Option<_>>()
            .ok_or_else(|| format!("a graph in which node {wanted} has `None` as a neighbour"))?;
        values.sort_unstable();
        lists.push(Value::List(values.into_iter().map(Value::Integer).collect()));
    }
    Ok(Value::List(lists))
}

/// Returns the rows that row 0 reaches, numbered as a driver numbers them.
pub fn breadth_first(rows: &[Row]) -> Vec<Row> {
    let mut order = Vec::from_iter(rows.first().map(|_| 0));
    let mut numbers: Vec<_> = (0..rows.len()).map(|node| (node == 0).then_some(0)).collect();
    let mut numbered = Vec::new();
    while let Some(&node) = order.get(numbered.len()) {
        let mut number = |target: usize| {
            *numbers[target].get_or_insert_with(|| {
                order.push(target);
                order.len() - 1
            })
        };
        let targets = rows[node].targets.iter().map(|target| target.map(&mut number)).collect();
        numbered.push(Row { val: rows[node].val, targets });
    }
    numbered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_that_are_not_of_their_kind_are_described() {
        let row = |val, targets: &[Option<usize>]| Row { val, targets: targets.to_vec() };
        for (kind, rows, what) in [
            (NodeKind::Graph, [row(1, &[Some(1)]), row(1, &[])], "two nodes have the value 1"),
            (NodeKind::Graph, [row(2, &[Some(1)]), row(1, &[])], "the node with the value 2"),
            (NodeKind::Graph, [row(1, &[Some(1)]), row(3, &[])], "none of 2"),
            (NodeKind::Graph, [row(1, &[Some(1)]), row(2, &[None])], "node 2 has `None`"),
            (NodeKind::Random, [row(5, &[Some(1), None]), row(5, &[Some(0), None])], "a cycle"),
            (NodeKind::Random, [row(5, &[None, Some(1)]), row(5, &[None, None])], "outside"),
        ] {
            assert!(kind.value(&rows).unwrap_err().contains(what), "{what}");
        }
    }
}
