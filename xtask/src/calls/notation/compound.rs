//! Parses records and variants: as JSON, and as any language writes them.

use anyhow::Result;

use super::read::{one_of, value};
use super::scanner::Scanner;
use crate::calls::{Enum, Field, Record, Value};
use crate::support::text::names::is_same_name;

pub fn record(scanner: &mut Scanner, record: &Record) -> Result<Value> {
    if scanner.accepts_code {
        let mut ahead = *scanner;
        ahead.take_word("new");
        let name = ahead.word();
        if let (Some((start, end)), [first, second]) = (name.split_once(".."), &record.fields[..])
            && let Ok(start) = value(&mut Scanner::new(start), &first.ty)
            && let Ok(end) = value(&mut Scanner::new(end), &second.ty)
        {
            *scanner = ahead;
            return Ok(Value::Record(vec![start, end]));
        }
        if is_same_name(name, &record.name) {
            *scanner = ahead;
        }
    }
    Ok(Value::Record(fields(scanner, &record.fields, false)?))
}

pub fn variant(scanner: &mut Scanner, it: &Enum) -> Result<Value> {
    let mut ahead = *scanner;
    if !ahead.take('{') {
        return constructed_variant(scanner, it);
    }
    let mut after_tag = ahead;
    if label(&mut after_tag).is_some_and(|name| name == "kind") {
        let index = variant_index(&mut after_tag, it)?;
        return Ok(Value::Variant(index, fields(scanner, &it.variants[index].fields, true)?));
    }
    *scanner = ahead;
    let index = variant_index(scanner, it)?;
    scanner.expect(':')?;
    let values = match &it.variants[index].fields[..] {
        [field] if field.member == "0" => vec![value(scanner, &field.ty)?],
        several => fields(scanner, several, false)?,
    };
    scanner.expect('}')?;
    Ok(Value::Variant(index, values))
}

/// Parses a variant that starts with its name, such as `"Wall"` or `new Step.Add("abc")`.
fn constructed_variant(scanner: &mut Scanner, it: &Enum) -> Result<Value> {
    scanner.take_word("new");
    let start = *scanner;
    let index = variant_index(scanner, it)?;
    let variant = &it.variants[index];
    if matches!(scanner.peek(), Some('(' | '{')) {
        Ok(Value::Variant(index, fields(scanner, &variant.fields, false)?))
    } else if variant.fields.is_empty() {
        Ok(Value::Variant(index, Vec::new()))
    } else {
        Err(start.expected(&format!("{}(…), with what it holds", variant.name)))
    }
}

fn variant_index(scanner: &mut Scanner, it: &Enum) -> Result<usize> {
    let start = *scanner;
    let written = match scanner.peek() {
        Some('"' | '\'') => scanner.quoted()?.rsplit('.').next().unwrap_or_default().to_string(),
        _ => scanner.path().to_string(),
    };
    let names = || it.variants.iter().map(|variant| variant.name.as_str());
    // A language may join the enum's name to a variant's, to keep that apart from other types.
    let is_joined = |name: &str| {
        [[&it.name, name], [name, &it.name]].iter().any(|it| is_same_name(&it.concat(), &written))
    };
    let index = names().position(|name| is_same_name(name, &written));
    index.or_else(|| names().position(is_joined)).ok_or_else(|| start.expected(&one_of(names())))
}

/// Parses fields in brackets. With `has_tag`, the name of a variant comes before them.
fn fields(scanner: &mut Scanner, fields: &[Field], mut has_tag: bool) -> Result<Vec<Value>> {
    let names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
    let (start, form) = (*scanner, format!("[{}]", names.join(", ")));
    if !matches!(scanner.peek(), Some('[' | '(' | '{')) {
        return Err(scanner.expected(&form));
    }
    let mut values = vec![None; fields.len()];
    scanner.items(|scanner| {
        let place = *scanner;
        let name = if scanner.accepts_code || has_tag {
            label(scanner)
        } else if start.peek() == Some('{') {
            let name = scanner.name()?;
            scanner.expect(':')?;
            Some(name)
        } else {
            None
        };
        if std::mem::take(&mut has_tag) {
            return scanner.name().map(drop);
        }
        let index = match name {
            Some(name) => {
                let index = names.iter().position(|known| is_same_name(known, &name));
                index.ok_or_else(|| place.expected(&one_of(names.iter().copied())))?
            }
            None => {
                let index = values.iter().position(Option::is_none);
                index.ok_or_else(|| place.expected(&format!("the end of {form}")))?
            }
        };
        values[index] = Some(value(scanner, &fields[index].ty)?);
        Ok(())
    })?;
    if let Some(missing) = values.iter().position(Option::is_none) {
        return Err(start.expected(&format!("{form}, and `{}` is missing", names[missing])));
    }
    Ok(values.into_iter().flatten().collect())
}

/// Consumes a label such as `"x":`, `x=` or `.x =`, if one comes next, and returns its name.
fn label(scanner: &mut Scanner) -> Option<String> {
    let mut ahead = *scanner;
    let name = ahead.name().ok()?;
    let is_label = ahead.take('=') || ahead.take(':') && ahead.peek() != Some(':');
    is_label.then(|| {
        *scanner = ahead;
        name.trim_start_matches('.').to_string()
    })
}
