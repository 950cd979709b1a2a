//! Libraries that this process has just built, for a loop that asks for them after every save.
//!
//! To learn that nothing has changed, cargo reads every manifest of the workspace. With a whole
//! catalogue that takes longer than the samples do.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

use super::Build;
use crate::language::inputs::{Input, Receipt};
use crate::support::digest::Digest;

/// An attempt's and its bridge's, for the two problems of a mock.
const MOST_BUILDS: usize = 4;

/// The newest first. None unless there is a [`Remembering`].
static RECENT: Mutex<Option<Vec<Remembered>>> = Mutex::new(None);

struct Remembered {
    request: Digest,
    inputs: Receipt,
    outputs: Receipt,
    build: Arc<Build>,
}

/// Builds are remembered while this lives. Dropping it frees their files.
pub struct Remembering(());

impl Remembering {
    pub fn start() -> Self {
        *recent() = Some(Vec::new());
        Remembering(())
    }
}

impl Drop for Remembering {
    fn drop(&mut self) {
        *recent() = None;
    }
}

fn recent() -> MutexGuard<'static, Option<Vec<Remembered>>> {
    RECENT.lock().expect("nothing panics while it is held")
}

/// The build for `request`, if all that went into it and came out of it is unchanged.
pub fn recall(request: Digest) -> Option<Arc<Build>> {
    let recent = recent();
    let found = recent.as_ref()?.iter().find(|it| it.request == request)?;
    (found.inputs.still_holds() && found.outputs.still_holds()).then(|| found.build.clone())
}

/// Keeps a build, unless a save since it `started` leaves its `inputs` in doubt.
pub fn remember(request: Digest, inputs: Vec<PathBuf>, started: SystemTime, build: &Arc<Build>) {
    let mut recent = recent();
    let Some(builds) = recent.as_mut() else { return };
    builds.retain(|it| it.request != request);
    let inputs = Receipt::of(inputs.into_iter().map(Input::File).collect());
    if inputs.has_held_since(started) {
        let outputs = build.libraries.iter().map(|it| Input::File(it.file.clone()));
        let outputs = Receipt::of(outputs.collect());
        builds.insert(0, Remembered { request, inputs, outputs, build: build.clone() });
        builds.truncate(MOST_BUILDS);
    }
}
