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
    let less_extension = &path[..path.len() - extension.len() - usize::from(!extension.is_empty())];
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let stem = match extension.to_ascii_lowercase().as_str() {
        "a" => return Some((Side::Answer, less_extension.to_string())),
        _ if is_file(&format!("{path}.a")) || is_file(&format!("{path}.A")) => {
            return Some((Side::Input, path.to_string()));
        }
        "txt" | "dat" => less_extension,
        other if side_of(other).is_some() || other.starts_with(|c: char| c.is_ascii_digit()) => {
            path
        }
        "" => path,
        _ => return None,
    };

    // With `in/x` beside `out/x` the folders decide, whatever words `x` holds.
    for (index, folder) in path.split('/').enumerate() {
        let Some(side) = side_of(folder) else { continue };
        let with = |path: &str, word| {
            let parts = path.split('/').enumerate();
            let parts = parts.filter_map(|(at, part)| if at == index { word } else { Some(part) });
            parts.collect::<Vec<_>>().join("/")
        };
        let mut opposites = WORDS.iter().filter(|(_, other)| *other != side);
        if opposites.any(|(word, _)| is_file(&with(path, Some(*word)))) {
            return Some((side, with(stem, None))).filter(|(_, name)| !name.is_empty());
        }
    }

    // Otherwise the last such word decides, as in `input/1.out`.
    let side = runs(stem).filter_map(side_of).last();
    let Some(side) = side else { return is_number(file).then(|| (Side::Input, path.to_string())) };
    let parts = stem.split('/').map(|part| {
        let mut name = String::new();
        for run in runs(part) {
            match side_of(run) {
                Some(_) => name.truncate(name.trim_end_matches(SEPARATORS).len()),
                None => name += run,
            }
        }
        name.trim_matches(SEPARATORS).to_string()
    });
    let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/");
    Some((side, if name.is_empty() { "case".to_string() } else { name }))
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
fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let letters = text.chars().next()?.is_alphabetic();
        let end = text.find(|c: char| c.is_alphabetic() != letters).unwrap_or(text.len());
        let run;
        (run, text) = text.split_at(end);
        Some(run)
    })
}
