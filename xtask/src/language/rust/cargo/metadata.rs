//! What cargo makes of a package's dependencies.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::Cargo;
use super::messages::failure;
use crate::language::rust::find_rustc;

/// The parts of `cargo metadata` that are of use.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    resolve: Graph,
}

#[derive(Deserialize)]
struct Package {
    id: String,
    name: String,
}

#[derive(Deserialize)]
struct Graph {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    pkg: String,
}

impl Cargo {
    /// The name that code calls each dependency, and its package's id. A manifest tells neither:
    /// `ac-library-rs` is called `ac_library`, and a workspace may hold two versions of it.
    pub fn dependencies_of(&self, package: &str) -> Result<BTreeMap<String, String>> {
        let flags = "metadata --format-version=1 --filter-platform=host-tuple";
        let run = self.call(flags, &[], &find_rustc(&self.root)?)?;
        ensure!(run.succeeded(), failure(&run));
        let Metadata { packages, resolve } = serde_json::from_slice(&run.stdout)?;
        let absent = || format!("{package} is not a member of its workspace");
        let id = &packages.iter().find(|it| it.name == package).with_context(absent)?.id;
        let node = resolve.nodes.into_iter().find(|node| node.id == *id).with_context(absent)?;
        Ok(node.deps.into_iter().map(|dependency| (dependency.name, dependency.pkg)).collect())
    }
}
