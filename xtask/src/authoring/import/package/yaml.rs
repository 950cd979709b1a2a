//! A YAML file of keys and values, with errors that name the line.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, Yaml, YamlLoader};

use crate::support::files::shown;

const MAX_DEPTH: usize = 64;
/// An alias counts as all the values that it stands for, since the loader copies them.
const MAX_VALUES: usize = 100_000;

pub struct YamlFile {
    pub path: PathBuf,
    /// The line on which each key first appears.
    key_lines: HashMap<String, usize>,
    /// Indexing the root with a missing key gives `Yaml::BadValue`.
    pub root: Yaml,
}

impl YamlFile {
    pub fn parse(path: &Path, text: String) -> Result<Self> {
        let key_lines = scan(path, &text)?;
        let mut documents = YamlLoader::load_from_str(&text).map_err(|error| {
            let line = error.marker().line().min(text.lines().count());
            // A no-break space looks like a space, and the parser may only fail a line later.
            if let Some(index) = text.lines().take(line).position(|it| it.contains(":\u{a0}")) {
                let line = index + 1;
                return anyhow!("{}:{line}: type a space for the no-break space", shown(path));
            }
            anyhow!("{}:{line}: this is not valid YAML ({}); fix it", shown(path), error.info())
        })?;
        documents.retain(is_given);
        if documents.len() > 1 || documents.iter().any(|root| !root.is_hash()) {
            bail!("{}:1: expected one list of lines such as `name: Hello`", shown(path));
        }
        let root = documents.pop().unwrap_or(Yaml::Null);
        Ok(YamlFile { path: path.to_path_buf(), key_lines, root })
    }

    /// Makes the error for a value of `key` that is not what is `wanted`.
    pub fn invalid_value(&self, key: &str, wanted: &str) -> anyhow::Error {
        let line = self.key_lines.get(key).unwrap_or(&1);
        anyhow!("{}:{line}: `{key}` must be {wanted}", shown(&self.path))
    }

    /// Reads a string of words, or a list of strings. A missing key gives no words.
    pub fn words(&self, key: &str) -> Result<Vec<String>> {
        words(&self.root[key]).ok_or_else(|| self.invalid_value(key, "a text or a list of texts"))
    }
}

/// A list or a map that the scan is inside.
struct OpenCollection {
    is_map: bool,
    anchor: usize,
    children: usize,
    values_before: usize,
}

/// Checks the limits without recursion, before the loader recurses. Returns the line of each key.
/// Stops quietly at a syntax error, which the loader reports.
fn scan(path: &Path, text: &str) -> Result<HashMap<String, usize>> {
    let mut parser = Parser::new_from_str(text);
    let (mut key_lines, mut anchor_sizes) = (HashMap::new(), HashMap::new());
    let mut open: Vec<OpenCollection> = Vec::new();
    let mut values = 0;
    while let Ok((event, marker)) = parser.next_token() {
        let line = marker.line();
        let is_key = open.last().is_some_and(|parent| parent.is_map && parent.children % 2 == 0);
        if let Some(parent) = open.last_mut() {
            parent.children += 1;
        }
        match event {
            Event::StreamEnd => break,
            Event::Scalar(key, ..) if is_key => _ = key_lines.entry(key).or_insert(line),
            Event::Alias(anchor) => values += anchor_sizes.get(&anchor).unwrap_or(&0),
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let is_map = matches!(event, Event::MappingStart(..));
                open.push(OpenCollection { is_map, anchor, children: 0, values_before: values });
            }
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some(closed) = open.pop() {
                    anchor_sizes.insert(closed.anchor, values - closed.values_before);
                }
            }
            _ => {}
        }
        values += 1;
        ensure!(
            open.len() <= MAX_DEPTH && values <= MAX_VALUES,
            "{}:{line}: the YAML nests more than {MAX_DEPTH} deep, or has more than {MAX_VALUES} \
             values; remove what the package does not need",
            shown(path)
        );
    }
    Ok(key_lines)
}

pub fn is_given(value: &Yaml) -> bool {
    !value.is_badvalue() && !value.is_null()
}

/// Returns any scalar as text, since a problem may be called `2048`.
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

/// Returns the keys of a map, in order. Any other value has none.
pub fn keys(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Hash(map) => map.keys().filter_map(text).collect(),
        _ => Vec::new(),
    }
}
