//! The files that make the practice folder a Cargo workspace of its own.
//!
//! With them rust-analyzer works on Rust attempts, and a broken attempt stops no other build.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::catalogue::package::Package;
use crate::catalogue::workspace::{ROOT_VARIABLE, Workspace};
use crate::support::files;
use crate::support::text::escape::toml_string;

/// Cargo sets this variable to the practice folder that it runs in, even if the folder has moved.
pub const HERE_VARIABLE: &str = "XTASK_PRACTICE_HERE";
/// The start of the first line of each file that the runner maintains.
const MARK: &str = "# Written by `xtask practice`";
const FIRST_LINE_END: &str = ", which updates its paths and keeps what you add.\n";
/// The runner's build setting from the workspace's .cargo/config.toml, which cargo does not read
/// from a folder outside the workspace.
const RUNNER_PROFILE: &str = "\"--config=profile.dev.package.xxhash-rust.opt-level=3\"";
const WORKSPACE_MANIFEST: &str =
    "[workspace]\nmembers = []\nresolver = \"2\"\n\n[profile.release]\noverflow-checks = true\n";

/// Updates cargo's files to match the attempts and the workspace's present location.
pub fn write(workspace: &Workspace, folder: &Path) -> Result<()> {
    let mut members = Vec::new();
    for dir in files::entries(folder)?.iter().filter(|dir| dir.is_dir()) {
        if write_package(workspace, dir)? {
            members.push(files::name(dir));
        }
    }
    members.sort();
    write_or_update(&folder.join("Cargo.toml"), WORKSPACE_MANIFEST, |text| {
        update_members(text, folder, &members);
    })?;

    // In the practice folder, `run --package xtask` finds nothing. The root's alias is a string,
    // which only a string can override, and only an array can hold any path. So there are two
    // aliases.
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
        let alias = strings_at(text, &["alias", "whetstone"]);
        if let Some((_, span)) = alias.iter().skip_while(|(arg, _)| arg != "--manifest-path").nth(1)
        {
            text.replace_range(span.clone(), &runner);
        }
        if let Some(span) = span_of(text, &["env", ROOT_VARIABLE, "value"]) {
            text.replace_range(span, &root);
        }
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

/// Returns the manifest of a problem's folder as it has to be after the problem was renamed.
pub fn renamed(manifest: &str, old: &str, new: &str) -> String {
    let mut text = manifest.to_string();
    for form in ["name = \"practice-@\"", "\n@ = {", "name = \"@-attempt-"] {
        text = text.replace(&form.replace('@', old), &form.replace('@', new));
    }
    text
}

/// Adds the `wanted` members, and removes those that cargo would refuse. The user's own members,
/// patterns and comments stay.
fn update_members(text: &mut String, folder: &Path, wanted: &[String]) {
    const KEYS: [&str; 2] = ["workspace", "members"];
    let listed = strings_at(text, &KEYS);
    for (member, span) in listed.iter().rev() {
        let is_pattern = member.contains(['*', '?', '[']);
        let manifest = files::read_text(&folder.join(member).join("Cargo.toml"));
        let is_users = is_pattern || manifest.is_ok_and(|text| !is_ours(&text));
        if !is_users && !wanted.contains(member) {
            let rest = text[span.end..].trim_start_matches(' ');
            let rest = rest.strip_prefix(',').unwrap_or(rest).trim_start_matches(' ');
            *text = format!("{}{rest}", &text[..span.start]);
        }
    }
    for member in wanted.iter().rev() {
        let Some(array) = span_of(text, &KEYS) else { return };
        if !listed.iter().any(|(name, _)| name == member) {
            let separator = if text[array.clone()] == *"[]" { "" } else { ", " };
            text.insert_str(array.start + 1, &(toml_string(member) + separator));
        }
    }
}

/// Writes the Cargo.toml of one problem's folder. Returns `false`, and writes nothing, unless the
/// folder has Rust attempts and the problem still exists.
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
            if let Some(path) = span_of(text, &["dependencies", name, "path"]) {
                text.replace_range(path, &quoted(dir));
            } else if span_of(text, &["dependencies", name]).is_none() {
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
    // A name such as "attempt-1 copy.rs" has characters that cargo refuses.
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
    let (name, file) = (toml_string(&format!("{slug}-{stem}")), toml_string(file));
    format!("\n[[bin]]\nname = {name}\npath = {file}\n")
}

fn binary_files(manifest: &str) -> Vec<String> {
    #[derive(Deserialize)]
    struct BinTables {
        bin: Vec<BinTable>,
    }
    #[derive(Deserialize)]
    struct BinTable {
        path: Option<String>,
    }
    let binaries = toml::from_str(manifest).map_or(Vec::new(), |manifest: BinTables| manifest.bin);
    binaries.into_iter().filter_map(|binary| binary.path).collect()
}

fn quoted(path: &Path) -> String {
    toml_string(&path.to_string_lossy())
}

/// Applies `update` to a file that the runner maintains, which starts out as `blank`. The file is
/// left alone if it lacks the [`MARK`] or is not valid TOML.
fn write_or_update(path: &Path, blank: &str, update: impl FnOnce(&mut String)) -> Result<()> {
    let old = files::read_text_if_present(path)?;
    let mut text = match &old {
        Some(old) if !is_ours(old) || DeTable::parse(old).is_err() => return Ok(()),
        Some(old) => old.clone(),
        None => format!("{MARK}{FIRST_LINE_END}{blank}"),
    };
    update(&mut text);
    // An unusual layout may defeat an update, and the user's file is then better left as it is.
    if old.as_ref() != Some(&text) && (old.is_none() || DeTable::parse(&text).is_ok()) {
        files::replace(path, text.as_bytes())?;
    }
    Ok(())
}

/// Returns the byte range of a dotted key's value in a TOML text.
fn span_of(text: &str, keys: &[&str]) -> Option<Range<usize>> {
    Some(value_at(text, keys)?.span())
}

/// Returns each string of the array at a dotted key, with its byte range.
fn strings_at(text: &str, keys: &[&str]) -> Vec<(String, Range<usize>)> {
    let Some(DeValue::Array(items)) = value_at(text, keys).map(Spanned::into_inner) else {
        return Vec::new();
    };
    items.iter().filter_map(|item| Some((item.get_ref().as_str()?.into(), item.span()))).collect()
}

fn value_at<'a>(text: &'a str, keys: &[&str]) -> Option<Spanned<DeValue<'a>>> {
    let document = DeTable::parse(text).ok()?;
    let mut value = document.get_ref().get(keys[0])?;
    for key in &keys[1..] {
        value = value.get_ref().as_table()?.get(*key)?;
    }
    Some(value.clone())
}
