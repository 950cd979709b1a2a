//! Building the crates of a Cargo workspace from what is on disk.

mod command;
mod freshness;
mod metadata;
mod output;
mod recent;
pub(super) mod settings;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use anyhow::{Result, bail};

use crate::language::inputs::BuildInput;
use crate::language::tool::Tool;
use crate::support::digest::Digest;
use command::{BuildReport, BuildRequest};
use freshness::{build_verified, recorded_sources};

pub use command::Cargo;
pub use output::{BinaryTarget, BuildOutput};
pub use recent::forget_libraries;

impl Cargo {
    /// Builds as many of the `targets` as compile, all together if cargo accepts every package.
    pub fn binaries(&self, targets: &[BinaryTarget]) -> Result<BuildOutput> {
        let mut output = BuildOutput::new(self)?;
        let packages: BTreeSet<&str> = targets.iter().map(|target| target.package).collect();
        let packages: Vec<&str> = packages.into_iter().collect();
        if !packages.is_empty() {
            let rustc = settings::find_rustc(&self.root)?;
            self.add_binaries(&packages, targets, &rustc, &mut output)?;
        }
        // A failure that every package shares is the workspace's, and is reported once.
        let messages: Vec<&String> = output.failures.values().collect();
        if packages.len() > 1
            && messages.len() == packages.len()
            && messages.iter().all(|message| *message == messages[0])
        {
            bail!("{}", messages[0]);
        }
        Ok(output)
    }

    /// One package that cargo refuses stops the whole build, so this finds it by bisection.
    fn add_binaries(
        &self,
        packages: &[&str],
        targets: &[BinaryTarget],
        rustc: &Tool,
        output: &mut BuildOutput,
    ) -> Result<()> {
        let mut request = BuildRequest::default();
        for target in targets.iter().filter(|target| packages.contains(&target.package)) {
            request.packages.insert(target.package.to_string());
            request.binaries.insert(target.binary.to_string());
        }
        let report = build_verified(self, &request, rustc, output)?;
        let Some(failure) = report.failure else { return Ok(()) };
        if let [package] = packages {
            output.failures.insert(package.to_string(), failure);
            return Ok(());
        }
        let (first, second) = packages.split_at(packages.len() / 2);
        self.add_binaries(first, targets, rustc, output)?;
        self.add_binaries(second, targets, rustc, output)
    }

    /// Brings Cargo.lock in step with the crates, if there is one. After a failure, the next build
    /// does that, or says what is wrong.
    pub fn update_lock_file(&self) {
        if self.root.join("Cargo.lock").is_file()
            && let Ok(rustc) = settings::find_rustc(&self.root)
        {
            _ = self.run(&["update", "--workspace", "--offline"].map(String::from), &rustc);
        }
    }

    /// Builds the libraries of these packages and of their dependencies, for `rustc` to link.
    pub(super) fn libraries(&self, packages: &[&str], rustc: &Tool) -> Result<Arc<BuildOutput>> {
        let config_files = settings::config_files(&self.root);
        let key = Digest::of(&(&self.root, packages, rustc.identity, &config_files));
        if let Some(output) = recent::find(key) {
            return Ok(output);
        }
        // An attempt and its bridge are built side by side, and often want the same libraries.
        static BUILDING: Mutex<()> = Mutex::new(());
        let _building = BUILDING.lock();
        if let Some(output) = recent::find(key) {
            return Ok(output);
        }

        let request = BuildRequest {
            packages: packages.iter().map(|package| package.to_string()).collect(),
            binaries: BTreeSet::new(),
            libraries: true,
            for_rustc: true,
        };
        let (mut output, started) = (BuildOutput::new(self)?, SystemTime::now());
        let report = build_verified(self, &request, rustc, &mut output)?;
        if let Some(failure) = report.failure {
            bail!(failure);
        }
        let output = Arc::new(output);
        if report.succeeded()
            && let Some(mut inputs) = recorded_sources(self, &report, rustc)
        {
            inputs.extend(self.manifests(&report));
            inputs.extend(config_files.into_iter().map(BuildInput::File));
            recent::insert(key, inputs, started, &output);
        }
        Ok(output)
    }

    /// The files that told cargo how to build the report's artifacts.
    fn manifests(&self, report: &BuildReport) -> Vec<BuildInput> {
        let mut paths = vec![self.root.join("Cargo.toml"), self.root.join("Cargo.lock")];
        for artifact in report.local_artifacts() {
            // A crate inherits from a workspace above it, and may gain a build script.
            let manifests = artifact.manifest_path.ancestors().map(|dir| dir.join("Cargo.toml"));
            paths.extend(manifests.filter(|path| path.is_file()));
            paths.push(artifact.manifest_path.with_file_name("build.rs"));
        }
        paths.into_iter().map(BuildInput::File).collect()
    }
}
