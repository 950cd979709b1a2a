//! Reads a crate's files as one text.

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use proc_macro2::TokenStream;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Expr, ExprLit, Ident, Item, ItemMod, Lit};

use super::rewrite::indented;
use crate::support::files::shown;
use crate::support::syntax::{RustFile, edited, plain_name, range_of};

/// Modules that nest deeper than this are taken for a loop of links.
const MAX_MODULE_DEPTH: usize = 16;

/// Reads a crate's root file, with its modules inlined and its tests removed.
pub fn read_crate(root: &Path) -> Result<String> {
    read_module(root, root.parent().unwrap_or(root), 0)
}

fn read_module(path: &Path, dir: &Path, depth: usize) -> Result<String> {
    ensure!(depth < MAX_MODULE_DEPTH, "{}: modules nest too deeply", shown(path));
    let file = RustFile::read(path)?;
    let folders = Folders { modules: dir, paths: path.parent().unwrap_or(dir) };
    Ok(edited(&file.text, module_edits(&file, &file.items, folders, depth)?))
}

/// The folders in which modules are looked up, by name and by `#[path]`.
#[derive(Clone, Copy)]
struct Folders<'a> {
    modules: &'a Path,
    paths: &'a Path,
}

fn module_edits(
    file: &RustFile,
    items: &[Item],
    folders: Folders,
    depth: usize,
) -> Result<Vec<(Range<usize>, String)>> {
    let mut edits = Vec::new();
    for item in items {
        let range = range_of(item);
        if is_for_tests(file.text_of(item)) {
            // The item becomes blank lines, so that the code after it keeps its line numbers.
            edits.push((range, "\n".repeat(file.text_of(item).matches('\n').count())));
            continue;
        }
        let Item::Mod(module) = item else { continue };
        let mut dir = folders.modules.join(plain_name(&module.ident));
        let mut places = vec![dir.with_extension("rs"), dir.join("mod.rs")];
        if let Some((attribute, path)) = path_attribute(module) {
            let path = folders.paths.join(path);
            dir = if module.semi.is_some() { path.with_file_name("") } else { path.clone() };
            places = vec![path];
            if module.semi.is_none() || places[0].is_file() {
                edits.push((attribute, String::new()));
            }
        }
        if let Some((_, items)) = &module.content {
            edits.extend(module_edits(file, items, Folders { modules: &dir, paths: &dir }, depth)?);
        } else if let Some(path) = places.iter().find(|path| path.is_file()) {
            let body = indented(&read_module(path, &dir, depth + 1)?);
            edits.push((range_of(&module.semi), format!(" {{\n{body}}}\n")));
        }
    }
    Ok(edits)
}

/// Whether `#[cfg(test)]` is among the attributes with which `item` starts.
fn is_for_tests(item: &str) -> bool {
    let parse_attributes = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>()?;
        Ok(attributes)
    };
    parse_attributes.parse_str(item).unwrap_or_default().iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<Ident>().is_ok_and(|condition| condition == "test")
    })
}

/// Returns the byte range and the value of a module's `#[path = "…"]`.
fn path_attribute(module: &ItemMod) -> Option<(Range<usize>, String)> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some((range_of(attribute), path.value())),
        _ => None,
    }
}
