//! What languages share in order to let a candidate write only the function.

use std::sync::Arc;

use super::Program;
use crate::calls::{Enum, Signature, Type, Variant};
use crate::support::cache::Entry;

/// A language in which an attempt may be a function, called by a driver that uses the
/// [`wire`](crate::calls::wire). Its `build` adds that driver if the source has a `function`.
pub(super) trait Functions {
    /// Returns the starter. Each function body is one line that has the word `TODO`, and that fails.
    fn starter(&self, signature: &Signature) -> String;

    /// Whether the file's `main` only passes a function to the problem's library. Such a file is
    /// a function attempt, although the library would read standard input.
    fn is_library_main(&self, _text: &str, _signature: &Signature) -> bool {
        false
    }

    /// The language's integer types that cannot hold every number of the matching Rust type.
    fn too_wide(&self) -> &'static [Width];
}

/// A type of some language that is too narrow for some numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// A signed 32-bit integer, which stands for a `u32` or a `usize`.
    Int,
    /// A float, which loses digits beyond 2^53.
    Double,
    /// A signed 64-bit integer, which stands for a `u64`.
    Long,
}

impl Width {
    pub fn phrase(self) -> &'static str {
        match self {
            Width::Int => "which a 32-bit `int` cannot hold",
            Width::Double => "which is beyond the 2^53 of a JavaScript number",
            Width::Long => "which a signed 64-bit integer cannot hold",
        }
    }
}

/// A problem's library as a program that turns inputs into calls, and results into outputs.
#[derive(Debug)]
pub struct Bridge {
    pub signature: Arc<Signature>,
    pub program: Program,
    /// A folder for the files of calls.
    pub scratch: Entry,
}

/// How a language writes the names that Rust's documentation mentions.
pub(super) struct Spelling {
    /// The language's word for `None`.
    pub null: &'static str,
    /// Spells the name of a parameter, a field or a method, and escapes a keyword.
    pub member: fn(&str) -> String,
    pub variant: fn(&Enum, &Variant) -> String,
    pub constant: fn(&str) -> String,
}

impl Spelling {
    /// Returns `doc` with each name in backticks spelt for this language.
    pub fn reword(&self, doc: &str, signature: &Signature) -> String {
        let mut pieces: Vec<String> = doc.split('`').map(String::from).collect();
        for code in pieces.iter_mut().skip(1).step_by(2) {
            *code = self.respell(code, signature);
        }
        pieces.join("`")
    }

    fn respell(&self, code: &str, signature: &Signature) -> String {
        if code == "None" {
            return self.null.to_string();
        }
        if let Some(letter) = code.strip_prefix("b'") {
            return format!("'{letter}");
        }
        if let Some(class) = signature.class.as_ref().filter(|_| code == "new") {
            return class.clone();
        }
        if signature.constants.iter().any(|constant| constant.name == code) {
            return (self.constant)(code);
        }
        let mut members: Vec<&str> = Vec::new();
        for method in &signature.methods {
            members.push(&method.name);
            members.extend(method.parameters.iter().map(|parameter| parameter.name.as_str()));
        }
        let types = signature.types();
        for ty in &types {
            if let Type::Record(record) = ty {
                members.extend(record.fields.iter().map(|field| field.name.as_str()));
            }
            if let Type::Enum(it) = ty {
                let name = code.strip_prefix(&format!("{}::", it.name)).unwrap_or(code);
                if let Some(variant) = it.variants.iter().find(|variant| variant.name == name) {
                    return (self.variant)(it, variant);
                }
            }
        }
        if members.contains(&code) { (self.member)(code) } else { code.to_string() }
    }
}

/// Rewords `doc` for a statement, whose examples write values in the notation of calls.
pub fn doc_for_statement(
    doc: &str,
    signature: &Signature,
    language: Option<super::Language>,
) -> String {
    let null = match language {
        Some(super::Language::Rust) => return doc.to_string(),
        Some(super::Language::Python) => "None",
        _ => "null",
    };
    let variant = |_: &Enum, variant: &Variant| variant.name.clone();
    Spelling { null, member: str::to_string, variant, constant: str::to_string }
        .reword(doc, signature)
}

/// Puts `start`, such as `// `, before each line of `text`.
pub(super) fn prefixed(start: &str, text: &str) -> String {
    text.lines().map(|line| format!("{start}{line}").trim_end().to_string() + "\n").collect()
}

/// Adds an underscore to `name` if it is one of the blank-separated `keywords`.
pub(super) fn unreserved(name: String, keywords: &str) -> String {
    if is_among(&name, keywords) { name + "_" } else { name }
}

/// Whether `word` is one of the blank-separated `words`.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

/// Whether a type named after this variant would clash with the entry, with another type, or with
/// the type of another enum's variant.
pub(super) fn is_name_taken(owner: &Enum, variant: &Variant, signature: &Signature) -> bool {
    let mut is_taken = signature.entry_name() == variant.name;
    for ty in signature.types() {
        is_taken |= ty.defined_name() == Some(&variant.name);
        if let Type::Enum(other) = &ty
            && other.name != owner.name
            && !other.is_plain()
        {
            is_taken |= other.variants.iter().any(|it| it.name == variant.name);
        }
    }
    is_taken
}

/// Writes a number as `1_000_000`. Up to four digits stay together.
pub(super) fn with_underscores(number: i128) -> String {
    let mut digits = number.unsigned_abs().to_string();
    if digits.len() > 4 {
        for at in (1..=digits.len() - 3).rev().step_by(3) {
            digits.insert(at, '_');
        }
    }
    if number < 0 { format!("-{digits}") } else { digits }
}
