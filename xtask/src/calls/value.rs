//! An argument or a result, and how a long one is cut for display.

/// A cut keeps this many items, or characters, before the position of interest.
const ITEMS_BEFORE: usize = 3;
const CHARACTERS_BEFORE: usize = 20;

/// A value without names. Its [`Type`](super::Type) supplies those.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Integer(i128),
    Float(f64),
    /// A string, or one character.
    Text(String),
    /// A list, a grid by rows, a linked list, or a tree by levels with nulls for missing children.
    List(Vec<Value>),
    /// The fields, in order.
    Record(Vec<Value>),
    /// An enum's variant by its index, and its fields.
    Variant(usize, Vec<Value>),
    /// A `_` in an expected answer. It matches any value and, in a list, all the items after it.
    Wildcard,
    /// An unquoted word in a program's output, such as `YES`.
    Word(String),
    /// Stands for this many items that were cut from a list.
    Omitted(usize),
    /// A string that was cut, with the number of characters removed on each side.
    CutText {
        before: usize,
        text: String,
        after: usize,
    },
}

impl Value {
    /// Cuts the value to about `room` characters, starting a little before the indexes in `path`.
    pub fn cut(&self, room: usize, path: &[usize]) -> Value {
        if self.length_up_to(room) <= room {
            return self.clone();
        }
        let (at, inner) = path.split_first().map_or((0, path), |(at, inner)| (*at, inner));
        let cut_fields = |fields: &[Value]| {
            let path_in = |index| if index == at { inner } else { &[] };
            let fields = fields.iter().enumerate();
            fields.map(|(index, field)| field.cut(room * 2 / 3, path_in(index))).collect()
        };
        match self {
            Value::Record(fields) => Value::Record(cut_fields(fields)),
            Value::Variant(index, fields) => Value::Variant(*index, cut_fields(fields)),
            Value::List(items) => cut_list(items, room, at, inner),
            Value::Text(text) => {
                let before = at.saturating_sub(CHARACTERS_BEFORE);
                let kept: String =
                    text.chars().skip(before).take(room.max(2 * CHARACTERS_BEFORE)).collect();
                let after = text.chars().count() - before - kept.chars().count();
                Value::CutText { before, text: kept, after }
            }
            _ => self.clone(),
        }
    }

    pub fn is_complete(&self) -> bool {
        match self {
            Value::List(parts) | Value::Record(parts) | Value::Variant(_, parts) => {
                parts.iter().all(Value::is_complete)
            }
            Value::Omitted(_) | Value::CutText { .. } => false,
            _ => true,
        }
    }

    /// Estimates the formatted length. Counting stops once the length exceeds `limit`.
    fn length_up_to(&self, limit: usize) -> usize {
        match self {
            Value::Integer(number) => {
                2 + number.unsigned_abs().checked_ilog10().unwrap_or(0) as usize
            }
            Value::Text(text) | Value::CutText { text, .. } => 3 + text.len(),
            Value::List(parts) | Value::Record(parts) | Value::Variant(_, parts) => {
                let mut length = 3;
                for part in parts {
                    if length > limit {
                        break;
                    }
                    length += part.length_up_to(limit - length);
                }
                length
            }
            _ => 5,
        }
    }
}

fn cut_list(items: &[Value], room: usize, at: usize, inner: &[usize]) -> Value {
    // The items before the position of interest must leave room for it.
    let mut start = at.min(items.len());
    while start > at.saturating_sub(ITEMS_BEFORE) && items[start - 1].length_up_to(room) <= room / 6
    {
        start -= 1;
    }
    let (mut kept, mut used, mut end) = (Vec::new(), 0, start);
    if start > 0 {
        kept.push(Value::Omitted(start));
    }
    while end < items.len() && (end <= at || used + items[end].length_up_to(room) <= room) {
        let item = items[end].cut(room * 2 / 3, if end == at { inner } else { &[] });
        used += item.length_up_to(room);
        kept.push(item);
        end += 1;
    }
    if end < items.len() {
        kept.push(Value::Omitted(items.len() - end));
    }
    Value::List(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(range: std::ops::Range<i128>) -> Vec<Value> {
        range.map(Value::Integer).collect()
    }

    #[test]
    fn a_long_list_is_cut_around_the_difference() {
        let list = Value::List(numbers(0..1000));
        let kept = [vec![Value::Omitted(497)], numbers(497..504), vec![Value::Omitted(496)]];
        assert_eq!(list.cut(30, &[500]), Value::List(kept.concat()));
    }

    #[test]
    fn a_list_that_ends_early_is_cut_at_its_end() {
        let short = Value::List(numbers(0..90));
        let kept = [vec![Value::Omitted(87)], numbers(87..90)];
        assert_eq!(short.cut(30, &[90]), Value::List(kept.concat()));
    }
}
