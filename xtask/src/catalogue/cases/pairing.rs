//! Which case a file belongs to, going by its path.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Input,
    Answer,
}

/// `x.in`, with `x.out` or `x.ans`.
pub fn by_extension(path: &str) -> Option<(Side, String)> {
    let (name, extension) = path.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some((Side::Input, name.to_string())),
        "out" | "ans" => Some((Side::Answer, name.to_string())),
        _ => None,
    }
}

/// The other ways in which judges name files. One rule covers most: a word in the path tells
/// the side, and what is left is the name. `is_file` tells whether a path is among the files.
pub fn by_convention(path: &str, is_file: impl Fn(&str) -> bool) -> Option<(Side, String)> {
    let file = path.rsplit('/').next()?;
    let extension = file.rsplit_once('.').map_or("", |(_, extension)| extension);
    let less_extension = match extension {
        "" => path,
        _ => &path[..path.len() - extension.len() - 1],
    };
    let is_numbered = extension.starts_with(|c: char| c.is_ascii_digit());
    let stem = match extension.to_ascii_lowercase().as_str() {
        "a" => return Some((Side::Answer, less_extension.to_string())),
        _ if is_file(&format!("{path}.a")) || is_file(&format!("{path}.A")) => {
            return Some((Side::Input, path.to_string()));
        }
        "txt" | "dat" => less_extension,
        other if other.is_empty() || is_numbered || side_of(other).is_some() => path,
        _ => return None,
    };

    // With `in/x` beside `out/x` the folders decide, whatever words `x` holds.
    for (index, folder) in path.split('/').enumerate() {
        let Some(side) = side_of(folder) else { continue };
        let mut partner: Vec<&str> = path.split('/').collect();
        for (word, other_side) in WORDS {
            partner[index] = word;
            if other_side != side && is_file(&partner.join("/")) {
                let mut parts: Vec<&str> = stem.split('/').collect();
                parts.remove(index);
                let name = parts.join("/");
                return if name.is_empty() { None } else { Some((side, name)) };
            }
        }
    }

    // Otherwise the last such word decides, as in `input/1.out`. A bare number is an input.
    let Some(side) = runs(stem).into_iter().rev().find_map(side_of) else {
        let is_number = file.bytes().all(|byte| byte.is_ascii_digit());
        return if is_number { Some((Side::Input, path.to_string())) } else { None };
    };
    let mut parts: Vec<String> = stem.split('/').map(without_side_words).collect();
    parts.retain(|part| !part.is_empty());
    Some((side, if parts.is_empty() { "case".to_string() } else { parts.join("/") }))
}

/// `big-1` for `big-input-1`.
fn without_side_words(part: &str) -> String {
    let mut name = String::new();
    for run in runs(part) {
        match side_of(run) {
            Some(_) => name.truncate(name.trim_end_matches(SEPARATORS).len()),
            None => name += run,
        }
    }
    name.trim_matches(SEPARATORS).to_string()
}

const SEPARATORS: [char; 4] = ['.', '-', '_', ' '];

const WORDS: [(&str, Side); 10] = [
    ("in", Side::Input),
    ("input", Side::Input),
    ("inputs", Side::Input),
    ("out", Side::Answer),
    ("output", Side::Answer),
    ("outputs", Side::Answer),
    ("ans", Side::Answer),
    ("answer", Side::Answer),
    ("answers", Side::Answer),
    ("expected", Side::Answer),
];

fn side_of(word: &str) -> Option<Side> {
    WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, side)| *side)
}

/// The runs of letters, and what stands between them.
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
