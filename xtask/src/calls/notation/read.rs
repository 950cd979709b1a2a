//! Reading calls. The signature leads the way, so an error can say what was expected.

use anyhow::Result;

use super::scanner::Scanner;
use crate::calls::wire::is_rectangle;
use crate::calls::{Call, Enum, Field, Method, Signature, Type, Value};

/// The arguments of a function's one call. For a class: calls such as `Box(2), put(1, 4)`, or else
/// a list of the methods' names and a list of their arguments.
pub fn read_calls(signature: &Signature, text: &str) -> Result<Vec<Call>> {
    let from = &mut Scanner::new(text);
    let mut ahead = *from;
    let calls = if signature.class.is_some() && from.peek() == Some('[') {
        two_lists(from, signature)?
    } else if signature.class.is_some() || ahead.word() == "solve" && ahead.peek() == Some('(') {
        method_calls(from, signature)?
    } else {
        vec![Call { method: 0, arguments: arguments(from, &signature.methods[0], None)? }]
    };
    if !from.is_at_end() {
        return Err(from.expected("nothing more"));
    }
    Ok(calls)
}

fn method_calls(from: &mut Scanner, signature: &Signature) -> Result<Vec<Call>> {
    let mut calls = Vec::new();
    while calls.is_empty() || signature.class.is_some() && !from.is_at_end() {
        let method = method(from, signature, calls.is_empty())?;
        from.expect('(')?;
        calls.push(Call {
            method,
            arguments: arguments(from, &signature.methods[method], Some(')'))?,
        });
        _ = from.take(',') || from.take(';');
    }
    Ok(calls)
}

fn two_lists(from: &mut Scanner, signature: &Signature) -> Result<Vec<Call>> {
    let start = *from;
    let mut methods = Vec::new();
    from.items(|from| {
        methods.push(method(from, signature, methods.is_empty())?);
        Ok(())
    })?;
    if methods.is_empty() {
        return Err(start.expected("at least one call"));
    }
    from.take(',');
    from.expect('[')?;
    let mut calls = Vec::new();
    for method in methods {
        if !from.take('[') {
            return Err(from.expected(&format!(
                "the arguments of `{}`, as a list",
                signature.methods[method].name
            )));
        }
        calls.push(Call {
            method,
            arguments: arguments(from, &signature.methods[method], Some(']'))?,
        });
        from.take(',');
    }
    from.expect(']')?;
    Ok(calls)
}

/// The first call makes the object. Sites name it after their own class, so in a list of names
/// anything in capitals will do.
fn method(from: &mut Scanner, signature: &Signature, is_first: bool) -> Result<usize> {
    let start = *from;
    let name = from.name()?;
    let index = signature.methods.iter().position(|method| is_same(&method.name, &name));
    match index {
        None if is_same(&name, signature.entry_name()) => Ok(0),
        None if is_first && name.starts_with(char::is_uppercase) => Ok(0),
        Some(index) if index == 0 || !is_first => Ok(index),
        _ if is_first => Err(start
            .expected(&format!("`{}(…)` first, which makes the object", signature.entry_name()))),
        _ => Err(start.expected(&one_of(signature.methods[1..].iter().map(|it| it.name.as_str())))),
    }
}

/// Up to the mark that is to `close` them, or to the end.
fn arguments(from: &mut Scanner, method: &Method, close: Option<char>) -> Result<Vec<Value>> {
    let parameters = &method.parameters;
    let mut values = vec![None; parameters.len()];
    while let Some(mut index) = values.iter().position(Option::is_none) {
        let mut ahead = *from;
        let name = ahead.word();
        if !name.is_empty() && ahead.take('=') {
            let named = parameters.iter().position(|parameter| is_same(&parameter.name, name));
            index = named.ok_or_else(|| {
                from.expected(&one_of(parameters.iter().map(|it| it.name.as_str())))
            })?;
            if values[index].is_some() {
                return Err(from.error(&format!("`{name}` is given twice")));
            }
            *from = ahead;
        } else if from.peek() == close || from.is_at_end() {
            return Err(from.expected(&format!("the argument `{}`", parameters[index].name)));
        }
        values[index] = Some(value(from, &parameters[index].ty)?);
        from.take(',');
    }
    if let Some(close) = close {
        from.expect(close)?;
    }
    Ok(values.into_iter().flatten().collect())
}

