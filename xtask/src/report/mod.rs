//! Everything that is printed or drawn. A report takes a [`Writer`] and a value to describe.
//!
//! Text from a user or a solver is escaped before it is written. Only our own styles, and a
//! compiler's colours, reach the terminal as escape codes.

pub mod authoring;
pub mod bench;
mod call;
pub mod catalogue;
pub mod chart;
pub mod check;
pub mod commands;
pub mod compile_error;
pub mod debug;
mod drawing;
mod failure;
mod format;
pub mod import;
pub mod index;
pub mod json;
pub mod junit;
mod layout;
pub mod lessons;
mod markdown;
pub mod mock;
pub mod practice;
pub mod progress;
pub mod questions;
pub mod results;
pub mod screen;
pub mod statement;
pub mod stats;
pub mod stress;
pub mod submit;
pub mod text;
pub mod today;
mod wrap;
mod writer;
pub mod writeup;

pub use writer::Writer;
