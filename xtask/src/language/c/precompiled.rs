//! GCC's `<bits/stdc++.h>`, compiled once. Reading it anew takes most of a solution's build.

use std::fs;
use std::hash::Hash;
use std::path::Path;

use anyhow::Result;

use crate::support::cache::{Cache, Entry};
use crate::support::digest::Digest;
use crate::support::{files, lock};

pub const HEADER: &str = "bits/stdc++.h";

/// Returns a folder to search for headers first. GCC takes the compiled header from there if it
/// suits a file, and otherwise reads the real one. `compile` turns a header into an output file.
pub fn folder(
    cache: &Cache,
    key: &impl Hash,
    compile: impl FnOnce(&Path, &Path) -> Result<bool>,
) -> Result<Entry> {
    let entry = cache.open_folder(&(HEADER, key))?;
    let (header, stamp_file) = (entry.dir.join(HEADER), entry.dir.join("stamp"));
    let compiled = header.with_extension("h.gch");
    // The file has over 100 MB, so it is checked by its size and date, as a compiler is.
    let stamp = || format!("{:?}", [&header, &compiled].map(|path| Digest::of_stamp(path)));

    let _one_build = lock::exclusive(&entry.dir.join("lock"))?;
    if files::read(&stamp_file).is_ok_and(|stored| stored == stamp().as_bytes()) {
        return Ok(entry);
    }
    _ = fs::remove_file(&compiled);
    files::replace(&header, format!("#include_next <{HEADER}>\n").as_bytes())?;
    let scratch = files::stage(&entry.dir)?;
    let output = scratch.path().join("header.gch");
    // A failure is not fatal, and is not tried again: the solution's own build reports its cause.
    if compile(&header, &output)? {
        fs::rename(output, &compiled)?;
    }
    files::replace(&stamp_file, stamp().as_bytes())?;
    Ok(entry)
}
