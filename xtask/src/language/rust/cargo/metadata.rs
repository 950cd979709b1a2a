//! Asking `cargo metadata` for the dependencies of a package.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::command::{Cargo, failure_message};
use super::settings::find_rustc;

/// The parts of `cargo metadata` that we use.
#[derive(Deserialize)]
struct CargoMetadata {
    packages: Vec<PackageMetadata>,
    resolve: ResolveGraph,
}

#[derive(Deserialize)]
struct PackageMetadata {
    id: String,
    name: String,
}

#[derive(Deserialize)]
struct ResolveGraph {
    nodes: Vec<ResolveNode>,
}

#[derive(Deserialize)]
struct ResolveNode {
    id: String,
    deps: Vec<ResolvedDependency>,
}

#[derive(Deserialize)]
struct ResolvedDependency {
    name: String,
    pkg: String,
}

impl Cargo {
    /// Maps each dependency's name in code to its package id. The manifest gives neither:
    /// `ac-library-rs` is called `ac_library`, and a workspace may hold two versions of it.
    pub fn dependencies_of(&self, package: &str) -> Result<BTreeMap<String, String>> {
        let arguments = ["metadata", "--format-version=1", "--filter-platform=host-tuple"];
        let run = self.run(&arguments.map(String::from), &find_rustc(&self.root)?)?;
        ensure!(run.succeeded(), failure_message(&run));
        let CargoMetadata { packages, resolve } = serde_json::from_slice(&run.stdout)?;
        let absent = || format!("{package} is not a member of its workspace");
        let id = &packages.iter().find(|it| it.name == package).with_context(absent)?.id;
        let node = resolve.nodes.into_iter().find(|node| node.id == *id).with_context(absent)?;
        Ok(node.deps.into_iter().map(|dependency| (dependency.name, dependency.pkg)).collect())
    }
}
