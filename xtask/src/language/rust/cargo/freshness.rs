//! Holding cargo to the contents of the sources.
//!
//! Cargo rebuilds what is older than its sources. An older file that takes a newer one's place
//! fools it, and so does another workspace that builds into the same folder. So each artifact
//! gets a receipt of what it was built from, and one that cargo calls fresh has to show it.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Cargo;
use super::messages::{Artifact, Report};
use crate::language::inputs::{self, Input, Receipt};
use crate::support::digest::Digest;
use crate::support::files;

/// Each round rebuilds what the last found stale. Only saves during a build call for a third.
const MOST_ROUNDS: usize = 5;

#[derive(PartialEq, Serialize, Deserialize)]
struct Proof {
    compiler: Digest,
    artifact: Option<Digest>,
    sources: Receipt,
}

impl Cargo {
    /// Like `call_build`, but all that it reports is built from what is on disk.
    /// `proofs` is the folder in which the receipts are kept.
    pub(super) fn build_truly(
        &self,
        selection: &[String],
        compiler: Digest,
        proofs: &Path,
    ) -> Result<Report> {
        let mut built_here = BTreeSet::new();
        for _ in 0..MOST_ROUNDS {
            let started = SystemTime::now();
            let report = self.call_build(selection)?;
            let mut lists = DependencyLists::default();
            let mut stale = Vec::new();
            // What comes from a registry or from git never changes under its name.
            for artifact in report.artifacts.iter().filter(|it| it.package_id.starts_with("path+"))
            {
                let file = artifact.main_file();
                let proof = lists.sources_of(artifact, &self.root).map(|sources| Proof {
                    compiler,
                    artifact: Digest::of_file(file),
                    sources: Receipt::of(sources.into_iter().map(Input::File).collect()),
                });
                // A library has one name as a dependency, and another when it is asked for.
                let name = Digest::of(&(
                    &artifact.package_id,
                    &artifact.target.name,
                    &artifact.target.kind,
                ));
                let path = proofs.join(name.to_string());
                if !artifact.fresh {
                    built_here.insert(path.clone());
                    match proof.filter(|proof| proof.sources.has_held_since(started)) {
                        Some(proof) => files::replace(&path, &serde_json::to_vec(&proof)?)?,
                        None => _ = fs::remove_file(&path),
                    }
                } else if !built_here.contains(&path) && (proof.is_none() || proof != read(&path)) {
                    stale.push(artifact.package_id.clone());
                }
            }
            if stale.is_empty() {
                return Ok(report);
            }
            self.call_clean(&stale)?;
        }
        anyhow::bail!("the sources keep changing while cargo builds them; try again")
    }
}

fn read(path: &Path) -> Option<Proof> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

impl Artifact {
    pub fn main_file(&self) -> &Path {
        self.executable.as_ref().unwrap_or(&self.filenames[0])
    }
}

/// The lists that rustc leaves of what it read, `deps/CRATE-HASH.d`, by their folder.
#[derive(Default)]
struct DependencyLists(HashMap<PathBuf, Vec<PathBuf>>);

impl DependencyLists {
    /// None if there is no list, as with a build script, which may read anything.
    fn sources_of(&mut self, artifact: &Artifact, root: &Path) -> Option<Vec<PathBuf>> {
        let file = artifact.main_file();
        let dir = file.parent()?;
        let deps = if dir.ends_with("deps") { dir.to_path_buf() } else { dir.join("deps") };
        let all = self.0.entry(deps).or_insert_with_key(|deps| {
            let mut lists = files::entries(deps).unwrap_or_default();
            lists.retain(|path| path.extension().is_some_and(|extension| extension == "d"));
            lists
        });

        // A binary's hash is not reported, so its list is known by the root file that it names.
        let start = format!("{}-", artifact.target.name.replace('-', "_"));
        let mut lists: Vec<PathBuf> =
            all.iter().filter(|path| files::name(path).starts_with(&start)).cloned().collect();
        if lists.is_empty() {
            lists.push(file.with_extension("d"));
        }
        let mut sources = Vec::new();
        for list in lists {
            let listed = inputs::in_makefile(&fs::read_to_string(list).ok()?, root);
            if listed.contains(&artifact.target.src_path) {
                sources.extend(listed);
            }
        }
        Some(sources).filter(|sources| !sources.is_empty())
    }
}
