//! Parses calls. The signature guides the parser, so an error can say what was expected.

use anyhow::Result;

use super::compound;
use super::scanner::Scanner;
use crate::calls::wire::is_rectangle;
use crate::calls::{Call, Method, NodeKind, Signature, Type, Value};
use crate::support::text::names::is_same_name;

/// Parses the arguments of a function's one call. For a class, parses calls such as `Box(2), put(1,
/// 4)`, or a list of method names followed by a list of their arguments.
pub fn read_calls(signature: &Signature, text: &str) -> Result<Vec<Call>> {
    calls(&mut Scanner::new(text), signature)
}

/// Like [`read_calls`], for what a user types. That may be in any language's spelling.
pub fn read_typed_calls(signature: &Signature, text: &str) -> Result<Vec<Call>> {
    calls(&mut Scanner::accepting_code(text), signature)
}

fn calls(scanner: &mut Scanner, signature: &Signature) -> Result<Vec<Call>> {
    let mut ahead = *scanner;
    let name = ahead.word();
    let is_function = name == "solve" || scanner.accepts_code && signature.is_site_name(name);
    let calls = if signature.class.is_some() && scanner.peek() == Some('[') {
        two_lists(scanner, signature)?
    } else if signature.class.is_some() || is_function && ahead.peek() == Some('(') {
        method_calls(scanner, signature)?
    } else {
        vec![Call { method: 0, arguments: arguments(scanner, &signature.methods[0], None)? }]
    };
    if !scanner.is_at_end() {
        return Err(scanner.expected("nothing more"));
    }
    Ok(calls)
}

fn method_calls(scanner: &mut Scanner, signature: &Signature) -> Result<Vec<Call>> {
    let mut calls = Vec::new();
    while calls.is_empty() || signature.class.is_some() && !scanner.is_at_end() {
        let method = method(scanner, signature, calls.is_empty())?;
        scanner.expect('(')?;
        calls.push(Call {
            method,
            arguments: arguments(scanner, &signature.methods[method], Some(')'))?,
        });
        _ = scanner.take(',') || scanner.take(';');
    }
    Ok(calls)
}

fn two_lists(scanner: &mut Scanner, signature: &Signature) -> Result<Vec<Call>> {
    let start = *scanner;
    let mut methods = Vec::new();
    scanner.items(|scanner| {
        methods.push(method(scanner, signature, methods.is_empty())?);
        Ok(())
    })?;
    if methods.is_empty() {
        return Err(start.expected("at least one call"));
    }
    scanner.take(',');
    scanner.expect('[')?;
    let mut calls = Vec::new();
    for method in methods {
        if !scanner.take('[') {
            return Err(scanner.expected(&format!(
                "the arguments of `{}`, as a list",
                signature.methods[method].name
            )));
        }
        calls.push(Call {
            method,
            arguments: arguments(scanner, &signature.methods[method], Some(']'))?,
        });
        scanner.take(',');
    }
    scanner.expect(']')?;
    Ok(calls)
}

/// Parses a method's name, and returns its index. The first call is the constructor. Sites use
/// their own name for the class, so any capitalised name is accepted there.
fn method(scanner: &mut Scanner, signature: &Signature, is_first: bool) -> Result<usize> {
    let start = *scanner;
    let (name, entry) = (scanner.name()?, signature.entry_name());
    let index = signature.methods.iter().position(|method| is_same_name(&method.name, &name));
    match index {
        None if is_same_name(&name, entry) || name == format!("New{entry}") => Ok(0),
        None if is_first && name.starts_with(char::is_uppercase) => Ok(0),
        Some(index) if index == 0 || !is_first => Ok(index),
        _ if is_first => Err(start
            .expected(&format!("`{}(…)` first, which makes the object", signature.entry_name()))),
        _ => Err(start.expected(&one_of(signature.methods[1..].iter().map(|it| it.name.as_str())))),
    }
}

/// Parses arguments up to the bracket `close`, or else to the end of the text.
fn arguments(scanner: &mut Scanner, method: &Method, close: Option<char>) -> Result<Vec<Value>> {
    let parameters = &method.parameters;
    let mut values = vec![None; parameters.len()];
    while let Some(mut index) = values.iter().position(Option::is_none) {
        let mut ahead = *scanner;
        let name = ahead.word();
        if !name.is_empty() && ahead.take('=') {
            let named = parameters.iter().position(|parameter| is_same_name(&parameter.name, name));
            // Sites label a graph by how it is written, and not by its parameter.
            let is_graph = parameters[index].ty == Type::Nodes(NodeKind::Graph);
            index =
                named.or((is_graph && scanner.accepts_code).then_some(index)).ok_or_else(|| {
                    scanner.expected(&one_of(parameters.iter().map(|it| it.name.as_str())))
                })?;
            if values[index].is_some() {
                return Err(scanner.error(&format!("`{name}` is given twice")));
            }
            *scanner = ahead;
        } else if scanner.peek() == close || scanner.is_at_end() {
            return Err(scanner.expected(&format!("the argument `{}`", parameters[index].name)));
        }
        values[index] = Some(value(scanner, &parameters[index].ty)?);
        scanner.take(',');
    }
    if let Some(close) = close {
        scanner.expect(close)?;
    }
    Ok(values.into_iter().flatten().collect())
}

