//! Draws small trees, grids and linked nodes.

use unicode_width::UnicodeWidthStr;

use crate::calls::nodes::Row;
use crate::calls::notation::{Notation, write_value};
use crate::calls::{NodeKind, Type, Value};
use crate::support::text::escape::visible;

/// With a label and an indent, a drawing of this many columns fits a terminal of 80.
const MAX_WIDTH: usize = 62;
const MAX_HEIGHT: usize = 15;

/// Returns the indented lines of a drawing, or none if the value is too large or needs no picture.
pub fn of(ty: &Type, value: &Value) -> Vec<String> {
    let lines = match (ty, value) {
        _ if !value.is_complete() => Vec::new(),
        (Type::Option(inner), _) => return of(inner, value),
        (Type::Tree, Value::List(slots)) if slots.len() > 1 => tree(slots),
        (Type::Grid(cell), Value::List(rows)) if rows.len() > 1 => grid(cell, rows),
        (Type::Nodes(kind), _) => match (kind, kind.rows(value).unwrap_or_default()) {
            (_, rows) if rows.is_empty() => Vec::new(),
            (NodeKind::Graph, rows) => graph(&rows),
            (_, rows) => chain(&rows, &kind.links().names()),
        },
        (Type::Record(record), Value::Record(values)) => {
            let mut lines = Vec::new();
            for (field, value) in record.fields.iter().zip(values) {
                let drawn = of(&field.ty, value);
                if !drawn.is_empty() {
                    lines.push(format!("  {}:", field.name));
                    lines.extend(drawn.into_iter().map(|line| format!("  {line}")));
                }
            }
            return lines;
        }
        _ => Vec::new(),
    };
    if lines.len() > MAX_HEIGHT || lines.iter().any(|line| line.width() > MAX_WIDTH) {
        return Vec::new();
    }
    lines.into_iter().map(|line| format!("  {}", line.trim_end())).collect()
}

/// Returns what the drawing of a value leaves out: a record's other fields, or a grid's legend.
pub fn rest_of(notation: &Notation, ty: &Type, value: &Value) -> String {
    let spelling = notation.spelling;
    match (ty, value) {
        (Type::Option(inner), _) => rest_of(notation, inner, value),
        (Type::Grid(cell), _) if **cell == Type::Bool => format!("(# is {})", spelling.booleans[1]),
        (Type::Grid(cell), _) if matches!(**cell, Type::Option(_)) => {
            format!("(. is {})", spelling.null)
        }
        (Type::Record(record), Value::Record(values)) => {
            let mut fields = Vec::new();
            for (field, value) in record.fields.iter().zip(values) {
                let is_drawn = !of(&field.ty, value).is_empty();
                let text = if is_drawn { "…".into() } else { notation.value(&field.ty, value) };
                fields.push(format!("{} = {text}", (spelling.field)(&field.name)));
            }
            format!("{}({})", record.name, fields.join(", "))
        }
        _ => String::new(),
    }
}

fn grid(cell: &Type, rows: &[Value]) -> Vec<String> {
    let text = |value: &Value| match value {
        Value::Null | Value::Bool(false) => ".".to_string(),
        Value::Bool(true) => "#".to_string(),
        _ => visible(write_value(cell, value).trim_matches('"')),
    };
    let mut table: Vec<Vec<String>> = Vec::new();
    for row in rows {
        if let Value::List(values) = row {
            table.push(values.iter().map(text).collect());
        }
    }
    let widest = table.iter().flatten().map(|text| text.width()).max().unwrap_or(0);
    let padded = |text: &String| " ".repeat(widest - text.width()) + text;
    table.iter().map(|row| row.iter().map(padded).collect::<Vec<_>>().join(" ")).collect()
}

/// Draws a line for each node, with its neighbours.
fn graph(rows: &[Row]) -> Vec<String> {
    let line = |row: &Row| {
        let values: Vec<_> =
            row.targets.iter().flatten().map(|&it| rows[it].val.to_string()).collect();
        let neighbours = if values.is_empty() { "nothing".into() } else { values.join(", ") };
        format!("{} → {neighbours}", row.val)
    };
    rows.iter().map(line).collect()
}

