//! The files that make the practice folder a Cargo workspace of its own.
//!
//! There rust-analyzer works on attempts in Rust, and a broken one stops nothing else.

use std::path::Path;

use anyhow::Result;

use crate::catalogue::package::Package;
use crate::catalogue::workspace::{ROOT_VARIABLE, Workspace};
use crate::support::files;
use crate::support::text::escape::toml_string;

/// Cargo sets this to the practice folder that it runs in, wherever that has been moved.
pub const HERE_VARIABLE: &str = "XTASK_PRACTICE_HERE";
pub const GENERATED: &str =
    "# Written by `xtask practice`. Remove this line to keep your own changes.\n";

/// Brings cargo's files in step with the attempts, and with where the workspace is now.
pub fn write(workspace: &Workspace, folder: &Path) -> Result<()> {
    let mut members = Vec::new();
    for dir in files::entries(folder)?.iter().filter(|dir| dir.is_dir()) {
        if let Some(manifest) = manifest(workspace, dir)? {
            generate(&dir.join("Cargo.toml"), &manifest)?;
            members.push(toml_string(&files::name(dir)));
        }
    }
    let members = members.join(", ");
    let manifest = format!(
        "[workspace]\nmembers = [{members}]\nresolver = \"2\"\n\n[profile.release]\noverflow-checks = true\n"
    );
    generate(&folder.join("Cargo.toml"), &manifest)?;

    // In here `run --package xtask` finds nothing. The root's alias is a string, which only a
    // string can override, and only an array can hold any path: hence the two steps.
    let is_default = folder == workspace.root.join("practice");
    let root = if is_default { Path::new("..") } else { &workspace.root };
    let root = quoted(root);
    let runner = quoted(&workspace.root.join("xtask/Cargo.toml"));
    let config = format!(
        "[alias]\nxtask = \"whetstone\"\n\
         whetstone = [\"run\", \"--quiet\", \"--manifest-path\", {runner}, \"--\"]\n\n\
         [env]\n{ROOT_VARIABLE} = {{ value = {root}, relative = true }}\n\
         {HERE_VARIABLE} = {{ value = \".\", relative = true, force = true }}\n"
    );
    generate(&folder.join(".cargo/config.toml"), &config)?;
    // The workspace's own .gitignore may know nothing of practice.
    generate(&folder.join(".gitignore"), if is_default { "*\n" } else { "/target\n" })
}

/// None unless the folder has attempts in Rust at a problem that still exists.
fn manifest(workspace: &Workspace, dir: &Path) -> Result<Option<String>> {
    let slug = files::name(dir);
    let mut attempts = files::entries(dir)?;
    attempts
        .retain(|path| files::name(path).starts_with("attempt-") && files::extension(path) == "rs");
    attempts.sort();
    if attempts.is_empty() {
        return Ok(None);
    }
    let Ok(package) = Package::load(&workspace.crate_dir(&slug)) else { return Ok(None) };

    let name = toml_string(&package_name(&slug));
    let mut manifest = format!("[package]\nname = {name}\nedition = \"2021\"\n\n[dependencies]\n");
    if package.library().is_some() {
        manifest += &format!("{} = {{ path = {} }}\n", package.name, quoted(&package.dir));
    }
    for (name, dir) in package.dependencies()? {
        if let Some(dir) = dir {
            manifest += &format!("{name} = {{ path = {} }}\n", quoted(&dir));
        }
    }
    for path in attempts {
        let (name, file) =
            (toml_string(&binary_name(&slug, &path)), toml_string(&files::name(&path)));
        manifest += &format!("\n[[bin]]\nname = {name}\npath = {file}\n");
    }
    Ok(Some(manifest))
}

fn quoted(path: &Path) -> String {
    toml_string(&path.to_string_lossy())
}

pub fn package_name(slug: &str) -> String {
    format!("practice-{slug}")
}

/// A file manager's "attempt-1 copy.rs" is no name for cargo as it stands.
pub fn binary_name(slug: &str, path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    format!("{slug}-{}", stem.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_"))
}

/// Writes a file of ours, unless it is as it should be or the user has made it their own.
fn generate(path: &Path, body: &str) -> Result<()> {
    let text = format!("{GENERATED}{body}");
    match files::read_text_if_present(path)? {
        Some(old) if old == text || !old.starts_with(GENERATED) => Ok(()),
        _ => files::replace(path, text.as_bytes()),
    }
}
