//! The files through which calls reach a driver, and results come back.
//!
//! Both are runs of *words*: signed, of 8 bytes, the least byte first. Any language reads those
//! quickly and with no library, and nothing nests so deeply that it needs recursion.
//!
//! | type | words |
//! |---|---|
//! | bool, integer, char | 0 or 1; the number (a `u64` by its bits); the code point |
//! | float | its 64 bits |
//! | text | its length in bytes, then UTF-8, padded with zeros to a whole word |
//! | list, array, linked list | the count, then each item |
//! | grid | as a list of lists |
//! | option | 0; or 1, then the value |
//! | record | each field |
//! | enum | the variant's index, then each of its fields |
//! | tree | the count of nodes; then for each, by levels, its `val` and its children: 1 for a left one, plus 2 for a right one |
//!
//! A driver is started as `driver ARGUMENTS RESULTS`, with two paths.
//!
//! **Arguments:** the number of calls, then each call. For a class, a call starts with its method's
//! index, and 0 makes a new object. Then comes each argument. One that
//! [`can_repeat`](super::Parameter::can_repeat) starts with a word: 1 if its value follows, and 0
//! if it is the same as at that method's last call.
//!
//! **Results:** for each call 0, then each of its [`outputs`](super::Method::outputs). If what the
//! function returned has no such form, there is 1 and a text in its place, such as "a list with a
//! cycle", and the driver ends with exit code 0. Each of the first [`CALLS_FLUSHED`] results is
//! written out at once, so that a crash can be laid at the right call.

use super::{Call, Field, Integer, Method, Signature, Type, Value};

pub const CALLS_FLUSHED: usize = 1000;
const WORD: usize = 8;

/// Why words are no value of their type.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    EndsEarly,
    /// What they are in its place, to follow "it returned".
    Unfit(String),
}

struct Reader<'a>(&'a [u8]);

/// A file of arguments, split into calls. Their values are read when they are asked for.
pub struct Arguments<'a> {
    signature: &'a Signature,
    calls: Vec<RawCall<'a>>,
}

struct RawCall<'a> {
    method: usize,
    arguments: Vec<&'a [u8]>,
    repeats: bool,
}

impl<'a> Arguments<'a> {
    pub fn split(signature: &'a Signature, bytes: &'a [u8]) -> Result<Self, Fault> {
        let mut from = Reader(bytes);
        let mut calls: Vec<RawCall> = Vec::new();
        let mut last_call_of = vec![0; signature.methods.len()];
        for index in 0..from.count()? {
            let method = if signature.class.is_some() { from.count()? } else { 0 };
            let mut call = RawCall { method, arguments: Vec::new(), repeats: false };
            for (position, parameter) in signature.methods[method].parameters.iter().enumerate() {
                if parameter.can_repeat() && from.word()? == 0 {
                    call.arguments.push(calls[last_call_of[method]].arguments[position]);
                    call.repeats = true;
                } else {
                    call.arguments.push(from.words_of(&[&parameter.ty])?);
                }
            }
            last_call_of[method] = index;
            calls.push(call);
        }
        Ok(Arguments { signature, calls })
    }

    pub fn count(&self) -> usize {
        self.calls.len()
    }

