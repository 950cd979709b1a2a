//! From words to values.

use super::{WORD, WireError};
use crate::calls::nodes::Row;
use crate::calls::{Field, Integer, NodeKind, Type, Value};

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, length: usize) -> Result<&'a [u8], WireError> {
        let (bytes, rest) = self.0.split_at_checked(length).ok_or(WireError::EndsEarly)?;
        self.0 = rest;
        Ok(bytes)
    }

    pub fn word(&mut self) -> Result<i64, WireError> {
        let (word, rest) = self.0.split_first_chunk().ok_or(WireError::EndsEarly)?;
        self.0 = rest;
        Ok(i64::from_le_bytes(*word))
    }

    fn integer(&mut self, ty: &Integer) -> Result<i128, WireError> {
        let word = self.word()?;
        Ok(if ty.most > i64::MAX.into() { (word as u64).into() } else { word.into() })
    }

    /// Reads a count. The limit keeps a damaged count from overflowing a length.
    pub fn count(&mut self) -> Result<usize, WireError> {
        usize::try_from(self.word()?)
            .ok()
            .filter(|&count| count <= 1 << 32)
            .ok_or(WireError::EndsEarly)
    }

    pub fn text(&mut self) -> Result<String, WireError> {
        let length = self.count()?;
        let bytes = &self.bytes(length.next_multiple_of(WORD))?[..length];
        String::from_utf8(bytes.to_vec())
            .map_err(|_| WireError::BadResult("a text that is not UTF-8".into()))
    }

    /// Skips one value of each type, and returns the words that were skipped.
    pub fn words_of(&mut self, types: &[&Type]) -> Result<&'a [u8], WireError> {
        let start = self.0;
        for ty in types {
            self.skip(ty, 1)?;
        }
        Ok(&start[..start.len() - self.0.len()])
    }

    fn skip(&mut self, ty: &Type, times: usize) -> Result<(), WireError> {
        if ty.is_scalar() {
            return self.bytes(times * WORD).map(drop);
        }
        for _ in 0..times {
            if let Type::Record(record) = ty {
                self.skip_fields(&record.fields)?;
                continue;
            }
            let count = self.count()?;
            match ty {
                Type::Text => _ = self.bytes(count.next_multiple_of(WORD))?,
                Type::LinkedList => _ = self.bytes(count * WORD)?,
                Type::Tree => _ = self.bytes(2 * count * WORD)?,
                Type::Nodes(_) => {
                    self.bytes(count * WORD)?;
                    self.skip(&Type::List(Box::new(Type::node_value())), count)?
                }
                Type::List(item) | Type::Array(item, _) | Type::Option(item) => {
                    self.skip(item, count)?
                }
                Type::Grid(item) => self.skip(&Type::List(item.clone()), count)?,
                Type::Enum(it) => {
                    self.skip_fields(&it.variants.get(count).ok_or(WireError::EndsEarly)?.fields)?
                }
                _ => unreachable!("scalars and records are skipped above"),
            }
        }
        Ok(())
    }

    fn skip_fields(&mut self, fields: &[Field]) -> Result<(), WireError> {
        fields.iter().try_for_each(|field| self.skip(&field.ty, 1))
    }

    pub fn value(&mut self, ty: &Type) -> Result<Value, WireError> {
        let bad_result = |what: String| Err(WireError::BadResult(what));
        Ok(match ty {
            Type::Bool => Value::Bool(self.word()? != 0),
            Type::Float => Value::Float(f64::from_bits(self.word()? as u64)),
            Type::Text => Value::Text(self.text()?),
            Type::Integer(integer) => match self.integer(integer)? {
                number if number < 0 && integer.least == 0 => {
                    return Err(WireError::Negative { number, is_optional: false });
                }
                number if !(integer.least..=integer.most).contains(&number) => {
                    return bad_result(format!(
                        "{number}, where a number is from {} to {}",
                        integer.least, integer.most
                    ));
                }
                number => Value::Integer(number),
            },
            Type::Char => match u32::try_from(self.word()?).ok().and_then(char::from_u32) {
                Some(letter) => Value::Text(letter.to_string()),
                None => return bad_result("a character that Unicode does not have".into()),
            },
            Type::List(item) => Value::List(self.list(item)?),
            Type::LinkedList => Value::List(self.list(&Type::node_value())?),
            Type::Array(item, length) => match self.list(item)? {
                items if items.len() == *length => Value::List(items),
                items => {
                    return bad_result(format!(
                        "a list of {}, where it has to be of {length}",
                        items.len()
                    ));
                }
            },
            Type::Grid(item) => match self.list(&Type::List(item.clone()))? {
                rows if is_rectangle(&rows) => Value::List(rows),
                _ => return bad_result("a grid whose rows are not all equally long".into()),
            },
            Type::Option(_) if self.word()? == 0 => Value::Null,
            Type::Option(item) => self.value(item)?,
            Type::Record(record) => Value::Record(self.fields(&record.fields)?),
            Type::Enum(it) => {
                let index = self.word()?;
                match it.variants.get(index as usize) {
                    Some(variant) => Value::Variant(index as usize, self.fields(&variant.fields)?),
                    None => return bad_result(format!("{index}, which is no {}", it.name)),
                }
            }
            Type::Tree => self.tree()?,
            Type::Nodes(kind) => self.nodes(*kind)?,
        })
    }

    fn list(&mut self, item: &Type) -> Result<Vec<Value>, WireError> {
        (0..self.count()?).map(|_| self.value(item)).collect()
    }

    fn fields(&mut self, fields: &[Field]) -> Result<Vec<Value>, WireError> {
        fields.iter().map(|field| self.value(&field.ty)).collect()
    }

    fn nodes(&mut self, kind: NodeKind) -> Result<Value, WireError> {
        let (mut rows, values) = (Vec::new(), self.list(&Type::node_value())?);
        for value in &values {
            let Value::Integer(val) = *value else { unreachable!("it was read as an integer") };
            let mut targets = Vec::new();
            for _ in 0..self.count()? {
                targets.push(self.count()?.checked_sub(1));
            }
            let is_whole = kind == NodeKind::Graph || targets.len() == kind.links().names().len();
            if !is_whole || targets.iter().any(|&target| target >= Some(values.len())) {
                return Err(WireError::EndsEarly);
            }
            rows.push(Row { val, targets });
        }
        kind.value(&rows).map_err(WireError::BadResult)
    }

    fn tree(&mut self) -> Result<Value, WireError> {
        let (mut values, mut has_node) = (Vec::new(), vec![true]);
        for _ in 0..self.count()? {
            values.push(self.value(&Type::node_value())?);
            let children = self.word()?;
            has_node.extend([children & 1 != 0, children & 2 != 0]);
        }
        let mut values = values.into_iter();
        let mut slots = Vec::new();
        for has_node in has_node {
            if values.len() == 0 {
                break;
            }
            slots.push(if has_node { values.next().expect("counted above") } else { Value::Null });
        }
        Ok(Value::List(slots))
    }
}

pub fn is_rectangle(rows: &[Value]) -> bool {
    rows.windows(2)
        .all(|pair| matches!(pair, [Value::List(a), Value::List(b)] if a.len() == b.len()))
}
