//! The libraries that a solver can reach, and the part of each that it needs.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail};
use syn::{Item, UseTree, Visibility};

use super::rewrite::{names_taken_from, read_crate};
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

    /// Its code, less the modules that none of the `wanted` names leads to.
    pub fn read(&self, mut wanted: Vec<String>) -> Result<String> {
        let Some(root) = &self.root else {
            bail!(
                "the solver uses `{}`, a crate from outside the workspace, which cannot be \
                 bundled; do without it, or copy the part that you need",
                self.name
            );
        };
        let file = RustFile::parse(read_crate(root)?);

        // Each item that is kept may want others in its turn.
        let mut unused: Vec<&Item> = file.items.iter().collect();
        while let Some(index) = unused.iter().position(|item| is_needed(&file, item, &wanted)) {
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
        Ok(edited(&file.text, cuts))
    }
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
            is_wanted(&module.ident.to_string()) || !file.attributes(&module.attrs, "#[").is_empty()
        }
        Item::Use(export) if matches!(export.vis, Visibility::Public(_)) => {
            let UseTree::Path(path) = &export.tree else { return true };
            let code = file.text_of(path);
            !is_module(path.ident.to_string())
                || code.contains('*')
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
