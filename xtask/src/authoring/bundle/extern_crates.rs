//! Rewrites `extern crate`, which cannot name a library once that has become a module.

use anyhow::Result;
use syn::{Item, ItemExternCrate};

use super::library::Library;
use super::macros;
use super::rewrite::with_paths_renamed;
use crate::support::syntax::{RustFile, edited, range_of};

/// Rewrites a crate's code with `use` and paths, and keeps its line numbers. `own` is the crate's
/// name if it is a library.
pub fn replaced(code: String, own: Option<&str>, libraries: &[Library]) -> Result<String> {
    let file = RustFile::parse(code);
    let mut found = Vec::new();
    find(&file.items, own.is_none(), &mut found);

    let (mut edits, mut aliases, mut macro_uses) = (Vec::new(), Vec::new(), Vec::new());
    for (item, is_beside_libraries) in found {
        let is_named = |library: &&Library| {
            item.ident == library.name || item.ident == "self" && own == Some(&library.name)
        };
        let Some(library) = libraries.iter().find(is_named) else { continue };
        let name = &library.name;
        let mut import = format!("pub(crate) use {name};");
        if let Some((_, alias)) = &item.rename
            && alias != name
        {
            import = format!("pub(crate) use {name} as {alias};");
            aliases.push((alias.to_string(), name));
        } else if is_beside_libraries {
            import.clear();
        }
        if item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use")) {
            macro_uses.push(library);
        }
        let line_ends = "\n".repeat(file.text_of(item).matches('\n').count());
        edits.push((range_of(item), line_ends + &import));
    }

    let mut code = edited(&file.text, edits);
    // Unlike a `use`, an `extern crate` alias or `#[macro_use]` applies in every module.
    for (alias, name) in aliases {
        code = with_paths_renamed(&code, &alias, name);
    }
    for library in macro_uses {
        let mut names = library.macro_names()?;
        let own_macros = macros::defined_in(&code);
        names.retain(|name| !own_macros.contains(&name.as_str()));
        code = macros::with_paths_to(&names, &library.name, &code);
    }
    Ok(code)
}

/// Collects each `extern crate`, and whether it is at the root of the bundle.
fn find<'a>(items: &'a [Item], is_root: bool, found: &mut Vec<(&'a ItemExternCrate, bool)>) {
    for item in items {
        if let Item::ExternCrate(item) = item {
            found.push((item, is_root));
        } else if let Item::Mod(module) = item
            && let Some((_, items)) = &module.content
        {
            find(items, false, found);
        }
    }
}
