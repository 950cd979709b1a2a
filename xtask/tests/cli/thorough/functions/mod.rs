//! Attempts that are only a function, in each language.

mod batches;
mod cpp;
#[cfg(unix)]
mod debugging;
mod entries;
mod form;
mod go;
mod java;
mod javascript;
mod messages;
mod nodes;
#[cfg(unix)]
mod practice;
mod python;
mod repeated_arguments;
mod rust;
mod site_forms;
mod site_starters;
mod supplied;
mod typescript;
mod values;
