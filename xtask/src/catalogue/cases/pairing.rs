//! Tells from a file's path which case it belongs to.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRole {
    Input,
    Answer,
}

/// Recognises `x.in`, `x.out` and `x.ans`. Returns the file's role and the case's name.
pub fn by_extension(path: &str) -> Option<(FileRole, String)> {
    let (name, extension) = path.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some((FileRole::Input, name.to_string())),
        "out" | "ans" => Some((FileRole::Answer, name.to_string())),
        _ => None,
    }
}

/// Recognises the names that other judges use. One rule covers most: a word in the path gives the
/// role, and the rest is the case's name. `is_file` tells whether a path exists.
pub fn by_convention(path: &str, is_file: impl Fn(&str) -> bool) -> Option<(FileRole, String)> {
    let file = path.rsplit('/').next()?;
    let extension = file.rsplit_once('.').map_or("", |(_, extension)| extension);
    let without_extension = match extension {
        "" => path,
        _ => &path[..path.len() - extension.len() - 1],
    };
    let is_numbered = extension.starts_with(|c: char| c.is_ascii_digit());
    let stem = match extension.to_ascii_lowercase().as_str() {
        "a" => return Some((FileRole::Answer, without_extension.to_string())),
        _ if is_file(&format!("{path}.a")) || is_file(&format!("{path}.A")) => {
            return Some((FileRole::Input, path.to_string()));
        }
        "txt" | "dat" => without_extension,
        other if other.is_empty() || is_numbered || role_of(other).is_some() => path,
        _ => return None,
    };

    // With `in/x` beside `out/x` the folders decide, whatever words `x` holds.
    for (index, folder) in path.split('/').enumerate() {
        let Some(role) = role_of(folder) else { continue };
        let mut partner: Vec<&str> = path.split('/').collect();
        for (word, other_role) in WORDS {
            partner[index] = word;
            if other_role != role && is_file(&partner.join("/")) {
                let mut parts: Vec<&str> = stem.split('/').collect();
                parts.remove(index);
                let name = parts.join("/");
                return if name.is_empty() { None } else { Some((role, name)) };
            }
        }
    }

    // Otherwise the last such word decides, as in `input/1.out`. A bare number is an input.
    let Some(role) = runs(stem).into_iter().rev().find_map(role_of) else {
        let is_number = file.bytes().all(|byte| byte.is_ascii_digit());
        return if is_number { Some((FileRole::Input, path.to_string())) } else { None };
    };
    let mut parts: Vec<String> = stem.split('/').map(without_role_words).collect();
    parts.retain(|part| !part.is_empty());
    Some((role, if parts.is_empty() { "case".to_string() } else { parts.join("/") }))
}

/// Turns `big-input-1` into `big-1`.
fn without_role_words(part: &str) -> String {
    let mut name = String::new();
    for run in runs(part) {
        match role_of(run) {
            Some(_) => name.truncate(name.trim_end_matches(SEPARATORS).len()),
            None => name += run,
        }
    }
    name.trim_matches(SEPARATORS).to_string()
}

const SEPARATORS: [char; 4] = ['.', '-', '_', ' '];

const WORDS: [(&str, FileRole); 10] = [
    ("in", FileRole::Input),
    ("input", FileRole::Input),
    ("inputs", FileRole::Input),
    ("out", FileRole::Answer),
    ("output", FileRole::Answer),
    ("outputs", FileRole::Answer),
    ("ans", FileRole::Answer),
    ("answer", FileRole::Answer),
    ("answers", FileRole::Answer),
    ("expected", FileRole::Answer),
];

fn role_of(word: &str) -> Option<FileRole> {
    WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, role)| *role)
}

/// Splits `text` into runs of letters and runs of other characters.
fn runs(mut text: &str) -> Vec<&str> {
    let mut runs = Vec::new();
    while let Some(first) = text.chars().next() {
        let end = text.find(|c: char| c.is_alphabetic() != first.is_alphabetic());
        let (run, rest) = text.split_at(end.unwrap_or(text.len()));
        runs.push(run);
        text = rest;
    }
    runs
}
