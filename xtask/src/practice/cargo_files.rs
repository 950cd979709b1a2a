//! The files that make the practice folder a Cargo workspace of its own.
//!
//! There rust-analyzer works on attempts in Rust, and a broken one stops nothing else.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use toml::de::DeTable;

use crate::catalogue::package::{Package, read_toml};
use crate::catalogue::workspace::{ROOT_VARIABLE, Workspace};
use crate::support::files;
use crate::support::text::escape::toml_string;

/// Cargo sets this to the practice folder that it runs in, wherever that has been moved.
pub const HERE_VARIABLE: &str = "XTASK_PRACTICE_HERE";
/// How the first line of each of these files starts.
const MARK: &str = "# Written by `xtask practice`";
const FIRST_LINE_END: &str = ", which updates its paths and keeps what you add.\n";
/// As in the workspace's .cargo/config.toml, which cargo does not read from a folder outside it.
const RUNNER_PROFILE: &str = "\"--config=profile.dev.package.xxhash-rust.opt-level=3\"";

/// Brings cargo's files in step with the attempts, and with where the workspace is now.
pub fn write(workspace: &Workspace, folder: &Path) -> Result<()> {
    let mut members = members_added_by_user(folder)?;
    for dir in files::entries(folder)?.iter().filter(|dir| dir.is_dir()) {
        if write_package(workspace, dir)? {
            members.push(toml_string(&files::name(dir)));
        }
    }
    members.sort();
    members.dedup();
    let members = members.join(", ");
    let manifest = format!(
        "[workspace]\nmembers = [{members}]\nresolver = \"2\"\n\n[profile.release]\noverflow-checks = true\n"
    );
    write_or_update(&folder.join("Cargo.toml"), &manifest, |text| {
        renew(text, &manifest, &["workspace", "members"]);
    })?;

    // In here `run --package xtask` finds nothing. The root's alias is a string, which only a
    // string can override, and only an array can hold any path: hence the two steps.
    let is_default = folder == workspace.root.join("practice");
    let root = if is_default { Path::new("..") } else { &workspace.root };
    let root = quoted(root);
    let runner = quoted(&workspace.root.join("xtask/Cargo.toml"));
    let config = format!(
        "[alias]\nxtask = \"whetstone\"\n\
         whetstone = [\"run\", \"--quiet\", \"--manifest-path\", {runner}, {RUNNER_PROFILE}, \"--\"]\n\n\
         [env]\n{ROOT_VARIABLE} = {{ value = {root}, relative = true }}\n\
         {HERE_VARIABLE} = {{ value = \".\", relative = true, force = true }}\n"
    );
    write_or_update(&folder.join(".cargo/config.toml"), &config, |text| {
        renew(text, &config, &["alias", "whetstone"]);
        renew(text, &config, &["env", ROOT_VARIABLE]);
    })?;
    // The workspace's own .gitignore may know nothing of practice.
    write_or_update(
        &folder.join(".gitignore"),
        if is_default { "*\n" } else { "/target\n" },
        |_| (),
    )
}

pub fn is_ours(text: &str) -> bool {
    text.starts_with(MARK)
}

/// Such as `cargo new` adds. They are quoted.
fn members_added_by_user(folder: &Path) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Manifest {
        workspace: Members,
    }
    #[derive(Deserialize)]
    struct Members {
        members: Vec<String>,
    }
    let mut added = Vec::new();
    if let Ok(manifest) = read_toml::<Manifest>(&folder.join("Cargo.toml")) {
        for member in manifest.workspace.members {
            let text = files::read_text_if_present(&folder.join(&member).join("Cargo.toml"))?;
            if text.is_some_and(|text| !is_ours(&text)) {
                added.push(toml_string(&member));
            }
        }
    }
    Ok(added)
}

