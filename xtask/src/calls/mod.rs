//! A problem as calls of a function: its signature, the values, and two formats for them.
//!
//! The [`notation`] is for people. The [`wire`] is for the programs that pass calls between a
//! problem's library and a function in any language.

pub mod nodes;
pub mod notation;
mod reader;
mod signature;
mod stored;
mod types;
mod value;
pub mod wire;

pub use nodes::{Links, NodeKind};
pub use signature::{Call, Constant, Method, Parameter, Passing, Signature};
pub use types::{Enum, Field, Integer, MAX_TYPE_DEPTH, Record, Type, Variant};
pub use value::Value;
