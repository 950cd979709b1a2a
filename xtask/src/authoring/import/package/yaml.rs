//! A YAML file of keys and values, with errors that name the line.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use yaml_rust2::{Yaml, YamlLoader};

use crate::support::files::shown;

pub struct Document {
    pub path: PathBuf,
    text: String,
    /// Indexing it with a key that is not there gives `Yaml::BadValue`.
    pub root: Yaml,
}

impl Document {
    pub fn parse(path: &Path, text: String) -> Result<Self> {
        let mut documents = YamlLoader::load_from_str(&text).map_err(|error| {
            let line = error.marker().line().min(text.lines().count());
            // It looks like a space, and the parser may only stumble a line later.
            if let Some(index) = text.lines().take(line).position(|it| it.contains(":\u{a0}")) {
                let line = index + 1;
                return anyhow!("{}:{line}: type a space for the no-break space", shown(path));
            }
            anyhow!("{}:{line}: this is not valid YAML ({}); mend it", shown(path), error.info())
        })?;
        documents.retain(is_given);
        if documents.len() > 1 || documents.iter().any(|root| !root.is_hash()) {
            bail!("{}:1: expected one list of lines such as `name: Hello`", shown(path));
        }
        let root = documents.pop().unwrap_or(Yaml::Null);
        Ok(Document { path: path.to_path_buf(), text, root })
    }

    /// The error for a value of `key` that is not what is `wanted`.
    pub fn fault(&self, key: &str, wanted: &str) -> anyhow::Error {
        let has_key =
            |line: &str| line.split('#').next().unwrap_or("").contains(&format!("{key}:"));
        let line = 1 + self.text.lines().position(has_key).unwrap_or(0);
        anyhow!("{}:{line}: `{key}` must be {wanted}", shown(&self.path))
    }

    /// A value that is a text of words or a list of them; none if the key is missing.
    pub fn words(&self, key: &str) -> Result<Vec<String>> {
        words(&self.root[key]).ok_or_else(|| self.fault(key, "a text or a list of texts"))
    }
}

pub fn is_given(value: &Yaml) -> bool {
    !value.is_badvalue() && !value.is_null()
}

/// Any single value as text, since a problem may well be called `2048`.
pub fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

pub fn words(value: &Yaml) -> Option<Vec<String>> {
    match value {
        Yaml::BadValue | Yaml::Null => Some(Vec::new()),
        Yaml::Array(items) => items.iter().map(text).collect(),
        _ => Some(text(value)?.split_whitespace().map(String::from).collect()),
    }
}

/// The keys of a map, in order; none for any other value.
pub fn keys(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Hash(map) => map.keys().filter_map(text).collect(),
        _ => Vec::new(),
    }
}
