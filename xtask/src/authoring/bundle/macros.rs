//! A library's `#[macro_export]` macros.
//!
//! Left as they are, they would land at the root of the bundle. So they move to a module at the top
//! of their library, where all its code sees them and `library::name!` finds them.

use std::ops::Range;

use syn::{Attribute, Item, ItemMacro};

use super::rewrite::indented;
use crate::support::syntax::{RustFile, edited, range_of, tokens};

pub struct Macro {
    pub name: String,
    /// The macro's definition, and the `use` that gives it a path.
    pub code: String,
}

/// Splits a library into its exported macros and the rest of its code.
pub fn take_exported(code: String) -> (String, Vec<Macro>) {
    let file = RustFile::parse(code);
    let mut found = Vec::new();
    find(&file, &file.items, "", &mut found);
    let names: Vec<String> = found.iter().map(|(_, exported)| exported.name.clone()).collect();
    let (mut cuts, mut macros) = (Vec::new(), Vec::new());
    for (range, Macro { name, code }) in found {
        cuts.push((range, String::new()));
        // The macro's caller may not have imported the macros that it calls.
        macros.push(Macro { name, code: with_paths_to(&names, "$crate", &code) });
    }
    (edited(&file.text, cuts), macros)
}

/// Collects the exported macros. `conditions` are the `#[cfg]` lines of the modules around `items`.
fn find(file: &RustFile, items: &[Item], conditions: &str, found: &mut Vec<(Range<usize>, Macro)>) {
    let with = |more: &[Attribute]| conditions.to_string() + &file.attributes(more, "#[cfg(");
    for item in items {
        if let Item::Mod(module) = item
            && let Some((_, items)) = &module.content
        {
            find(file, items, &with(&module.attrs), found);
        } else if let Item::Macro(ItemMacro { ident: Some(name), attrs, mac, .. }) = item
            && attrs.iter().any(|attribute| attribute.path().is_ident("macro_export"))
        {
            let (doc, conditions) = (file.attributes(attrs, "///"), with(attrs));
            let definition = &file.text[range_of(&mac.path).start..range_of(item).end];
            let code =
                format!("{doc}{conditions}{definition}\n{conditions}pub(crate) use {name};\n");
            found.push((range_of(item), Macro { name: name.to_string(), code }));
        }
    }
}

/// Inserts `macros` before the first item of the library's code.
pub fn put_first(macros: &[Macro], code: String) -> String {
    if macros.is_empty() {
        return code;
    }
    let definitions: Vec<&str> = macros.iter().map(|exported| exported.code.as_str()).collect();
    let body = indented(&definitions.join("\n"));
    let module =
        format!("#[macro_use]\nmod exported_macros {{\n{body}}}\npub use exported_macros::*;\n\n");
    let RustFile { mut text, items } = RustFile::parse(code);
    text.insert_str(items.first().map_or(text.len(), |item| range_of(item).start), &module);
    text
}

/// Inserts `owner::` before each unqualified call of one of the macros `names`.
pub fn with_paths_to(names: &[String], owner: &str, code: &str) -> String {
    let tokens = tokens(code);
    let texts: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let mut edits = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_call = matches!(texts[index + 1..], ["!", "(" | "[" | "{", ..]);
        let is_bare = !matches!(texts[..index], [.., ":", ":"] | [.., "$"]);
        if is_call && is_bare && names.iter().any(|name| name == token.text) {
            edits.push((token.range.clone(), format!("{owner}::{}", token.text)));
        }
    }
    edited(code, edits)
}

/// Returns the names of the macros that `code` defines.
pub fn defined_in(code: &str) -> Vec<&str> {
    let tokens = tokens(code);
    let definitions = tokens.windows(3).filter(|run| run[0].text == "macro_rules");
    definitions.map(|run| run[2].text).collect()
}
