//! Says what is special about a large value, such as its order. Slow code is often slow only on
//! one shape of input. Each text is in brackets after a blank, or is empty.

use std::cmp::Ordering;
use std::collections::HashSet;

use crate::calls::Value;

/// A shorter list has a shape by chance.
const FEWEST_ITEMS: usize = 20;
/// Values are called few if each occurs this often on average.
const MANY_REPEATS: usize = 10;

pub fn of_list(items: &[Value]) -> String {
    describe(&items.iter().map(Key::of).collect::<Vec<_>>())
}

pub fn of_grid(rows: &[Value]) -> String {
    let cells = rows.iter().flat_map(|row| if let Value::List(row) = row { &row[..] } else { &[] });
    describe(&cells.map(Key::of).collect::<Vec<_>>())
}

pub fn of_text(text: &str) -> String {
    describe(&text.chars().collect::<Vec<_>>())
}

/// Counts the levels of a tree that is listed by levels.
pub fn levels(mut slots: &[Value]) -> usize {
    let (mut levels, mut width) = (0, 1);
    while width > 0 && !slots.is_empty() {
        let (level, rest) = slots.split_at(width.min(slots.len()));
        width = 2 * level.iter().filter(|slot| **slot != Value::Null).count();
        levels += usize::from(width > 0);
        slots = rest;
    }
    levels
}

/// A value that can be ordered and hashed. Records are ordered by their fields.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Key<'a> {
    Integer(i128),
    Text(&'a str),
    Parts(Vec<Key<'a>>),
    Unordered(String),
}

impl Key<'_> {
    fn of(value: &Value) -> Key<'_> {
        match value {
            Value::Integer(number) => Key::Integer(*number),
            Value::Text(text) => Key::Text(text),
            Value::List(parts) | Value::Record(parts) => {
                Key::Parts(parts.iter().map(Key::of).collect())
            }
            other => Key::Unordered(format!("{other:?}")),
        }
    }
}

fn describe<T: Ord + std::hash::Hash>(items: &[T]) -> String {
    if items.len() < FEWEST_ITEMS {
        return String::new();
    }
    let never = |order: Ordering| items.windows(2).all(|pair| pair[0].cmp(&pair[1]) != order);
    let different = items.iter().collect::<HashSet<_>>().len();
    let shape = match (never(Ordering::Greater), never(Ordering::Less)) {
        (true, true) => "all equal".to_string(),
        (true, false) => "in ascending order".to_string(),
        (false, true) => "in descending order".to_string(),
        _ if different == items.len() => "all different, unsorted".to_string(),
        _ if different * MANY_REPEATS <= items.len() => format!("{different} different values"),
        _ => "unsorted".to_string(),
    };
    format!(" ({shape})")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_told_by_its_order_or_its_repeats() {
        let shape = |item: fn(i128) -> i128| {
            of_list(&(0..40).map(|index| Value::Integer(item(index))).collect::<Vec<_>>())
        };
        assert_eq!(shape(|_| 7), " (all equal)");
        assert_eq!(shape(|index| index / 2), " (in ascending order)");
        assert_eq!(shape(|index| -index), " (in descending order)");
        assert_eq!(shape(|index| index % 3), " (3 different values)");
        assert_eq!(shape(|index| index ^ 1), " (all different, unsorted)");
        assert_eq!(of_text("abc"), "");
    }

    #[test]
    fn a_chain_has_a_level_for_each_node() {
        let (node, gap) = (Value::Integer(1), Value::Null);
        assert_eq!(levels(&[node.clone(), gap.clone(), node.clone(), gap, node.clone()]), 3);
        assert_eq!(levels(&[node.clone(), node.clone(), node]), 2);
        assert_eq!(levels(&[]), 0);
    }
}
