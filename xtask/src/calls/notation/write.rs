//! Formats values and calls. A value that was not cut can be parsed back.

use super::shape;
use std::sync::Arc;

use super::spelling::{Compound, Spelling};
use crate::calls::nodes::items_and_pos;
use crate::calls::{Call, Field, Method, Signature, Type, Value, Variant};
use crate::support::text::names::count;

/// Formats the calls of one signature, as one language writes them.
#[derive(Clone)]
pub struct Notation {
    pub signature: Arc<Signature>,
    pub spelling: &'static Spelling,
}

impl Notation {
    pub fn stored(signature: impl Into<Arc<Signature>>) -> Self {
        Notation { signature: signature.into(), spelling: &Spelling::STORED }
    }

    pub fn name(&self, method: &Method) -> String {
        (self.spelling.method)(&self.signature, method)
    }

    pub fn reword(&self, doc: &str) -> String {
        self.spelling.reword(doc, &self.signature)
    }

    /// Formats each argument as `name = value`.
    pub fn arguments(&self, call: &Call) -> Vec<String> {
        let mut arguments = Vec::new();
        for (it, value) in
            self.signature.methods[call.method].parameters.iter().zip(&call.arguments)
        {
            let name = (self.spelling.parameter)(&it.name);
            arguments.push(format!("{name} = {}", self.value(&it.ty, value)));
        }
        arguments
    }

    /// Formats a call as `put(book = 1, shelf = 4)`.
    pub fn call(&self, call: &Call) -> String {
        let name = self.name(&self.signature.methods[call.method]);
        format!("{name}({})", self.arguments(call).join(", "))
    }

    /// Formats a function's arguments or a class's calls, for `--call`.
    pub fn calls(&self, calls: &[Call]) -> String {
        let parts: Vec<String> = match self.signature.class {
            Some(_) => calls.iter().map(|call| self.call(call)).collect(),
            None => calls.iter().flat_map(|call| self.arguments(call)).collect(),
        };
        parts.join(", ")
    }

    /// Describes the size and the shape of each argument, such as `tins of 900 items`. A number is shown as it is.
    pub fn sizes(&self, call: &Call) -> Vec<String> {
        let mut sizes = Vec::new();
        for (it, value) in
            self.signature.methods[call.method].parameters.iter().zip(&call.arguments)
        {
            self.add_size(&(self.spelling.parameter)(&it.name), &it.ty, value, &mut sizes);
        }
        sizes
    }

    fn add_size(&self, name: &str, ty: &Type, value: &Value, sizes: &mut Vec<String>) {
        match (ty, value) {
            (Type::Option(inner), _) => self.add_size(name, inner, value, sizes),
            (Type::Record(record), Value::Record(values)) => {
                for (field, value) in record.fields.iter().zip(values) {
                    let name = format!("{name}.{}", (self.spelling.field)(&field.name));
                    self.add_size(&name, &field.ty, value, sizes);
                }
            }
            (Type::Grid(_), Value::List(rows)) => {
                if let Some(Value::List(row)) = rows.first() {
                    sizes.push(format!(
                        "{name} of {} × {} cells{}",
                        rows.len(),
                        row.len(),
                        shape::of_grid(rows)
                    ));
                }
            }
            (Type::Tree, Value::List(slots)) => {
                let nodes = slots.iter().filter(|slot| **slot != Value::Null).count();
                let levels = count(shape::levels(slots), "level");
                sizes.push(format!("{name} of {} on {levels}", count(nodes, "node")));
            }
            (Type::Nodes(_), _) => {
                sizes.push(format!("{name} of {}", count(items_and_pos(value).0.len(), "node")));
            }
            (_, Value::List(items)) => {
                let noun = if *ty == Type::LinkedList { "node" } else { "item" };
                sizes.push(format!(
                    "{name} of {}{}",
                    count(items.len(), noun),
                    shape::of_list(items)
                ))
            }
            (Type::Text, Value::Text(text)) => {
                let length = count(text.chars().count(), "character");
                sizes.push(format!("{name} of {length}{}", shape::of_text(text)))
            }
            (_, Value::Integer(number)) => sizes.push(format!("{name} = {number}")),
            _ => {}
        }
    }

    /// Formats the outputs of a call. Most calls have one, and a method may have none.
    pub fn outputs(&self, method: &Method, outputs: &[Value]) -> String {
        let typed = method.outputs().into_iter().zip(outputs);
        typed.map(|(ty, value)| self.value(ty, value)).collect::<Vec<_>>().join(", ")
    }

