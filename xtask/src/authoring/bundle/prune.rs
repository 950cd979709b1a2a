//! Cuts a library down to the modules and macros that a solver needs.

use anyhow::Result;
use syn::{Item, UseTree, Visibility};

use super::library::Library;
use super::macros::{self, Macro};
use super::rewrite::names_taken_from;
use super::{extern_crates, impls};
use crate::support::syntax::{RustFile, edited, range_of, tokens, words};

/// Returns the library's code without the modules that no `wanted` name leads to, and without
/// the macros that neither its `users` nor the remaining code mention.
pub fn needed_code(
    library: &Library,
    mut wanted: Vec<String>,
    users: &str,
    all: &[Library],
) -> Result<String> {
    let code = extern_crates::replaced(library.source()?, Some(&library.name), all)?;
    let (code, mut unused) = macros::take_exported(code);
    let file = RustFile::parse(code);
    let (mut used, mut users) = (Vec::new(), users.to_string());
    // A macro may need more modules, and a module more macros.
    loop {
        let code = pruned(&file, wanted.clone());
        let mentioned = [words(&users), words(&code)].concat();
        let is_mentioned = |exported: &mut Macro| mentioned.contains(&exported.name.as_str());
        let more: Vec<Macro> = unused.extract_if(.., is_mentioned).collect();
        if more.is_empty() {
            return Ok(macros::put_first(&used, code));
        }
        for exported in more {
            let tokens = tokens(&exported.code);
            wanted.extend(names_taken_from("crate", &tokens));
            wanted.extend(names_taken_from(&library.name, &tokens));
            users += &exported.code;
            used.push(exported);
        }
    }
}

fn pruned(file: &RustFile, mut wanted: Vec<String>) -> String {
    // Each item that is kept may need others.
    let mut unused: Vec<&Item> = file.items.iter().collect();
    while let Some(index) = next_to_keep(file, &unused, &wanted) {
        let item = unused.remove(index);
        let code = file.text_of(item);
        let tokens = tokens(code);
        wanted.extend(names_taken_from("crate", &tokens));
        wanted.extend(names_taken_from("super", &tokens));
        if !matches!(item, Item::Mod(_)) {
            wanted.extend(words(code).into_iter().map(String::from));
        }
    }

    let mut cuts = Vec::new();
    for item in unused {
        let mut range = range_of(item);
        if file.text[range.end..].starts_with('\n') {
            range.end += 1;
        }
        cuts.push((range, String::new()));
    }
    edited(&file.text, cuts)
}

/// Finds an item that is wanted by name, or else a module with an `impl` that may be needed.
fn next_to_keep(file: &RustFile, unused: &[&Item], wanted: &[String]) -> Option<usize> {
    if let Some(index) = unused.iter().position(|item| is_needed(file, item, wanted)) {
        return Some(index);
    }
    let all_types = impls::types_in(&file.text);
    let unused_types: Vec<&str> =
        unused.iter().flat_map(|item| impls::types_in(file.text_of(*item))).collect();
    let count = |types: &[&str], name: &str| types.iter().filter(|other| **other == name).count();
    // Two modules may each have a type of one name.
    let left_out = |name: &str| {
        all_types.contains(&name) && count(&unused_types, name) == count(&all_types, name)
    };
    unused.iter().position(
        |item| matches!(item, Item::Mod(module) if impls::has_foreign_impl(file, module, left_out)),
    )
}

/// Only a module and the re-exports from it can be left out.
fn is_needed(file: &RustFile, item: &Item, wanted: &[String]) -> bool {
    let is_wanted = |name: &str| wanted.iter().any(|wanted| wanted == name || wanted == "*");
    let is_module = |name| {
        file.items.iter().any(|item| matches!(item, Item::Mod(module) if module.ident == name))
    };
    match item {
        // An attribute such as `#[macro_use]` makes a module take effect without its name being
        // used.
        Item::Mod(module) => {
            let has = |start| !file.attributes(&module.attrs, start).is_empty();
            is_wanted(&module.ident.to_string()) || has("#[") || has("#![macro_use")
        }
        Item::Use(export) if matches!(export.vis, Visibility::Public(_)) => {
            let UseTree::Path(path) = &export.tree else { return true };
            let code = file.text_of(path);
            !is_module(path.ident.to_string())
                || tokens(code).iter().any(|token| token.text == "*")
                || words(code).into_iter().any(is_wanted)
        }
        _ => true,
    }
}