/// Draws a list in a row. Each other link is an arrow on a line of its own, beneath the list, with
/// the name of its field.
fn chain(rows: &[Row], fields: &[&str]) -> Vec<String> {
    let (mut list, mut columns) = (String::new(), Vec::new());
    for row in rows {
        list += if list.is_empty() { "" } else { " → " };
        columns.push(list.width());
        list += &row.val.to_string();
    }
    let width = list.width();
    let mut lines = vec![list];
    for (node, row) in rows.iter().enumerate() {
        for (link, target) in row.targets.iter().enumerate() {
            let Some(target) = target.filter(|&it| link > 0 || it != node + 1) else { continue };
            let (from, to) = (columns[node], columns[target]);
            let mut line = vec![' '; from.max(to) + 1];
            line[from.min(to)..].fill('─');
            line[from] = if from < to { '└' } else { '┘' };
            line[to] = if from == to { '↺' } else { '↑' };
            lines.push(format!("{:width$}  {}", String::from_iter(line), fields[link]));
        }
    }
    lines
}

struct DrawnNode {
    label: String,
    depth: usize,
    children: [Option<usize>; 2],
    /// The column at which the node's label starts.
    column: usize,
}

/// Draws each node in the columns between its two subtrees, with a line to each child.
fn tree(slots: &[Value]) -> Vec<String> {
    let mut nodes: Vec<DrawnNode> = Vec::new();
    for (slot, value) in slots.iter().enumerate() {
        let Value::Integer(number) = value else { continue };
        let mut depth = 0;
        if slot > 0 {
            let (parent, side) = ((slot - 1) / 2, (slot - 1) % 2);
            nodes[parent].children[side] = Some(nodes.len());
            depth = nodes[parent].depth + 1;
        }
        nodes.push(DrawnNode { label: number.to_string(), depth, children: [None; 2], column: 0 });
    }
    let total = place(&mut nodes, 0, 0);
    let mut lines = vec![vec![' '; total]; nodes.last().map_or(0, |last| last.depth + 1)];
    for node in &nodes {
        let line = &mut lines[node.depth];
        for (child, corner) in node.children.iter().zip(['┌', '┐']) {
            let Some(child) = child.map(|index| &nodes[index]) else { continue };
            let middle = child.column + child.label.len() / 2;
            line[middle.min(node.column)..middle.max(node.column)].fill('─');
            line[middle] = corner;
        }
        line.splice(node.column..node.column + node.label.len(), node.label.chars());
    }
    lines.into_iter().map(String::from_iter).collect()
}

/// Lays a subtree out from the column `start`, and returns the first column after it.
fn place(nodes: &mut [DrawnNode], index: usize, mut start: usize) -> usize {
    let [left, right] = nodes[index].children;
    if let Some(left) = left {
        start = place(nodes, left, start);
    }
    nodes[index].column = start;
    let end = start + nodes[index].label.len() + 1;
    right.map_or(end, |right| place(nodes, right, end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_shows_which_side_each_child_is_on() {
        let slots = [Some(3), Some(9), Some(20), None, None, Some(-15), None];
        let slots = slots.map(|slot| slot.map_or(Value::Null, Value::Integer));
        let drawn = of(&Type::Tree, &Value::List(slots.to_vec()));
        assert_eq!(drawn, ["  ┌─3──────┐", "  9    ┌──20", "      -15"]);
    }

    #[test]
    fn a_link_that_leaves_the_order_of_a_list_is_an_arrow() {
        let list =
            |numbers: &[i128]| Value::List(numbers.iter().map(|&it| Value::Integer(it)).collect());
        let cycle = Value::Record(vec![list(&[3, 20, 0]), Value::Integer(1)]);
        assert_eq!(
            of(&Type::Nodes(NodeKind::Cycle), &cycle),
            ["  3 → 20 → 0", "      ↑────┘  next"]
        );
        let random = Value::List(vec![list(&[7, 1]), list(&[8, 1])]);
        assert_eq!(
            of(&Type::Nodes(NodeKind::Random), &random),
            ["  7 → 8", "  └───↑  random", "      ↺  random"]
        );
    }
}