    pub fn value(&self, ty: &Type, value: &Value) -> String {
        self.write(ty, value, false)
    }

    fn write(&self, ty: &Type, value: &Value, is_in_list: bool) -> String {
        let Spelling { null, no_node, booleans, has_characters, some, .. } = *self.spelling;
        let compound = |name, variant: Option<&Variant>, fields: &[Field], values: &[Value]| {
            // A variant's fields keep their names inside a list, and so do their own fields.
            let is_brief =
                is_in_list && (variant.is_none() || fields.iter().all(|it| it.member == "0"));
            let typed = fields.iter().zip(values);
            let fields = typed.map(|(it, value)| (it, self.write(&it.ty, value, is_brief)));
            (self.spelling.compound)(&Compound {
                ty,
                name,
                variant,
                fields: fields.collect(),
                is_in_list,
            })
        };
        match (ty, value) {
            (Type::Option(_), Value::Null) => null.to_string(),
            (Type::Option(item), _) => {
                [some[0], &self.write(item, value, is_in_list), some[1]].concat()
            }
            (_, Value::Null) => no_node.to_string(),
            (_, Value::Bool(truth)) => booleans[usize::from(*truth)].to_string(),
            (Type::Char, Value::Text(letter)) if has_characters => in_single_quotes(letter),
            (Type::List(item) | Type::Array(item, _), Value::List(items)) => self.list(item, items),
            (Type::Grid(item), Value::List(rows)) => self.list(&Type::List(item.clone()), rows),
            (Type::LinkedList | Type::Tree, Value::List(items)) => {
                self.list(&Type::node_value(), items)
            }
            (Type::Nodes(kind), _) => {
                let (items, pos) = items_and_pos(value);
                // A link to no node is spelt as a missing node, and not as an empty option.
                let item = match kind.item_type() {
                    Type::Array(..) => Type::List(Box::new(Type::node_value())),
                    other => other,
                };
                let list = self.list(&item, items);
                if pos < 0 { list } else { format!("{list}, pos = {pos}") }
            }
            (Type::Record(it), Value::Record(values)) => {
                compound(it.name.clone(), None, &it.fields, values)
            }
            (Type::Enum(it), Value::Variant(index, values)) => {
                let variant = &it.variants[*index];
                let name = (self.spelling.variant)(&self.signature, it, variant);
                if it.is_plain() {
                    name
                } else {
                    compound(name, Some(variant), &variant.fields, values)
                }
            }
            _ => write_untyped(value),
        }
    }

    fn list(&self, item: &Type, items: &[Value]) -> String {
        let items: Vec<String> = items.iter().map(|value| self.write(item, value, true)).collect();
        let is_compound = matches!(item, Type::Record(_) | Type::Enum(_));
        format!("[{}]", items.join(if is_compound { self.spelling.comma } else { "," }))
    }
}

/// Formats a value as stored cases have it.
pub fn write_value(ty: &Type, value: &Value) -> String {
    Notation::stored(Signature::default()).value(ty, value)
}

/// Like [`write_value`], with each record as the list of its fields.
pub(super) fn write_compactly(ty: &Type, value: &Value) -> String {
    Notation::stored(Signature::default()).write(ty, value, true)
}

/// Formats a value whose type is not known. A record becomes a list, and a variant its number.
pub fn write_untyped(value: &Value) -> String {
    let list = |items: &[Value]| {
        format!("[{}]", items.iter().map(write_untyped).collect::<Vec<_>>().join(","))
    };
    let gap = |count: usize| if count > 0 { format!("…{count} more…") } else { String::new() };
    match value {
        Value::Null => "null".to_string(),
        Value::Bool(truth) => truth.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::Text(text) => quoted(text),
        Value::List(items) | Value::Record(items) => list(items),
        Value::Variant(index, fields) => format!("variant {} {}", index + 1, list(fields)),
        Value::Wildcard => "_".to_string(),
        Value::Word(word) => word.clone(),
        Value::Omitted(count) => gap(*count),
        Value::CutText { before, text, after } => gap(*before) + &quoted(text) + &gap(*after),
    }
}

fn in_single_quotes(letter: &str) -> String {
    match letter {
        "'" => r"'\''".to_string(),
        "\"" => "'\"'".to_string(),
        _ => quoted(letter).replace('"', "'"),
    }
}

fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("any text is JSON")
}
