//! Changing keys of settings.toml, and leaving the rest as the user wrote it.

use std::path::Path;

use anyhow::Result;
use toml::de::DeTable;

use super::settings::{FILE, Settings};
use crate::support::files;

/// Gives each key its value, which is written as TOML. A key with none is removed.
pub fn store(folder: &Path, values: &[(&str, Option<String>)]) -> Result<()> {
    let _turn = files::lock_folder(folder)?;
    // A file that cannot be read is reported with its line, and left alone.
    Settings::load(folder)?;
    // It may be a link to the user's dotfiles.
    let path = folder.join(FILE);
    let path = path.canonicalize().unwrap_or(path);
    let before = files::read_text_if_present(&path)?.unwrap_or_default();
    let mut text = before.clone();
    for (key, value) in values {
        text = edited(&text, key, value.as_deref())?;
    }
    if text == before {
        return Ok(());
    }
    if path.is_file() && files::read(&path)?.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    files::replace(&path, text.as_bytes())
}

fn edited(before: &str, key: &str, value: Option<&str>) -> Result<String> {
    let table = DeTable::parse(before)?.into_inner();
    let old = table.iter().find(|(name, _)| name.get_ref() == key);
    let mut text = before.to_string();
    match (old, value) {
        (Some((_, old)), Some(value)) => text.replace_range(old.span(), value),
        (Some((name, old)), None) => {
            // A comment after the value stays.
            let rest = before[old.span().end..].trim_start_matches([' ', '\t']);
            let rest = rest.strip_prefix('\n').unwrap_or(rest);
            text = before[..name.span().start].trim_end_matches([' ', '\t']).to_string() + rest;
        }
        (None, Some(value)) => {
            text.insert_str(place_for_key(before), &format!("{key} = {value}\n"))
        }
        (None, None) => {}
    }
    Ok(text)
}

/// Above the first table, which would claim the key, and above the comments that lead up to it.
fn place_for_key(text: &str) -> usize {
    let (mut place, mut offset) = (0, 0);
    for line in text.split_inclusive('\n') {
        offset += line.len();
        let line = line.trim();
        if line.starts_with('[') {
            return place;
        }
        if !line.is_empty() && !line.starts_with('#') {
            place = offset;
        }
    }
    text.len()
}
