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
//! | [nodes](super::nodes) | the count of nodes; each `val`, breadth-first; then for each node the count of its links, and each target's number from 1, or 0 for none |
//!
//! A driver is started as `driver ARGUMENTS RESULTS`, with two paths. A driver that runs batches
//! takes any number of such pairs. It loads the attempt again for each pair, and creates a pair's
//! RESULTS only when it has finished with the pair before.
//!
//! **Arguments:** the number of calls, then each call. For a class, a call starts with its method's
//! index, and 0 makes a new object. Then comes each argument. One that
//! [`can_repeat`](super::Parameter::can_repeat) starts with a word: 1 if its value follows, and 0
//! if it is the same as at that method's last call.
//!
//! **Results:** for each call 0, then each of its [`outputs`](super::Method::outputs). If what the
//! function returned has no such form, there is 1 and a text in its place, such as "a list with a
//! cycle", and the driver ends with exit code 0. Each of the first [`CALLS_FLUSHED`] results is
//! written out at once, so that a crash can be traced to the right call.
//!
//! A tree that is written may share subtrees, and have up to 5,000,000 nodes. A
//! [copy](super::Method::original) that has a node of an argument is a bad result.
//!
//! A [read-only](super::Parameter::is_read_only) argument is written back after the outputs of
//! each call that carried its value, so that a change to it can be seen.
//!
//! Given [`NO_CALLS`], a script's driver only loads the attempt. If no entry fits, it writes the
//! reason to RESULTS as plain text.

mod read;
mod write;

use super::notation::Spelling;
use super::{Call, Method, Parameter, Signature, Type, Value};
use read::Reader;
use write::Writer;

pub(super) use read::is_rectangle;
pub use write::{write_calls, write_results};

pub const CALLS_FLUSHED: usize = 1000;
const WORD: usize = 8;
/// A file of arguments that has no call.
pub const NO_CALLS: [u8; WORD] = [0; WORD];

/// Why a run of words cannot be read as a value of its type.
#[derive(Clone, Debug, PartialEq)]
pub enum WireError {
    EndsEarly,
    /// The function returned something else. The text follows the word "returned".
    BadResult(String),
    /// A number is negative, and its type is unsigned. It `is_optional` if the type is an option.
    Negative {
        number: i128,
        is_optional: bool,
    },
}

/// A file of arguments, split into calls. A call's values are parsed on demand.
pub struct Arguments<'a> {
    signature: &'a Signature,
    calls: Vec<RawCall<'a>>,
}

struct RawCall<'a> {
    method: usize,
    arguments: Vec<RawArgument<'a>>,
}

#[derive(Clone, Copy)]
struct RawArgument<'a> {
    words: &'a [u8],
    /// False if the call reuses the value of an earlier call.
    was_sent: bool,
}

