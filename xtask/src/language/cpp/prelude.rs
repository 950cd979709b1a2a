//! What a C++ function attempt gets for free: the standard library, and `using namespace std`.
//!
//! Those bring in names such as `count` and `y1`, which a file may want for itself. So the compiler
//! is asked which prelude suits a file.

use anyhow::Result;

use super::outline::Outline;
use crate::language::CompileError;
use crate::language::source::Built;

pub const ALL_HEADERS: &str = "#include <bits/stdc++.h>\n";
pub const USING: &str = "using namespace std;\n";
const NAMESPACE: &str = "whetstone_attempt";

#[derive(Clone, Copy, PartialEq)]
pub enum Prelude {
    /// The file has only what it includes.
    None,
    Headers,
    HeadersAndUsing,
    /// Like the last, with the file in a namespace, where its own names hide the library's.
    OwnNamespace,
}

impl Prelude {
    /// The text that comes before anything else.
    pub fn head(self) -> String {
        match self {
            Prelude::None => String::new(),
            Prelude::Headers => ALL_HEADERS.to_string(),
            Prelude::HeadersAndUsing | Prelude::OwnNamespace => [ALL_HEADERS, USING].concat(),
        }
    }

    /// The texts just before and just after the user's.
    pub fn around(self) -> (String, &'static str) {
        match self {
            Prelude::OwnNamespace => (format!("inline namespace {NAMESPACE} {{\n"), "\n}"),
            _ => (String::new(), ""),
        }
    }

    /// Builds the file with the first prelude that suits it.
    pub fn build(file: &Outline, build: impl Fn(Prelude) -> Result<Built>) -> Result<Built> {
        let is_complete = file.starts_with_all_headers() && file.uses_namespace_std();
        if file.has_includes() && !is_complete {
            let own = if file.starts_with_all_headers() { Prelude::Headers } else { Prelude::None };
            let built = build(own)?;
            if errors_of(&built).is_none() {
                return Ok(built);
            }
        }
        let built = build(Prelude::HeadersAndUsing)?;
        let has_clash =
            |errors: &str| errors.contains("is ambiguous") || errors.contains("different kind of");
        if !errors_of(&built).is_some_and(has_clash) {
            return Ok(built);
        }
        let mut built = build(Prelude::OwnNamespace)?;
        if let Err(CompileError::Compiler(errors)) = &mut built.program {
            *errors = errors.replace(&format!("{NAMESPACE}::"), "");
            // A file cannot add to `std` from inside a namespace.
            if !file.uses_namespace_std() {
                let qualified = build(Prelude::Headers)?;
                if errors_of(&qualified).is_none() {
                    return Ok(qualified);
                }
            }
        }
        Ok(built)
    }
}

/// The errors in the user's own code, if there are any.
fn errors_of(built: &Built) -> Option<&str> {
    match &built.program {
        Err(CompileError::Compiler(errors)) => Some(errors),
        _ => None,
    }
}
