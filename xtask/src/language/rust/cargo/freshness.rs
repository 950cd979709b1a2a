//! Holding cargo to the contents of the sources.
//!
//! Cargo rebuilds what is older than its sources. An older file that takes a newer one's place
//! fools it, and so does another workspace that builds into the same folder. So each artifact
//! gets a proof of what it was built from, and one that cargo calls fresh has to show it.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::Cargo;
use super::messages::{Artifact, Report};
use super::turn::Turn;
use crate::language::inputs::{self, Input, Receipt};
use crate::language::tool::Tool;
use crate::support::digest::Digest;
use crate::support::files;

/// Each round rebuilds what the last found stale. Only saves during a build call for a third.
const MOST_ROUNDS: usize = 5;
/// Cargo keeps a library once for each set of flags and features, and so must its proofs be kept.
const LIBRARY_PROOFS: usize = 4;

#[derive(PartialEq, Serialize, Deserialize)]
struct Proof {
    compiler: Digest,
    artifact: Digest,
    sources: Receipt,
}

impl Cargo {
    /// Like `call_build`, but all that it reports is built from what is on disk.
    pub(super) fn build_truly(
        &self,
        selection: &[String],
        rustc: &Tool,
        turn: &mut Turn,
    ) -> Result<Report> {
        let mut built_here = BTreeSet::new();
        for _ in 0..MOST_ROUNDS {
            let started = SystemTime::now();
            let report = self.call_build(selection, rustc)?;
            if !turn.covers(&report) {
                turn.move_to(&report)?;
                continue;
            }
            let mut lists = DependencyLists::default();
            let mut stale = Vec::new();
            for artifact in report.artifacts.iter().filter(|it| it.can_change()) {
                let sources = lists.sources_of(artifact, &self.root);
                let proof = sources.map(|sources| Proof::of(artifact, sources, rustc));
                let path = self.proofs_path(artifact);
                if !artifact.fresh {
                    let kept = if artifact.executable.is_some() { 1 } else { LIBRARY_PROOFS };
                    record(&path, proof, started, kept)?;
                    built_here.insert(path);
                    continue;
                }
                let is_proven = proof.is_some_and(|proof| read(&path).contains(&proof));
                if !is_proven && !built_here.contains(&path) {
                    stale.push(artifact.package_id.clone());
                }
            }
            if stale.is_empty() {
                return Ok(report);
            }
            self.call_clean(&stale, rustc)?;
        }
        bail!("the sources keep changing while cargo builds them; try again")
    }

    /// The sources and manifests behind a build. None if it had errors, or they are not all known.
    pub(super) fn inputs_of(&self, report: &Report) -> Option<Vec<PathBuf>> {
        if !report.errors.is_empty() {
            return None;
        }
        let mut lists = DependencyLists::default();
        let mut inputs = vec![self.root.join("Cargo.toml"), self.root.join("Cargo.lock")];
        for artifact in report.artifacts.iter().filter(|it| it.can_change()) {
            inputs.extend(lists.sources_of(artifact, &self.root)?);
            // A crate inherits from a workspace above it, and may gain a build script.
            let manifests = artifact.manifest_path.ancestors().map(|dir| dir.join("Cargo.toml"));
            inputs.extend(manifests.filter(|path| path.is_file()));
            inputs.push(artifact.manifest_path.with_file_name("build.rs"));
        }
        Some(inputs)
    }

    /// Not by the file's name: a library has one as a dependency, and another when asked for.
    fn proofs_path(&self, artifact: &Artifact) -> PathBuf {
        let Artifact { package_id, target, .. } = artifact;
        let name = Digest::of(&(&self.root, package_id, &target.name, &target.kind));
        self.cache_root.join("receipts").join(name.to_string())
    }
}

impl Proof {
    fn of(artifact: &Artifact, sources: Vec<PathBuf>, rustc: &Tool) -> Self {
        let mut contents = Vec::new();
        for file in &artifact.filenames {
            contents.push((Digest::of_file(file), files::is_executable(file)));
        }
        Proof {
            compiler: rustc.identity,
            artifact: Digest::of(&contents),
            sources: Receipt::of(sources.into_iter().map(Input::File).collect()),
        }
    }
}

/// The newest first; none if the file is missing or damaged.
fn read(path: &Path) -> Vec<Proof> {
    serde_json::from_slice(&fs::read(path).unwrap_or_default()).unwrap_or_default()
}

/// Keeps the proof of a build, unless a save since it `started` leaves its sources in doubt.
fn record(path: &Path, proof: Option<Proof>, started: SystemTime, kept: usize) -> Result<()> {
    let Some(proof) = proof else { return Ok(()) };
    if !proof.sources.has_held_since(started) {
        return Ok(());
    }
    let mut proofs = read(path);
    proofs.retain(|old| old.artifact != proof.artifact);
    proofs.insert(0, proof);
    proofs.truncate(kept);
    files::replace(path, &serde_json::to_vec(&proofs)?)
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
        if sources.is_empty() { None } else { Some(sources) }
    }
}