pub(super) fn value(scanner: &mut Scanner, ty: &Type) -> Result<Value> {
    let start = *scanner;
    let expected = |what: &str| start.expected(what);
    Ok(match ty {
        Type::Option(_) if take_null(scanner) => Value::Null,
        Type::Option(item) if scanner.accepts_code && scanner.take_word("Some") => {
            scanner.expect('(')?;
            let inner = value(scanner, item)?;
            scanner.expect(')')?;
            inner
        }
        Type::Option(item) => value(scanner, item)?,
        Type::Bool => match scanner.word() {
            "true" | "True" => Value::Bool(true),
            "false" | "False" => Value::Bool(false),
            _ => return Err(expected("`true` or `false`")),
        },
        Type::Integer(integer) => {
            // The wire format cannot hold a larger number.
            let most = integer.most.min(i64::MAX.into());
            match scanner.word().replace('_', "").parse() {
                Ok(number) if (integer.least..=most).contains(&number) => Value::Integer(number),
                Ok(_) => {
                    return Err(expected(&format!("a number from {} to {most}", integer.least)));
                }
                Err(_) => return Err(expected("a whole number")),
            }
        }
        Type::Float => match scanner.word().parse::<f64>() {
            Ok(number) if number.is_finite() => Value::Float(number),
            _ => return Err(expected("a number")),
        },
        Type::Text => Value::Text(scanner.quoted()?),
        Type::Char => match scanner.quoted()? {
            text if text.chars().count() == 1 => Value::Text(text),
            _ => return Err(expected("one character in quotes")),
        },
        Type::List(item) => Value::List(list(scanner, item)?),
        Type::Array(item, length) => match list(scanner, item)? {
            items if items.len() == *length => Value::List(items),
            _ => return Err(expected(&format!("a list of exactly {length}"))),
        },
        Type::Grid(item) => match list(scanner, &Type::List(item.clone()))? {
            rows if is_rectangle(&rows) => Value::List(rows),
            _ => return Err(expected("rows that are all equally long")),
        },
        Type::LinkedList | Type::Tree if take_null(scanner) => Value::List(Vec::new()),
        Type::LinkedList => Value::List(list(scanner, &Type::node_value())?),
        Type::Tree => tree(scanner)?,
        Type::Nodes(kind) => nodes(scanner, *kind)?,
        Type::Record(record) => compound::record(scanner, record)?,
        Type::Enum(it) => compound::variant(scanner, it)?,
    })
}

pub(super) fn take_null(scanner: &mut Scanner) -> bool {
    let in_code: &[&str] = if scanner.accepts_code { &["nil", "nullptr", "nullopt"] } else { &[] };
    ["null", "None"].iter().chain(in_code).any(|word| scanner.take_word(word))
}

fn list(scanner: &mut Scanner, item: &Type) -> Result<Vec<Value>> {
    if !matches!(scanner.peek(), Some('[' | '(')) {
        return Err(scanner.expected("a list in square brackets"));
    }
    let mut items = Vec::new();
    scanner.items(|scanner| {
        items.push(value(scanner, item)?);
        Ok(())
    })?;
    Ok(items)
}

fn tree(scanner: &mut Scanner) -> Result<Value> {
    let start = *scanner;
    let mut slots = list(scanner, &Type::Option(Box::new(Type::node_value())))?;
    while slots.last() == Some(&Value::Null) {
        slots.pop();
    }
    let mut nodes = 0;
    for (index, slot) in slots.iter().enumerate() {
        if index > 2 * nodes {
            return Err(start.error(&format!("item {} of this tree has no parent", index + 1)));
        }
        nodes += usize::from(*slot != Value::Null);
    }
    Ok(Value::List(slots))
}

fn nodes(scanner: &mut Scanner, kind: NodeKind) -> Result<Value> {
    let start = *scanner;
    let items = if take_null(scanner) { Vec::new() } else { list(scanner, &kind.item_type())? };
    let mut written = Value::List(items);
    let mut ahead = *scanner;
    ahead.take(',');
    if kind == NodeKind::Cycle && ahead.take_word("pos") && ahead.take('=') {
        *scanner = ahead;
        written = Value::Record(vec![written, value(scanner, &Type::node_value())?]);
    }
    let rows = kind.rows(&written).map_err(|wanted| start.expected(&wanted))?;
    Ok(kind.value(&rows).expect("the rows were made of such a value"))
}

pub(super) fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(" or ")
}
