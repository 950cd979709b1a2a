//! Making cargo follow the contents of source files, and not only their dates.
//!
//! Cargo rebuilds an artifact that is older than its sources. So it misses an older file that
//! replaces a newer one, a damaged artifact, and another workspace's build in the same target
//! folder. We therefore record what each artifact was built from. If cargo calls an artifact fresh
//! and no record agrees, we clean its package and build once more.
//!
//! This uses only what cargo documents: its JSON messages, the files that they name, and the `.d`
//! file beside each final artifact.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::command::{Artifact, BuildReport, BuildRequest, Cargo, read_dep_info};
use super::output::BuildOutput;
use crate::language::inputs::{BuildInput, Fingerprint};
use crate::language::tool::Tool;
use crate::support::digest::Digest;
use crate::support::files;

/// Cargo keeps an artifact for each set of flags and features, so a target needs several records.
const RECORDS_PER_TARGET: usize = 4;

/// What one artifact was built from.
#[derive(Serialize, Deserialize)]
struct ArtifactRecord {
    /// A digest of the artifact's files and of the compiler.
    artifact: Digest,
    /// The sources of the artifact and of its path dependencies.
    sources: Fingerprint,
}

/// Builds the `request` so that every artifact matches the sources on disk. Adds the result to
/// `output`, unless the report has a [`failure`](BuildReport::failure).
pub fn build_verified(
    cargo: &Cargo,
    request: &BuildRequest,
    rustc: &Tool,
    output: &mut BuildOutput,
) -> Result<BuildReport> {
    let _lock = cargo.lock()?;
    let records = RecordStore { cargo, rustc };
    let started = SystemTime::now();
    let mut report = cargo.build(request, rustc)?;
    let mut rebuilt = rebuilt_targets(&report);

    let stale: BTreeSet<String> = report
        .local_artifacts()
        .filter(|artifact| artifact.fresh && !records.has_current(artifact))
        .map(|artifact| artifact.package_id.clone())
        .collect();
    if !stale.is_empty() {
        cargo.clean(&stale, rustc)?;
        report = cargo.build(request, rustc)?;
        rebuilt.extend(rebuilt_targets(&report));
        ensure!(
            !report.local_artifacts().any(|it| it.fresh && stale.contains(&it.package_id)),
            "another cargo is building in the same folder; try again when it has finished"
        );
    }
    if report.failure.is_none() {
        output.add(&report)?;
    }

    let mut new: Vec<&Artifact> = report.local_artifacts().collect();
    // A build script may read anything. It gets no record, so its package is always rebuilt.
    new.retain(|it| rebuilt.contains(&it.target_id()) && !it.target.is_build_script());
    let digests: Vec<Digest> = new.iter().map(|artifact| records.digest_of(artifact)).collect();
    let sources = list_sources(cargo, request, &report, &new, rustc)?;
    for (artifact, digest) in new.into_iter().zip(digests) {
        if let Some(inputs) = sources.get(&artifact.target_id())
            && let Some(sources) = Fingerprint::of_build(inputs.clone(), started)
        {
            records.add(artifact, ArtifactRecord { artifact: digest, sources })?;
        }
    }
    report.ensure_tools_work()?;
    Ok(report)
}

/// The source files behind a verified build. Returns `None` if some are unknown.
pub fn recorded_sources(
    cargo: &Cargo,
    report: &BuildReport,
    rustc: &Tool,
) -> Option<Vec<BuildInput>> {
    let records = RecordStore { cargo, rustc };
    let mut sources = Vec::new();
    for artifact in report.local_artifacts() {
        sources.extend(records.find(artifact)?.sources.inputs);
    }
    Some(sources)
}

fn rebuilt_targets(report: &BuildReport) -> BTreeSet<Digest> {
    report.local_artifacts().filter(|it| !it.fresh).map(Artifact::target_id).collect()
}

