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

static CACHE: Mutex<LibraryCache> = Mutex::new(LibraryCache { guards: 0, builds: Vec::new() });

struct LibraryCache {
    /// How many [`RecentLibraries`] exist.
    guards: usize,
    /// The newest build comes first.
    builds: Vec<RecentBuild>,
}

struct RecentBuild {
    key: Digest,
    inputs: Fingerprint,
    libraries: Digest,
    output: Arc<BuildOutput>,
}

/// Builds are cached while any of these guards exists. Dropping the last one deletes their files.
pub struct RecentLibraries(());

impl RecentLibraries {
    pub fn keep() -> Self {
        cache().guards += 1;
        RecentLibraries(())
    }
}

impl Drop for RecentLibraries {
    fn drop(&mut self) {
        let mut cache = cache();
        cache.guards -= 1;
        if cache.guards == 0 {
            cache.builds.clear();
        }
    }
}

fn cache() -> MutexGuard<'static, LibraryCache> {
    CACHE.lock().expect("nothing panics while holding the lock")
}

/// Returns the build for `key`, if its inputs and its libraries are unchanged.
pub fn find(key: Digest) -> Option<Arc<BuildOutput>> {
    let cache = cache();
    let build = cache.builds.iter().find(|build| build.key == key)?;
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
    let mut cache = cache();
    cache.builds.retain(|build| build.key != key);
    if cache.guards > 0
        && let Some(inputs) = Fingerprint::of_build(inputs, started)
    {
        let libraries = output.libraries_digest();
        cache.builds.insert(0, RecentBuild { key, inputs, libraries, output: output.clone() });
        cache.builds.truncate(MAX_BUILDS);
    }
}
