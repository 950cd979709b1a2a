//! Calls as interview sites write them: `nums = [2,7,11,15], target = 9`.
//!
//! Values are JSON. A record is the list of its fields or an object, a linked list is a list, and
//! a tree is a list by levels with `null` for a missing child. [Other nodes](super::nodes) have
//! their own forms. A variant of an enum is its name, or
//! `{"Name": fields}`. Stored cases are written so. What a user sees and types may also be in
//! a language's [`Spelling`], such as `Pair(earlier=1, later=4)`.

mod answer;
mod compound;
mod read;
mod scanner;
mod shape;
mod spelling;
mod untyped;
mod write;

pub use answer::{read_answer, read_typed_answer, write_answer};
pub use read::{read_calls, read_typed_calls};
pub use spelling::{Compound, Spelling};
pub use untyped::{offset_of, read_untyped};
pub use write::{Notation, write_untyped, write_value};

#[cfg(test)]
mod tests;
