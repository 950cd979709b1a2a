//! Formats values and calls. A value that was not cut can be parsed back.

use crate::calls::{Call, Field, Method, Signature, Type, Value};
use crate::support::text::names::count;

/// Formats each argument as `name = value`.
pub fn write_arguments(method: &Method, arguments: &[Value]) -> Vec<String> {
    let named = method.parameters.iter().zip(arguments);
    named.map(|(it, value)| format!("{} = {}", it.name, write_value(&it.ty, value))).collect()
}

/// Formats a call as `put(book = 1, shelf = 4)`, with the class's name in place of `new`.
pub fn write_method_call(signature: &Signature, call: &Call) -> String {
    let method = &signature.methods[call.method];
    let name = if call.method == 0 { signature.entry_name() } else { &method.name };
    format!("{name}({})", write_arguments(method, &call.arguments).join(", "))
}

/// Formats a function's arguments or a class's calls, as [`read_calls`](super::read_calls) parses
/// them.
pub fn write_calls(signature: &Signature, calls: &[Call]) -> String {
    let mut parts = Vec::new();
    for call in calls {
        if signature.class.is_some() {
            parts.push(write_method_call(signature, call));
        } else {
            parts.extend(write_arguments(&signature.methods[call.method], &call.arguments));
        }
    }
    parts.join(", ")
}

/// Describes the size of each argument, such as `tins of 900 items`. A number is shown as it is.
pub fn write_sizes(method: &Method, arguments: &[Value]) -> Vec<String> {
    let mut sizes = Vec::new();
    for (parameter, value) in method.parameters.iter().zip(arguments) {
        add_size(&parameter.name, &parameter.ty, value, &mut sizes);
    }
    sizes
}

fn add_size(name: &str, ty: &Type, value: &Value, sizes: &mut Vec<String>) {
    match (ty, value) {
        (Type::Option(inner), _) => add_size(name, inner, value, sizes),
        (Type::Record(record), Value::Record(values)) => {
            for (field, value) in record.fields.iter().zip(values) {
                add_size(&format!("{name}.{}", field.name), &field.ty, value, sizes);
            }
        }
        (Type::Grid(_), Value::List(rows)) => {
            if let Some(Value::List(row)) = rows.first() {
                sizes.push(format!("{name} of {} × {} cells", rows.len(), row.len()));
            }
        }
        (Type::Tree | Type::LinkedList, Value::List(slots)) => {
            let nodes = slots.iter().filter(|slot| **slot != Value::Null).count();
            sizes.push(format!("{name} of {}", count(nodes, "node")));
        }
        (_, Value::List(items)) => sizes.push(format!("{name} of {}", count(items.len(), "item"))),
        (Type::Text, Value::Text(text)) => {
            sizes.push(format!("{name} of {}", count(text.chars().count(), "character")))
        }
        (_, Value::Integer(number)) => sizes.push(format!("{name} = {number}")),
        _ => {}
    }
}

/// Formats the outputs of a call. Most calls have one, and a method may have none.
pub fn write_outputs(method: &Method, outputs: &[Value]) -> String {
    let typed = method.outputs().into_iter().zip(outputs);
    typed.map(|(ty, value)| write_value(ty, value)).collect::<Vec<_>>().join(", ")
}

pub fn write_value(ty: &Type, value: &Value) -> String {
    write(ty, value, true)
}

/// Formats a value with each record as the list of its fields.
pub(super) fn write_compactly(ty: &Type, value: &Value) -> String {
    write(ty, value, false)
}

/// `named` tells whether to show a record's field names. Inside a list they would only repeat.
fn write(ty: &Type, value: &Value, named: bool) -> String {
    let list = |item: &Type, items: &[Value]| {
        let items: Vec<String> = items.iter().map(|value| write(item, value, false)).collect();
        format!("[{}]", items.join(","))
    };
    match (ty, value) {
        (Type::Option(item), _) => write(item, value, named),
        (Type::List(item) | Type::Array(item, _), Value::List(items)) => list(item, items),
        (Type::Grid(item), Value::List(rows)) => list(&Type::List(item.clone()), rows),
        (Type::LinkedList | Type::Tree, Value::List(items)) => list(&Type::node_value(), items),
        (Type::Record(record), Value::Record(values)) => fields(&record.fields, values, named),
        (Type::Enum(it), Value::Variant(index, values)) => {
            let variant = &it.variants[*index];
            let name = quoted(&variant.name);
            match (&variant.fields[..], &values[..]) {
                ([], _) => name,
                ([field], [value]) if field.member == "0" => {
                    format!("{{{name}:{}}}", write(&field.ty, value, named))
                }
                _ => format!("{{{name}:{}}}", fields(&variant.fields, values, true)),
            }
        }
        _ => write_untyped(value),
    }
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

fn fields(fields: &[Field], values: &[Value], named: bool) -> String {
    let mut parts = Vec::new();
    for (field, value) in fields.iter().zip(values) {
        let label = if named { quoted(&field.name) + ":" } else { String::new() };
        parts.push(label + &write(&field.ty, value, named));
    }
    if named { format!("{{{}}}", parts.join(",")) } else { format!("[{}]", parts.join(",")) }
}

fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("any text is JSON")
}