pub(super) fn value(from: &mut Scanner, ty: &Type) -> Result<Value> {
    let start = *from;
    let expected = |what: &str| start.expected(what);
    Ok(match ty {
        Type::Option(_) if take_null(from) => Value::Null,
        Type::Option(item) => value(from, item)?,
        Type::Bool => match from.word() {
            "true" | "True" => Value::Bool(true),
            "false" | "False" => Value::Bool(false),
            _ => return Err(expected("`true` or `false`")),
        },
        Type::Integer(integer) => {
            // The wire has no room for more.
            let most = integer.most.min(i64::MAX.into());
            match from.word().replace('_', "").parse() {
                Ok(number) if (integer.least..=most).contains(&number) => Value::Integer(number),
                Ok(_) => {
                    return Err(expected(&format!("a number from {} to {most}", integer.least)));
                }
                Err(_) => return Err(expected("a whole number")),
            }
        }
        Type::Float => match from.word().parse::<f64>() {
            Ok(number) if number.is_finite() => Value::Float(number),
            _ => return Err(expected("a number")),
        },
        Type::Text => Value::Text(from.quoted()?),
        Type::Char => match from.quoted()? {
            text if text.chars().count() == 1 => Value::Text(text),
            _ => return Err(expected("one character in quotes")),
        },
        Type::List(item) => Value::List(list(from, item)?),
        Type::Array(item, length) => match list(from, item)? {
            items if items.len() == *length => Value::List(items),
            _ => return Err(expected(&format!("a list of exactly {length}"))),
        },
        Type::Grid(item) => match list(from, &Type::List(item.clone()))? {
            rows if is_rectangle(&rows) => Value::List(rows),
            _ => return Err(expected("rows that are all equally long")),
        },
        Type::LinkedList | Type::Tree if take_null(from) => Value::List(Vec::new()),
        Type::LinkedList => Value::List(list(from, &Type::node_value())?),
        Type::Tree => tree(from)?,
        Type::Record(record) => Value::Record(fields(from, &record.fields)?),
        Type::Enum(it) => variant(from, it)?,
    })
}

pub(super) fn take_null(from: &mut Scanner) -> bool {
    let mut ahead = *from;
    let is_null = matches!(ahead.word(), "null" | "None");
    if is_null {
        *from = ahead;
    }
    is_null
}

fn list(from: &mut Scanner, item: &Type) -> Result<Vec<Value>> {
    if !matches!(from.peek(), Some('[' | '(')) {
        return Err(from.expected("a list in square brackets"));
    }
    let mut items = Vec::new();
    from.items(|from| {
        items.push(value(from, item)?);
        Ok(())
    })?;
    Ok(items)
}

fn tree(from: &mut Scanner) -> Result<Value> {
    let start = *from;
    let mut slots = list(from, &Type::Option(Box::new(Type::node_value())))?;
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

fn fields(from: &mut Scanner, fields: &[Field]) -> Result<Vec<Value>> {
    let names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
    let (start, form) = (*from, format!("[{}]", names.join(", ")));
    if !matches!(from.peek(), Some('[' | '(' | '{')) {
        return Err(from.expected(&form));
    }
    let mut values = vec![None; fields.len()];
    from.items(|from| {
        let place = *from;
        let index = if start.peek() == Some('{') {
            let name = from.name()?;
            let index = names.iter().position(|known| is_same(known, &name));
            let index = index.ok_or_else(|| place.expected(&one_of(names.iter().copied())))?;
            from.expect(':')?;
            index
        } else {
            values
                .iter()
                .position(Option::is_none)
                .ok_or_else(|| place.expected(&format!("the end of {form}")))?
        };
        values[index] = Some(value(from, &fields[index].ty)?);
        Ok(())
    })?;
    if let Some(missing) = values.iter().position(Option::is_none) {
        return Err(start.expected(&format!("{form}, and `{}` is missing", names[missing])));
    }
    Ok(values.into_iter().flatten().collect())
}

fn variant(from: &mut Scanner, it: &Enum) -> Result<Value> {
    let is_braced = from.take('{');
    let start = *from;
    let name = from.name()?;
    let name = name.rsplit('.').next().unwrap_or_default();
    let index = it.variants.iter().position(|variant| is_same(&variant.name, name));
    let index = index
        .ok_or_else(|| start.expected(&one_of(it.variants.iter().map(|it| it.name.as_str()))))?;
    let variant = &it.variants[index];
    if !is_braced && variant.fields.is_empty() {
        return Ok(Value::Variant(index, Vec::new()));
    }
    if !is_braced {
        return Err(start.expected(&format!("{{\"{}\": …}}, with what it holds", variant.name)));
    }
    from.expect(':')?;
    let values = match &variant.fields[..] {
        [field] if field.member == "0" => vec![value(from, &field.ty)?],
        several => fields(from, several)?,
    };
    from.expect('}')?;
    Ok(Value::Variant(index, values))
}

/// Whatever the language's case: `most_trips` is `mostTrips`.
fn is_same(a: &str, b: &str) -> bool {
    a.replace('_', "").eq_ignore_ascii_case(&b.replace('_', ""))
}

fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(" or ")
}
