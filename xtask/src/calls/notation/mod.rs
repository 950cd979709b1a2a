//! Calls as interview sites write them: `nums = [2,7,11,15], target = 9`.
//!
//! Values are JSON. A record is the list of its fields or an object, a linked list is a list, and
//! a tree is a list by levels with `null` for a missing child. A variant of an enum is its name,
//! or `{"Name": fields}`.

mod answer;
mod read;
mod scanner;
mod untyped;
mod write;

pub use answer::{read_answer, write_answer};
pub use read::read_calls;
pub use untyped::{offset_of, read_untyped};
pub use write::{
    write_arguments, write_calls, write_method_call, write_outputs, write_sizes, write_untyped,
    write_value,
};

#[cfg(test)]
mod tests;