    pub fn method(&self, index: usize) -> &'a Method {
        &self.signature.methods[self.calls[index].method]
    }

    /// The call that made the object on which that one is made.
    pub fn start_of_object(&self, index: usize) -> usize {
        self.calls[..=index].iter().rposition(|call| call.method == 0).unwrap_or(0)
    }

    /// Whether that call is given the very list that an earlier one was.
    pub fn repeats(&self, index: usize) -> bool {
        self.calls[index].repeats
    }

    pub fn call(&self, index: usize) -> Result<Call, Fault> {
        let RawCall { method, arguments, .. } = &self.calls[index];
        let typed = arguments.iter().zip(&self.method(index).parameters);
        let arguments = typed.map(|(bytes, parameter)| Reader(bytes).value(&parameter.ty));
        Ok(Call { method: *method, arguments: arguments.collect::<Result<_, _>>()? })
    }

    /// The words of each call's result, as far as a file of results goes.
    pub fn split_results<'r>(&self, bytes: &'r [u8]) -> Vec<&'r [u8]> {
        let outputs: Vec<Vec<&Type>> = self.signature.methods.iter().map(Method::outputs).collect();
        let (mut from, mut results) = (Reader(bytes), Vec::new());
        for call in &self.calls {
            let start = from.0;
            let skipped = match from.word() {
                Ok(0) => from.words_of(&outputs[call.method]),
                _ => from.words_of(&[&Type::Text]),
            };
            if skipped.is_err() {
                break;
            }
            results.push(&start[..start.len() - from.0.len()]);
        }
        results
    }

    /// For results from a language that has only a signed type for a `u64`. A negative number
    /// would be read as a huge one, so the first result with one is made unfit, and ends them.
    pub fn refuse_negatives(&self, bytes: &mut Vec<u8>) {
        let mut start = 0;
        for (index, result) in self.split_results(bytes).into_iter().enumerate() {
            let has_sign_bit = result.chunks(WORD).any(|word| word[WORD - 1] >= 0x80);
            if has_sign_bit
                && let Ok(outputs) = read_result(self.method(index), result)
                && let Some(number) = first_beyond_signed(&outputs)
            {
                let mut unfit = Writer(bytes[..start].to_vec());
                unfit.word(1);
                unfit.value(&Type::Text, &Value::Text(negative((number as i64).into())));
                *bytes = unfit.0;
                return;
            }
            start += result.len();
        }
    }
}

fn first_beyond_signed(values: &[Value]) -> Option<i128> {
    values.iter().find_map(|value| match value {
        Value::Integer(number) if *number > i64::MAX.into() => Some(*number),
        Value::List(parts) | Value::Record(parts) | Value::Variant(_, parts) => {
            first_beyond_signed(parts)
        }
        _ => None,
    })
}

fn negative(number: i128) -> String {
    format!("{number}, where no number is negative")
}

/// The outputs in one call's result.
pub fn read_result(method: &Method, bytes: &[u8]) -> Result<Vec<Value>, Fault> {
    let mut from = Reader(bytes);
    if from.word()? != 0 {
        return Err(Fault::Unfit(from.text()?));
    }
    method.outputs().into_iter().map(|ty| from.value(ty)).collect()
}

impl<'a> Reader<'a> {
    fn bytes(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        let (bytes, rest) = self.0.split_at_checked(length).ok_or(Fault::EndsEarly)?;
        self.0 = rest;
        Ok(bytes)
    }

    fn word(&mut self) -> Result<i64, Fault> {
        let (word, rest) = self.0.split_first_chunk().ok_or(Fault::EndsEarly)?;
        self.0 = rest;
        Ok(i64::from_le_bytes(*word))
    }

    fn integer(&mut self, ty: &Integer) -> Result<i128, Fault> {
        let word = self.word()?;
        Ok(if ty.most > i64::MAX.into() { (word as u64).into() } else { word.into() })
    }

    /// No true count is so large, and a damaged one must not overflow a length.
    fn count(&mut self) -> Result<usize, Fault> {
        usize::try_from(self.word()?).ok().filter(|&count| count <= 1 << 32).ok_or(Fault::EndsEarly)
    }

    fn text(&mut self) -> Result<String, Fault> {
        let length = self.count()?;
        let bytes = &self.bytes(length.next_multiple_of(WORD))?[..length];
        String::from_utf8(bytes.to_vec())
            .map_err(|_| Fault::Unfit("a text that is not UTF-8".into()))
    }

