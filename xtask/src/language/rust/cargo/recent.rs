//! An in-memory cache of the libraries that this process has just built.
//!
//! To learn that nothing has changed, cargo reads every manifest of the workspace. With a whole
//! catalogue, that takes longer than running the samples after a save.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

use super::output::BuildOutput;
use crate::language::inputs::{BuildInput, Fingerprint};
use crate::support::digest::Digest;

/// Enough for an attempt and its bridge, in both problems of a mock interview.
const MAX_BUILDS: usize = 4;

/// The newest build comes first.
static BUILDS: Mutex<Vec<RecentBuild>> = Mutex::new(Vec::new());

struct RecentBuild {
    key: Digest,
    inputs: Fingerprint,
    libraries: Digest,
    output: Arc<BuildOutput>,
}

fn builds() -> MutexGuard<'static, Vec<RecentBuild>> {
    BUILDS.lock().expect("nothing panics while holding the lock")
}

/// Deletes the files of the cached builds. Call this before the process ends.
pub fn forget_libraries() {
    builds().clear();
}

/// Returns the build for `key`, if its inputs and its libraries are unchanged.
pub fn find(key: Digest) -> Option<Arc<BuildOutput>> {
    let builds = builds();
    let build = builds.iter().find(|build| build.key == key)?;
    let is_current =
        build.inputs.is_current() && build.libraries == build.output.libraries_digest();
    is_current.then(|| build.output.clone())
}

/// Caches a build, unless one of its `inputs` has changed since it `started`.
pub fn insert(
    key: Digest,
    inputs: Vec<BuildInput>,
    started: SystemTime,
    output: &Arc<BuildOutput>,
) {
    let mut builds = builds();
    builds.retain(|build| build.key != key);
    if let Some(inputs) = Fingerprint::of_build(inputs, started) {
        let libraries = output.libraries_digest();
        builds.insert(0, RecentBuild { key, inputs, libraries, output: output.clone() });
        builds.truncate(MAX_BUILDS);
    }
}