impl<'a> Arguments<'a> {
    pub fn split(signature: &'a Signature, bytes: &'a [u8]) -> Result<Self, WireError> {
        let mut from = Reader(bytes);
        let mut calls: Vec<RawCall> = Vec::new();
        let mut last_call_of = vec![0; signature.methods.len()];
        for index in 0..from.count()? {
            let method = if signature.class.is_some() { from.count()? } else { 0 };
            let mut call = RawCall { method, arguments: Vec::new() };
            for (position, parameter) in signature.methods[method].parameters.iter().enumerate() {
                if parameter.can_repeat() && from.word()? == 0 {
                    let earlier = calls[last_call_of[method]].arguments[position];
                    call.arguments.push(RawArgument { was_sent: false, ..earlier });
                } else {
                    let words = from.words_of(&[&parameter.ty])?;
                    call.arguments.push(RawArgument { words, was_sent: true });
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

    /// Returns the index of the constructor call that made the object of call `index`.
    pub fn start_of_object(&self, index: usize) -> usize {
        self.calls[..=index].iter().rposition(|call| call.method == 0).unwrap_or(0)
    }

    /// Whether call `index` gets the same list object as an earlier call.
    pub fn repeats(&self, index: usize) -> bool {
        self.calls[index].arguments.iter().any(|argument| !argument.was_sent)
    }

    /// A parameter whose value several calls share, although it is not declared read-only.
    pub fn undeclared_sharing(&self) -> Option<&'a Parameter> {
        self.calls.iter().find_map(|call| {
            let mut typed =
                self.signature.methods[call.method].parameters.iter().zip(&call.arguments);
            typed
                .find(|(it, raw)| !it.is_read_only && !raw.was_sent)
                .map(|(parameter, _)| parameter)
        })
    }

    pub fn call(&self, index: usize) -> Result<Call, WireError> {
        let RawCall { method, arguments, .. } = &self.calls[index];
        let typed = arguments.iter().zip(&self.method(index).parameters);
        let arguments = typed.map(|(raw, parameter)| Reader(raw.words).value(&parameter.ty));
        Ok(Call { method: *method, arguments: arguments.collect::<Result<_, _>>()? })
    }

    /// Splits a file of results into the words of each call, as far as the file goes.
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

    /// Returns a driver's results without the read-only arguments that it wrote back. The first
    /// call that changed such an argument gets a bad result, which ends the results.
    pub fn check_read_only(&self, bytes: &[u8]) -> Vec<u8> {
        let outputs: Vec<Vec<&Type>> = self.signature.methods.iter().map(Method::outputs).collect();
        let last_written_back = self.calls.iter().rposition(|it| self.written_back(it).count() > 0);
        let (mut from, mut kept) = (Reader(bytes), Writer(Vec::new()));
        for call in &self.calls[..last_written_back.map_or(0, |last| last + 1)] {
            let rest = from.0;
            if from.word() != Ok(0) {
                return [&kept.0, rest].concat();
            }
            let Ok(result) = from.words_of(&outputs[call.method]) else { return kept.0 };
            for (parameter, sent) in self.written_back(call) {
                let Ok(returned) = from.words_of(&[&parameter.ty]) else { return kept.0 };
                if returned != sent {
                    let name = &parameter.name;
                    let rule = match self.signature.methods[call.method].is_original(parameter) {
                        true => "a copy has to leave its input as it was".to_string(),
                        false => format!("`{name}` is read-only"),
                    };
                    kept.bad_result(format!("with `{name}` changed, but {rule}"));
                    return kept.0;
                }
            }
            kept.word(0);
            kept.0.extend(result);
        }
        [&kept.0, from.0].concat()
    }

    /// The read-only parameters whose values a call carried, each with its value's words.
    fn written_back(&self, call: &RawCall<'a>) -> impl Iterator<Item = (&'a Parameter, &'a [u8])> {
        let typed = self.signature.methods[call.method].parameters.iter().zip(&call.arguments);
        typed
            .filter(|(parameter, raw)| parameter.is_read_only && raw.was_sent)
            .map(|(parameter, raw)| (parameter, raw.words))
    }

    /// Checks results from a language that has only a signed type for a `u64`. A negative number
    /// would be read as a huge one, so the first result that has one becomes a bad result, which
    /// ends the results.
    pub fn refuse_negatives(&self, bytes: &mut Vec<u8>, spelling: &Spelling) {
        let mut start = 0;
        for (index, result) in self.split_results(bytes).into_iter().enumerate() {
            if has_sign_bit(result)
                && let Ok(outputs) = read_result(self.method(index), result)
                && let Some(number) = first_beyond_signed(&outputs)
            {
                let mut kept = Writer(bytes[..start].to_vec());
                let is_optional = is_optional_number(self.method(index));
                kept.bad_result(negative((number as i64).into(), is_optional, spelling));
                *bytes = kept.0;
                return;
            }
            start += result.len();
        }
    }
}

/// Whether any word is negative.
pub fn has_sign_bit(bytes: &[u8]) -> bool {
    bytes.chunks_exact(WORD).any(|word| word[WORD - 1] >= 0x80)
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

/// Describes a negative number in an unsigned type. The text follows the word "returned".
pub fn negative(number: i128, is_optional: bool, spelling: &Spelling) -> String {
    if is_optional {
        format!("{number}, but the result is {} when there is none", spelling.null)
    } else {
        format!("{number}, but no number in the result can be negative")
    }
}

fn is_optional_number(method: &Method) -> bool {
    matches!(&method.result, Some(Type::Option(item)) if item.is_scalar())
}

/// Parses the outputs in one call's result.
pub fn read_result(method: &Method, bytes: &[u8]) -> Result<Vec<Value>, WireError> {
    let mut from = Reader(bytes);
    if from.word()? != 0 {
        return Err(WireError::BadResult(from.text()?));
    }
    let outputs: Result<_, _> = method.outputs().into_iter().map(|ty| from.value(ty)).collect();
    outputs.map_err(|error| match error {
        WireError::Negative { number, .. } => {
            WireError::Negative { number, is_optional: is_optional_number(method) }
        }
        other => other,
    })
}