    /// Passes over a value of each type, and gives their words.
    fn words_of(&mut self, types: &[&Type]) -> Result<&'a [u8], Fault> {
        let start = self.0;
        for ty in types {
            self.skip(ty, 1)?;
        }
        Ok(&start[..start.len() - self.0.len()])
    }

    fn skip(&mut self, ty: &Type, times: usize) -> Result<(), Fault> {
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
                Type::List(item) | Type::Array(item, _) | Type::Option(item) => {
                    self.skip(item, count)?
                }
                Type::Grid(item) => self.skip(&Type::List(item.clone()), count)?,
                Type::Enum(it) => {
                    self.skip_fields(&it.variants.get(count).ok_or(Fault::EndsEarly)?.fields)?
                }
                _ => unreachable!("scalars and records are skipped above"),
            }
        }
        Ok(())
    }

    fn skip_fields(&mut self, fields: &[Field]) -> Result<(), Fault> {
        fields.iter().try_for_each(|field| self.skip(&field.ty, 1))
    }

    fn value(&mut self, ty: &Type) -> Result<Value, Fault> {
        let unfit = |what: String| Err(Fault::Unfit(what));
        Ok(match ty {
            Type::Bool => Value::Bool(self.word()? != 0),
            Type::Float => Value::Float(f64::from_bits(self.word()? as u64)),
            Type::Text => Value::Text(self.text()?),
            Type::Integer(integer) => match self.integer(integer)? {
                number if number < 0 && integer.least == 0 => return unfit(negative(number)),
                number if !(integer.least..=integer.most).contains(&number) => {
                    return unfit(format!(
                        "{number}, where a number is from {} to {}",
                        integer.least, integer.most
                    ));
                }
                number => Value::Integer(number),
            },
            Type::Char => match u32::try_from(self.word()?).ok().and_then(char::from_u32) {
                Some(letter) => Value::Text(letter.to_string()),
                None => return unfit("a character that Unicode does not have".into()),
            },
            Type::List(item) => Value::List(self.list(item)?),
            Type::LinkedList => Value::List(self.list(&Type::node_value())?),
            Type::Array(item, length) => match self.list(item)? {
                items if items.len() == *length => Value::List(items),
                items => {
                    return unfit(format!(
                        "a list of {}, where it has to be of {length}",
                        items.len()
                    ));
                }
            },
            Type::Grid(item) => match self.list(&Type::List(item.clone()))? {
                rows if is_rectangle(&rows) => Value::List(rows),
                _ => return unfit("a grid whose rows are not all equally long".into()),
            },
            Type::Option(_) if self.word()? == 0 => Value::Null,
            Type::Option(item) => self.value(item)?,
            Type::Record(record) => Value::Record(self.fields(&record.fields)?),
            Type::Enum(it) => {
                let index = self.word()?;
                match it.variants.get(index as usize) {
                    Some(variant) => Value::Variant(index as usize, self.fields(&variant.fields)?),
                    None => return unfit(format!("{index}, which is no {}", it.name)),
                }
            }
            Type::Tree => self.tree()?,
        })
    }

    fn list(&mut self, item: &Type) -> Result<Vec<Value>, Fault> {
        (0..self.count()?).map(|_| self.value(item)).collect()
    }

    fn fields(&mut self, fields: &[Field]) -> Result<Vec<Value>, Fault> {
        fields.iter().map(|field| self.value(&field.ty)).collect()
    }

    fn tree(&mut self) -> Result<Value, Fault> {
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

pub(super) fn is_rectangle(rows: &[Value]) -> bool {
    rows.windows(2)
        .all(|pair| matches!(pair, [Value::List(a), Value::List(b)] if a.len() == b.len()))
}

/// A file of arguments. The values have to be of their parameters' types.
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

/// A file of results, from the outputs of each call.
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

struct Writer(Vec<u8>);

impl Writer {
    fn word(&mut self, word: i64) {
        self.0.extend(word.to_le_bytes());
    }

    fn count(&mut self, count: usize) {
        self.word(count as i64);
    }

    fn value(&mut self, ty: &Type, value: &Value) {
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
