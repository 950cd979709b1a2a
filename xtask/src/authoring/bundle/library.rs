//! The libraries that a solver can reach, and the part of each that it needs.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail};
use syn::{Item, UseTree, Visibility};

use super::macros::{self, Macro};
use super::modules::read_crate;
use super::rewrite::names_taken_from;
use super::{extern_crates, impls};
use crate::catalogue::package::Package;
use crate::support::syntax::{RustFile, edited, range_of, tokens, words};

pub struct Library {
    /// As code spells it.
    pub name: String,
    /// Its lib.rs; none for a crate from outside the workspace.
    root: Option<PathBuf>,
}

impl Library {
    /// The package's own library and all that it depends on, each before its dependencies.
    pub fn within_reach_of(package: &Package) -> Result<Vec<Library>> {
        let mut libraries = Vec::new();
        visit(&package.name, Some(package), &mut BTreeSet::new(), &mut libraries)?;
        libraries.reverse();
        Ok(libraries)
    }

    /// The macros that it exports.
    pub fn macro_names(&self) -> Result<Vec<String>> {
        let (_, exported) = macros::take_exported(self.whole()?);
        Ok(exported.into_iter().map(|exported| exported.name).collect())
    }

    /// Its code, less the modules that none of the `wanted` names leads to, and less the macros
    /// that neither its `users` nor the rest of it mention.
    pub fn read(&self, mut wanted: Vec<String>, users: &str, all: &[Library]) -> Result<String> {
        let code = extern_crates::replaced(self.whole()?, Some(&self.name), all)?;
        let (code, mut unused) = macros::take_exported(code);
        let file = RustFile::parse(code);
        let (mut used, mut users) = (Vec::new(), users.to_string());
        // A macro may want modules, and a module macros.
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
                wanted.extend(names_taken_from(&self.name, &tokens));
                users += &exported.code;
                used.push(exported);
            }
        }
    }

    fn whole(&self) -> Result<String> {
        let Some(root) = &self.root else {
            bail!(
                "the solver uses `{}`, a crate from outside the workspace, which cannot be \
                 bundled; do without it, or copy the part that you need",
                self.name
            );
        };
        read_crate(root)
    }
}

fn pruned(file: &RustFile, mut wanted: Vec<String>) -> String {
    // Each item that is kept may want others in its turn.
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

/// An item that is wanted by name, or else a module whose `impl` may be.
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
        |item| matches!(item, Item::Mod(module) if impls::reaches_out(file, module, left_out)),
    )
}

/// Only a module and the re-exports from it can be left out.
fn is_needed(file: &RustFile, item: &Item, wanted: &[String]) -> bool {
    let is_wanted = |name: &str| wanted.iter().any(|wanted| wanted == name || wanted == "*");
    let is_module = |name| {
        file.items.iter().any(|item| matches!(item, Item::Mod(module) if module.ident == name))
    };
    match item {
        // An attribute such as `#[macro_use]` puts a module to work with no mention of its name.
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

/// Adds a library after all that it depends on.
fn visit(
    name: &str,
    package: Option<&Package>,
    seen: &mut BTreeSet<String>,
    libraries: &mut Vec<Library>,
) -> Result<()> {
    if !seen.insert(name.to_string()) {
        return Ok(());
    }
    for (name, dir) in package.map_or(Ok(Default::default()), Package::dependencies)? {
        let dependency = dir.map(|dir| Package::load(&dir)).transpose()?;
        visit(&name, dependency.as_ref(), seen, libraries)?;
    }
    let root = package.and_then(Package::library);
    if root.is_some() || package.is_none() {
        libraries.push(Library { name: name.replace('-', "_"), root });
    }
    Ok(())
}
