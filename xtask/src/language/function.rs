//! What languages share in order to let a candidate write only the function.

use std::sync::Arc;

use super::Program;
use crate::calls::notation::Spelling;
use crate::calls::{Enum, Method, Signature, Type, Variant};
use crate::support::cache::Entry;

/// A language in which an attempt may be a function, called by a driver that uses the
/// [`wire`](crate::calls::wire). Its `build` adds that driver if the source has a `function`.
pub(super) trait Functions {
    /// Returns the starter. Each function body is one line that has the word `TODO`, and that fails.
    fn starter(&self, signature: &Signature) -> String;

    /// Returns a method's first line, as the starter has it.
    fn heading(&self, method: &Method, signature: &Signature) -> String;

    fn spelling(&self) -> &'static Spelling;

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

#[cfg(test)]
mod tests {
    use crate::calls::notation::{read_calls, read_typed_calls};
    use crate::calls::{Enum, Field, Integer, Method, Parameter, Passing, Record, Signature};
    use crate::calls::{NodeKind, Type, Variant};
    use crate::language::Language;

    fn fields(members: &[&str], ty: &Type) -> Vec<Field> {
        let field = |member: &&str| Field {
            name: member.replace('0', "first").replace('1', "second"),
            doc: String::new(),
            ty: ty.clone(),
            member: member.to_string(),
        };
        members.iter().map(field).collect()
    }

    fn record(name: &str, members: &[&str], ty: &Type, path: Option<String>) -> Type {
        let fields = fields(members, ty);
        Type::Record(Record { name: name.into(), doc: String::new(), fields, path }.into())
    }

    fn enumeration(name: &str, variants: &[(&str, &[&str])]) -> Type {
        let variant = |(name, members): &(&str, &[&str])| Variant {
            name: name.to_string(),
            doc: String::new(),
            fields: fields(members, &Type::Bool),
        };
        let (variants, path) = (variants.iter().map(variant).collect(), name.to_string());
        Type::Enum(Enum { name: name.into(), doc: String::new(), variants, path }.into())
    }

    #[test]
    fn whatever_a_language_shows_can_be_read_back() {
        let int = Type::Integer(Integer::named("i32").unwrap());
        let list = |item: &Type| Type::List(Box::new(item.clone()));
        let plain = enumeration("Tile", &[("DeepWater", &[]), ("None", &[])]);
        let data =
            enumeration("Step", &[("Step", &["0"]), ("Go", &["kind", "from"]), ("Stop", &[])]);
        let trip = record("Trip", &["from", "most_stops"], &plain, Some("Trip".into()));
        let samples = [
            (trip.clone(), r#"["DeepWater","None"]"#),
            (list(&trip), r#"[["None","None"]]"#),
            (list(&data), r#"[{"Step":true},{"Go":[true,false]},"Stop"]"#),
            (list(&record("Pair", &["0", "1"], &Type::Char, None)), r#"[["'","\""],["\\","é"]]"#),
            (list(&record("Range", &["start", "end"], &int, None)), "[[-2,4]]"),
            (list(&Type::Option(Box::new(int))), "[1,null]"),
            (Type::Tree, "[1,null,2]"),
            (Type::Nodes(NodeKind::Graph), "[[3,2],[1],[1]]"),
            (Type::Nodes(NodeKind::Random), "[[7,null],[7,0]]"),
            (Type::Nodes(NodeKind::Cycle), "[3,2,0], pos = 1"),
        ];
        for (ty, text) in samples {
            let (name, rust) = ("new_value".to_string(), String::new());
            let parameter =
                Parameter { name, ty, passing: Passing::Owned, is_read_only: false, rust };
            let methods = vec![Method {
                name: "solve".into(),
                parameters: vec![parameter],
                ..Method::default()
            }];
            let signature = Signature { methods, ..Signature::default() }.into();
            for language in Language::all() {
                let notation = Language::notation(Some(language), &signature);
                let calls = read_calls(&notation.signature, text).unwrap();
                for shown in [notation.calls(&calls), notation.call(&calls[0])] {
                    let read = read_typed_calls(&signature, &shown).map_err(|it| it.to_string());
                    assert_eq!(read, Ok(calls.clone()), "{language:?}: {shown}");
                }
            }
        }
    }
}