/// The sources of the `new` artifacts of a build, by [`Artifact::target_id`].
///
/// Cargo writes `.d` files only for the targets that it was asked for, and only if all of them
/// compile. In other cases we ask again for just the new targets, which are built already.
fn list_sources(
    cargo: &Cargo,
    request: &BuildRequest,
    report: &BuildReport,
    new: &[&Artifact],
    rustc: &Tool,
) -> Result<BTreeMap<Digest, Vec<BuildInput>>> {
    if new.is_empty() {
        return Ok(BTreeMap::new());
    }
    if report.succeeded() && new.iter().all(|artifact| artifact.target.is_binary()) {
        return Ok(read_source_lists(report));
    }
    let mut again = BuildRequest { for_rustc: request.for_rustc, ..BuildRequest::default() };
    if report.succeeded() {
        // With the same packages, cargo enables the same features.
        again.packages = request.packages.clone();
    }
    for Artifact { package_id, target, .. } in new {
        again.packages.insert(package_id.clone());
        if target.is_binary() {
            again.binaries.insert(target.name.clone());
        } else {
            again.libraries = true;
        }
    }
    let report = cargo.build(&again, rustc)?;
    Ok(if report.succeeded() { read_source_lists(&report) } else { BTreeMap::new() })
}

fn read_source_lists(report: &BuildReport) -> BTreeMap<Digest, Vec<BuildInput>> {
    let mut lists = BTreeMap::new();
    for artifact in report.local_artifacts() {
        let paths = read_dep_info(&artifact.dep_info_file());
        if paths.contains(&artifact.target.src_path) {
            let rivals = paths.iter().filter_map(|path| other_file_of_module(path));
            let inputs = rivals.chain(paths.iter().cloned()).map(BuildInput::File);
            lists.insert(artifact.target_id(), inputs.collect());
        }
    }
    lists
}

/// Returns `x/mod.rs` for `x.rs`, and the reverse. A crate that gains the other no longer compiles.
fn other_file_of_module(path: &Path) -> Option<PathBuf> {
    if path.ends_with("mod.rs") {
        return Some(path.parent()?.with_extension("rs"));
    }
    (files::extension(path) == "rs").then(|| path.with_extension("").join("mod.rs"))
}

/// The records on disk: one file for each target, with the newest record first.
struct RecordStore<'a> {
    cargo: &'a Cargo,
    rustc: &'a Tool,
}

impl RecordStore<'_> {
    fn has_current(&self, artifact: &Artifact) -> bool {
        self.find(artifact).is_some_and(|record| record.sources.is_current())
    }

    fn find(&self, artifact: &Artifact) -> Option<ArtifactRecord> {
        let digest = self.digest_of(artifact);
        self.read(artifact).into_iter().find(|record| record.artifact == digest)
    }

    fn add(&self, artifact: &Artifact, record: ArtifactRecord) -> Result<()> {
        let mut records = self.read(artifact);
        records.retain(|old| old.artifact != record.artifact);
        records.insert(0, record);
        records.truncate(RECORDS_PER_TARGET);
        files::replace(&self.path_for(artifact), &serde_json::to_vec(&records)?)
    }

    /// Returns no records if their file is missing or damaged.
    fn read(&self, artifact: &Artifact) -> Vec<ArtifactRecord> {
        let json = fs::read(self.path_for(artifact)).unwrap_or_default();
        serde_json::from_slice(&json).unwrap_or_default()
    }

    fn path_for(&self, artifact: &Artifact) -> PathBuf {
        let name = Digest::of(&(&self.cargo.root, artifact.target_id()));
        self.cargo.cache_root.join("fingerprints").join(name.to_string())
    }

    fn digest_of(&self, artifact: &Artifact) -> Digest {
        let mut contents = Vec::new();
        for file in &artifact.filenames {
            contents.push((Digest::of_file(file), files::is_executable(file)));
        }
        Digest::of(&(self.rustc.identity, contents))
    }
}
