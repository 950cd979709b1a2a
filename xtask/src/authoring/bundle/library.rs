//! The libraries that a solver can use.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::macros;
use super::modules::read_crate;
use crate::catalogue::package::Package;

pub struct Library {
    /// The library's name in Rust code.
    pub name: String,
    /// The path of lib.rs. `None` for a crate from outside the workspace.
    root: Option<PathBuf>,
}

impl Library {
    /// Returns the package's own library and all its dependencies, each before those that it
    /// depends on.
    pub fn within_reach_of(package: &Package) -> Result<Vec<Library>> {
        let mut libraries = Vec::new();
        visit(&package.name, Some(package), &mut BTreeSet::new(), &mut libraries)?;
        libraries.reverse();
        Ok(libraries)
    }

    /// Returns the names of the macros that the library exports.
    pub fn macro_names(&self) -> Result<Vec<String>> {
        let (_, exported) = macros::take_exported(self.source()?);
        Ok(exported.into_iter().map(|exported| exported.name).collect())
    }

    /// Returns all the library's code as one text.
    pub fn source(&self) -> Result<String> {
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
