//! Lets a compiler decide whether a file has an entry: the function or class that a problem wants.
//!
//! A file has one if it compiles together with a driver. If it does not, a second build without
//! the driver's calls tells errors in the user's code from an entry that is missing or does not fit.

use anyhow::Result;
use regex_lite::Regex;

use super::CompileError;
use super::definitions::is_in_word;
use super::function::prefixed;
use super::source::{Built, Source};
use crate::calls::{Signature, Type};
use crate::support::files;
use crate::support::text::names::is_same_name;

/// The starter's definitions of a signature's types.
#[derive(Default)]
pub struct TypeDefinitions {
    /// The types that the user's file leaves out, and that the driver supplies.
    pub missing: String,
    /// The types that the user's file defines too.
    pub declared: String,
}

impl TypeDefinitions {
    pub fn new(
        signature: &Signature,
        is_declared: impl Fn(&str) -> bool,
        definition: impl Fn(&Type) -> Option<String>,
    ) -> Self {
        let mut definitions = TypeDefinitions::default();
        for ty in signature.types() {
            let (Some(name), Some(text)) = (ty.defined_name(), definition(&ty)) else { continue };
            if is_declared(name) {
                definitions.declared += &text;
            } else {
                definitions.missing += &text;
            }
        }
        definitions
    }
}

/// The entry that a file has to define.
pub struct WantedEntry<'a> {
    pub source: &'a Source,
    pub signature: &'a Signature,
    /// The first line of each function, as the starter has it.
    pub headings: String,
    /// See [`TypeDefinitions::declared`].
    pub declared_types: &'a str,
}

impl WantedEntry<'_> {
    /// Builds the file with the first of the `drivers` that compiles. `without_calls` is a driver
    /// that calls nothing, and `driver_file` is what the compiler's messages call a driver.
    pub fn build<D>(
        &self,
        drivers: impl IntoIterator<Item = D>,
        without_calls: D,
        driver_file: &str,
        build: impl Fn(&D) -> Result<Built>,
    ) -> Result<Built> {
        let mut first_errors = None;
        for driver in drivers {
            let built = build(&driver)?;
            match &built.program {
                Err(error) if error.text().contains(driver_file) => {
                    first_errors.get_or_insert(error.uncoloured());
                }
                _ => return Ok(built),
            }
        }
        let mut built = build(&without_calls)?;
        if built.program.is_ok() {
            built.program = Err(self.explain(&first_errors.unwrap_or_default(), driver_file));
        }
        Ok(built)
    }

    /// Explains the `errors` of a build with a driver, given that the file compiles without one.
    fn explain(&self, errors: &str, driver_file: &str) -> CompileError {
        let users_file = format!("{}:", files::shown(&self.source.path));
        let (mut own_errors, mut reasons) = (String::new(), Vec::new());
        for line in errors.lines() {
            let Some((place, message)) = line.split_once(": ") else { continue };
            if line.starts_with(&users_file) && line.contains(" error: ") {
                own_errors += &format!("{line}\n");
            } else if place.contains(driver_file) && self.is_about_entry(message) {
                reasons.push(message.trim_start_matches("error: "));
            }
        }
        // An error in a C++ template shows only when the driver uses the template.
        if !own_errors.is_empty() {
            return CompileError::Compiler(own_errors);
        }
        self.not_found(reasons.first().copied(), errors)
    }

    /// Whether a message about the driver makes sense to a user, who cannot see the driver.
    fn is_about_entry(&self, message: &str) -> bool {
        let mut words = message.split(|letter| !is_in_word(letter));
        let is_about_driver =
            ["whetstone", "codec"].iter().any(|it| message.to_lowercase().contains(it));
        (words.any(|word| self.is_wanted(word)) || message.contains("constructor "))
            && !message.starts_with("note: ")
            && !is_about_driver
    }

    fn is_wanted(&self, word: &str) -> bool {
        let Signature { class, methods, .. } = self.signature;
        let is_constructor =
            |class: &String| word == "Constructor" || word == format!("New{class}");
        self.signature.is_entry_name(word)
            || class.as_ref().is_some_and(is_constructor)
            || methods.iter().any(|it| is_same_name(&it.name, word))
    }

    /// The lines that seem to declare a wanted function, with their numbers.
    fn declarations(&self) -> Vec<(usize, String)> {
        let pattern = r"^[^/=]*?[\w>\]*&)]\s*\b(\w+)\s*\([^{;]*\{?";
        let pattern = Regex::new(pattern).expect("a valid pattern");
        let text = String::from_utf8_lossy(&self.source.text);
        let mut found = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if let Some(heading) = pattern.captures(line)
                && self.is_wanted(&heading[1])
                && (heading[0].ends_with('{') || heading[0].len() == line.len())
                && !heading[0].trim_start().starts_with('*')
                && !heading[0].trim_start().starts_with("return ")
            {
                found.push((number, heading[0].trim_end_matches('{').trim().to_string()));
            }
        }
        found.truncate(self.signature.methods.len() + 1);
        found
    }

    /// The error for a valid file with no such entry. `reason` is in the compiler's words.
    pub fn not_found(&self, reason: Option<&str>, driver_errors: &str) -> CompileError {
        let indented = |code: &str| prefixed("    ", &code.replace('\t', "    "));
        let mut text = format!(
            "{}: the file has no {} `{}` that fits the problem. It has to be:\n{}",
            files::shown(&self.source.path),
            if self.signature.class.is_some() { "class" } else { "function" },
            self.source.entry_name(self.signature),
            indented(&self.headings)
        );
        let declarations = self.declarations();
        for (number, line) in &declarations {
            text += &format!("Line {number} has:\n{}", indented(line));
        }
        if let Some(reason) = reason.filter(|_| !declarations.is_empty()) {
            text += &format!("The compiler says: {reason}\n");
        }
        if !self.declared_types.is_empty() {
            text += "Its types have to keep these members:\n";
            text += &indented(self.declared_types);
        }
        CompileError::NoEntry {
            message: text.trim_end().into(),
            driver_errors: driver_errors.into(),
        }
    }
}
