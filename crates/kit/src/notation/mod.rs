//! Calls as interview sites write them: `nums = [2,7,11,15], target = 9`.
//!
//! Values are JSON, or Python's spellings of the same. A linked list is a list, and a tree is a
//! list by levels with `null` for a missing child. A graph is the neighbours of nodes 1 to n, a
//! list with random pointers has `[val, index]` for each node, and a cycle is `[3,2,0], pos = 1`.

mod calls;
mod nodes;
mod scanner;
mod values;

pub use calls::{parse_call, parse_calls, read_call, read_calls, Call};
pub use values::{written, Notation};