/// False unless the folder has attempts in Rust at a problem that still exists.
fn write_package(workspace: &Workspace, dir: &Path) -> Result<bool> {
    let slug = files::name(dir);
    let mut attempts: Vec<String> =
        files::entries(dir)?.iter().map(|path| files::name(path)).collect();
    attempts.retain(|name| name.starts_with("attempt-") && name.to_lowercase().ends_with(".rs"));
    attempts.sort();
    if attempts.is_empty() {
        return Ok(false);
    }
    let Ok(package) = Package::load(&workspace.crate_dir(&slug)) else { return Ok(false) };
    let mut dependencies = package.dependencies()?;
    if package.library().is_some() {
        dependencies.insert(package.name.clone(), Some(package.dir.clone()));
    }

    let name = toml_string(&format!("practice-{slug}"));
    let blank = format!("[package]\nname = {name}\nedition = \"2021\"\n\n[dependencies]\n");
    write_or_update(&dir.join("Cargo.toml"), &blank, |text| {
        for (name, dir) in dependencies.iter().rev() {
            let Some(dir) = dir else { continue };
            if let Some(path) = place_of(text, &["dependencies", name, "path"]) {
                text.replace_range(path, &quoted(dir));
            } else if place_of(text, &["dependencies", name]).is_none() {
                let line = format!("[dependencies]\n{name} = {{ path = {} }}\n", quoted(dir));
                *text = text.replacen("[dependencies]\n", &line, 1);
            }
        }
        // Cargo refuses a package that names a file which is gone.
        for file in binary_files(text).iter().filter(|file| !dir.join(file).exists()) {
            *text = text.replace(&binary(&slug, file), "");
        }
        let listed = binary_files(text);
        for file in attempts.iter().filter(|file| !listed.contains(file)) {
            *text += &binary(&slug, file);
        }
    })?;
    Ok(true)
}

fn binary(slug: &str, file: &str) -> String {
    // A file manager's "attempt-1 copy.rs" is no name for cargo as it stands.
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
    let (name, file) = (toml_string(&format!("{slug}-{stem}")), toml_string(file));
    format!("\n[[bin]]\nname = {name}\npath = {file}\n")
}

fn binary_files(manifest: &str) -> Vec<String> {
    #[derive(Deserialize)]
    struct Manifest {
        bin: Vec<Binary>,
    }
    #[derive(Deserialize)]
    struct Binary {
        path: Option<String>,
    }
    let binaries = toml::from_str(manifest).map_or(Vec::new(), |manifest: Manifest| manifest.bin);
    binaries.into_iter().filter_map(|binary| binary.path).collect()
}

fn quoted(path: &Path) -> String {
    toml_string(&path.to_string_lossy())
}

/// Applies `update` to a file of ours, which begins as `blank`. One that the user has made their
/// own, or is in the midst of editing, is left alone.
fn write_or_update(path: &Path, blank: &str, update: impl FnOnce(&mut String)) -> Result<()> {
    let old = files::read_text_if_present(path)?;
    let mut text = match &old {
        Some(old) if !is_ours(old) || DeTable::parse(old).is_err() => return Ok(()),
        Some(old) => old.clone(),
        None => format!("{MARK}{FIRST_LINE_END}{blank}"),
    };
    update(&mut text);
    if old.as_ref() != Some(&text) {
        files::replace(path, text.as_bytes())?;
    }
    Ok(())
}

/// Gives a key in `text` the value that it has in `fresh`.
fn renew(text: &mut String, fresh: &str, keys: &[&str]) {
    if let (Some(old), Some(new)) = (place_of(text, keys), place_of(fresh, keys)) {
        text.replace_range(old, &fresh[new]);
    }
}

/// Where in a TOML text the value of a dotted key stands.
fn place_of(text: &str, keys: &[&str]) -> Option<Range<usize>> {
    let document = DeTable::parse(text).ok()?;
    let mut value = document.get_ref().get(keys[0])?;
    for key in &keys[1..] {
        value = value.get_ref().as_table()?.get(*key)?;
    }
    Some(value.span())
}
