//! The libraries that a solver can reach, and the part of each that it needs.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::rewrite::Code;
use crate::catalogue::package::Package;
use crate::support::text::code::{items, words};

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
    pub fn read(&self, wanted: &[&str]) -> Result<Code> {
        let Some(root) = &self.root else {
            bail!(
                "the solver uses `{}`, a crate from outside the workspace, which cannot be \
                 bundled; do without it, or copy the part that you need",
                self.name
            );
        };
        let code = Code::read_crate(root)?;
        if wanted.contains(&"*") {
            return Ok(code);
        }

        // Each item goes with a module if it is that module or a re-export from it.
        let items = items(&code.masked);
        let module_of = |item: &str| match words(item).map(|(_, word)| word).collect::<Vec<_>>()[..]
        {
            ["mod", name, ..] | ["pub", "mod", name, ..] => Some(name.to_string()),
            ["pub", "use", name, ..] if !item.contains('*') && code.declares_module(name) => {
                Some(name.to_string())
            }
            _ => None,
        };
        let mut dropped: Vec<_> = items
            .into_iter()
            .filter_map(|at| Some((module_of(&code.masked[at.clone()])?, at)))
            .collect();
        loop {
            let kept = code.without(dropped.iter().map(|(_, item)| item.clone()));
            let mut names = [wanted, &kept.uses_of("crate"), &kept.uses_of("super")].concat();
            names.extend(kept.words_outside_modules());
            let needed = dropped.iter().find(|(module, item)| {
                let item = &code.masked[item.clone()];
                let exports = words(item).skip(2).filter(|_| item.starts_with("pub use"));
                exports.map(|(_, word)| word).chain([&**module]).any(|name| names.contains(&name))
            });
            let Some((module, _)) = needed.cloned() else { return Ok(kept) };
            dropped.retain(|(other, _)| *other != module);
        }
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
