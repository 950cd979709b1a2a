//! The compiler, the flags and the target folder that the user has configured for cargo.
//! A single Rust file is built with the same compiler and flags.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::language::tool::{self, Search, Tool, ToolPackage};
use crate::support::digest::Digest;
use crate::support::files::shown;
use crate::support::text::encoding;

#[derive(Deserialize)]
struct ConfigFile {
    #[serde(default)]
    build: BuildTable,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct BuildTable {
    target_dir: Option<PathBuf>,
    rustc: Option<String>,
    rustflags: Option<Rustflags>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Rustflags {
    Text(String),
    List(Vec<String>),
}

/// Finds the compiler that cargo would use in `dir`.
pub fn find_rustc(dir: &Path) -> Result<Tool> {
    let search = Search {
        variable: "RUSTC",
        names: &["rustc"],
        probe_args: &["-vV"],
        package: ToolPackage { name: "Rust", oldest: "", commands: ["rustup default stable"; 3] },
    };
    if env::var_os(search.variable).is_some() {
        return search.find();
    }
    if let Some(rustc) = configured_rustc(dir)? {
        return search.check(&rustc).context("the tool in cargo's `build.rustc` does not work");
    }
    // Rustup's proxy on the PATH is the same file for every toolchain, so find the real compiler.
    if let Ok(proxy) = which::which("rustc")
        && let Ok(rustup) = which::which(proxy.with_file_name("rustup"))
        && proxy.metadata()?.len() == rustup.metadata()?.len()
        && let Some(rustc) = rustc_of_rustup(rustup, dir)?
    {
        let identity = Digest::of(&Digest::of_stamp(&rustc));
        let probe_output = rustc.display().to_string();
        return Ok(Tool { argv: vec![rustc.into()], probe_output, identity });
    }
    search.find()
}

fn rustc_of_rustup(rustup: PathBuf, dir: &Path) -> Result<Option<PathBuf>> {
    // Under `cargo xtask`, rustup has already put its choice in the environment.
    if let Some(home) = env::var_os("RUSTUP_HOME")
        && let Some(toolchain) = env::var_os("RUSTUP_TOOLCHAIN")
        && let Ok(rustc) =
            which::which(Path::new(&home).join("toolchains").join(toolchain).join("bin/rustc"))
    {
        return Ok(Some(rustc));
    }
    let run = tool::run(&[rustup.into(), "which".into(), "rustc".into()], Some(dir), &[])?;
    if !run.succeeded() {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&run.stdout).trim_end().into()))
}

/// The `build.rustc` setting for `dir`: a path, or a name on the PATH.
fn configured_rustc(dir: &Path) -> Result<Option<PathBuf>> {
    if let Some(rustc) = env::var_os("CARGO_BUILD_RUSTC") {
        return Ok(Some(rustc.into()));
    }
    for path in config_files(dir) {
        let Some(rustc) = read(&path)?.rustc else { continue };
        if !rustc.contains(['/', '\\']) {
            return Ok(Some(rustc.into()));
        }
        return Ok(Some(resolve(&path, rustc.as_ref())));
    }
    Ok(None)
}

/// The folder that cargo builds the workspace `root` into, when `CARGO_TARGET_DIR` is not set.
pub fn target_dir(root: &Path) -> Result<PathBuf> {
    if let Some(dir) = env::var_os("CARGO_BUILD_TARGET_DIR") {
        return Ok(root.join(dir));
    }
    for path in config_files(root) {
        if let Some(dir) = read(&path)?.target_dir {
            return Ok(resolve(&path, &dir));
        }
    }
    Ok(root.join("target"))
}

/// A path in a configuration file is relative to the folder that holds `.cargo`.
fn resolve(config_file: &Path, path: &Path) -> PathBuf {
    config_file.ancestors().nth(2).unwrap_or(config_file).join(path)
}

/// The flags that cargo would give to rustc in `dir`.
pub fn rustflags(dir: &Path) -> Result<Vec<OsString>> {
    if let Ok(flags) = env::var("CARGO_ENCODED_RUSTFLAGS") {
        return Ok(flags.split_terminator('\x1f').map(OsString::from).collect());
    }
    if let Ok(flags) = env::var("RUSTFLAGS") {
        return Ok(words(&flags));
    }
    // Lists are joined, with the nearest file's last. A string replaces all earlier flags.
    let mut flags = Vec::new();
    for path in config_files(dir).iter().rev() {
        match read(path)?.rustflags {
            Some(Rustflags::Text(text)) => flags = words(&text),
            Some(Rustflags::List(list)) => flags.extend(list.iter().map(OsString::from)),
            None => {}
        }
    }
    flags.extend(words(&env::var("CARGO_BUILD_RUSTFLAGS").unwrap_or_default()));
    Ok(flags)
}

fn words(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}

/// Cargo's configuration files for `dir`, the nearest first.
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
