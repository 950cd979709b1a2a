//! From values to words.

use super::WORD;
use crate::calls::nodes::breadth_first;
use crate::calls::{Call, Field, NodeKind, Signature, Type, Value};

/// Encodes a file of arguments. Each value must have its parameter's type.
pub fn write_calls(signature: &Signature, calls: &[Call]) -> Vec<u8> {
    let mut out = Writer(Vec::new());
    out.count(calls.len());
    for Call { method, arguments } in calls {
        if signature.class.is_some() {
            out.count(*method);
        }
        for (parameter, value) in signature.methods[*method].parameters.iter().zip(arguments) {
            if parameter.can_repeat() {
                out.word(1);
            }
            out.value(&parameter.ty, value);
        }
    }
    out.0
}

/// Encodes a file of results from the outputs of each call.
pub fn write_results(signature: &Signature, calls: &[Call], answer: &[Vec<Value>]) -> Vec<u8> {
    let mut out = Writer(Vec::new());
    for (call, outputs) in calls.iter().zip(answer) {
        out.word(0);
        for (ty, value) in signature.methods[call.method].outputs().into_iter().zip(outputs) {
            out.value(ty, value);
        }
    }
    out.0
}

pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn word(&mut self, word: i64) {
        self.0.extend(word.to_le_bytes());
    }

    /// Writes, in place of a call's outputs, what the function returned instead.
    pub fn bad_result(&mut self, what: String) {
        self.word(1);
        self.value(&Type::Text, &Value::Text(what));
    }

    fn count(&mut self, count: usize) {
        self.word(count as i64);
    }

    pub fn value(&mut self, ty: &Type, value: &Value) {
        match (ty, value) {
            (Type::Option(_), Value::Null) => self.word(0),
            (Type::Option(item), _) => {
                self.word(1);
                self.value(item, value);
            }
            (_, Value::Bool(truth)) => self.word((*truth).into()),
            (_, Value::Integer(number)) => self.word(*number as i64),
            (_, Value::Float(number)) => self.word(number.to_bits() as i64),
            (Type::Char, Value::Text(text)) => {
                self.word(text.chars().next().map_or(0, |c| c as i64))
            }
            (_, Value::Text(text)) => {
                self.count(text.len());
                self.0.extend(text.bytes());
                self.0.resize(self.0.len().next_multiple_of(WORD), 0);
            }
            (Type::List(item) | Type::Array(item, _), Value::List(items)) => self.list(item, items),
            (Type::Grid(item), Value::List(rows)) => self.list(&Type::List(item.clone()), rows),
            (Type::LinkedList, Value::List(items)) => self.list(&Type::node_value(), items),
            (Type::Tree, Value::List(slots)) => self.tree(slots),
            (Type::Nodes(kind), _) => self.nodes(*kind, value),
            (Type::Record(record), Value::Record(values)) => self.fields(&record.fields, values),
            (Type::Enum(it), Value::Variant(index, values)) => {
                self.count(*index);
                self.fields(&it.variants[*index].fields, values);
            }
            _ => unreachable!("{value:?} was not read as a {ty:?}"),
        }
    }

    fn list(&mut self, item: &Type, items: &[Value]) {
        self.count(items.len());
        for value in items {
            self.value(item, value);
        }
    }

    fn fields(&mut self, fields: &[Field], values: &[Value]) {
        for (field, value) in fields.iter().zip(values) {
            self.value(&field.ty, value);
        }
    }

    fn nodes(&mut self, kind: NodeKind, value: &Value) {
        let rows = breadth_first(&kind.rows(value).expect("it was read as such nodes"));
        self.count(rows.len());
        rows.iter().for_each(|row| self.word(row.val as i64));
        for row in rows {
            self.count(row.targets.len());
            row.targets.iter().for_each(|target| self.count(target.map_or(0, |node| node + 1)));
        }
    }

    /// The children of the nth node are in slots 2n + 1 and 2n + 2.
    fn tree(&mut self, slots: &[Value]) {
        let has_node = |slot: usize| slots.get(slot).is_some_and(|value| *value != Value::Null);
        let nodes: Vec<&Value> = slots.iter().filter(|value| **value != Value::Null).collect();
        self.count(nodes.len());
        for (index, value) in nodes.into_iter().enumerate() {
            self.value(&Type::node_value(), value);
            self.word(i64::from(has_node(2 * index + 1)) + 2 * i64::from(has_node(2 * index + 2)));
        }
    }
}
