//! The compiler and the flags that the user has set for cargo, which a lone file gets too.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::support::files::shown;
use crate::support::text::encoding;

#[derive(Deserialize)]
struct ConfigFile {
    #[serde(default)]
    build: BuildTable,
}

#[derive(Default, Deserialize)]
struct BuildTable {
    rustc: Option<String>,
    rustflags: Option<Flags>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Flags {
    Text(String),
    List(Vec<String>),
}

/// `build.rustc` as it is set for `dir`: a path, or a name on the PATH.
pub fn rustc(dir: &Path) -> Result<Option<PathBuf>> {
    if let Some(rustc) = env::var_os("CARGO_BUILD_RUSTC") {
        return Ok(Some(rustc.into()));
    }
    for path in config_files(dir) {
        let Some(rustc) = read(&path)?.rustc else { continue };
        if !rustc.contains(['/', '\\']) {
            return Ok(Some(rustc.into()));
        }
        // It counts from the folder that holds `.cargo`.
        return Ok(Some(path.ancestors().nth(2).unwrap_or(dir).join(rustc)));
    }
    Ok(None)
}

/// As cargo reads them in `dir`, so that a file and its libraries are built alike.
pub fn rustflags(dir: &Path) -> Result<Vec<OsString>> {
    if let Ok(flags) = env::var("CARGO_ENCODED_RUSTFLAGS") {
        return Ok(flags.split_terminator('\x1f').map(OsString::from).collect());
    }
    if let Ok(flags) = env::var("RUSTFLAGS") {
        return Ok(words(&flags));
    }
    // Lists are joined, with the nearest file's last. A text replaces what came before it.
    let mut flags = Vec::new();
    for path in config_files(dir).iter().rev() {
        match read(path)?.rustflags {
            Some(Flags::Text(text)) => flags = words(&text),
            Some(Flags::List(list)) => flags.extend(list.iter().map(OsString::from)),
            None => {}
        }
    }
    flags.extend(words(&env::var("CARGO_BUILD_RUSTFLAGS").unwrap_or_default()));
    Ok(flags)
}

fn words(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}

/// The nearest first.
pub fn config_files(dir: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> = dir.ancestors().map(|above| above.join(".cargo")).collect();
    if let Some(home) = cargo_home()
        && !folders.contains(&home)
    {
        folders.push(home);
    }
    let mut files = Vec::new();
    for folder in folders {
        let names = [folder.join("config"), folder.join("config.toml")];
        if let Some(file) = names.into_iter().find(|file| file.is_file()) {
            files.push(file);
        }
    }
    files
}

fn cargo_home() -> Option<PathBuf> {
    match env::var_os("CARGO_HOME") {
        Some(home) => Some(home.into()),
        None => Some(env::home_dir()?.join(".cargo")),
    }
}

fn read(path: &Path) -> Result<BuildTable> {
    let cannot_read = || format!("cannot read cargo's settings in {}", shown(path));
    let bytes = fs::read(path).with_context(cannot_read)?;
    let file: ConfigFile = toml::from_slice(&encoding::clean(&bytes)).with_context(cannot_read)?;
    Ok(file.build)
}
