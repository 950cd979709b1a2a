//! Edits to Rust source that leave its comments and literals alone.

use crate::support::syntax::{Token, edited, tokens};

pub fn module_names<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.windows(2).filter(|pair| pair[0].text == "mod").map(|pair| pair[1].text).collect()
}

fn colons_at(tokens: &[Token], at: usize) -> bool {
    matches!(&tokens[at..], [a, b, ..] if a.text == ":" && b.text == ":")
}

/// Returns the path's byte offset, if the token at `index` is the `name` of `name::…` or
/// `::name::…`.
fn path_start(tokens: &[Token], index: usize, name: &str) -> Option<usize> {
    if tokens[index].text != name || !colons_at(tokens, index + 1) {
        return None;
    }
    if index < 2 || !colons_at(tokens, index - 2) {
        return Some(tokens[index].range.start);
    }
    let colons = tokens[index - 2].range.start;
    let goes_on = tokens[..index - 2].last().is_some_and(|before| {
        let ends_name = |c: char| c.is_alphanumeric() || "_>".contains(c);
        before.range.end == colons && before.text.ends_with(ends_name)
    });
    if goes_on { None } else { Some(colons) }
}

/// Whether the token at `index` is the `name` of `use name;` or of `use name as …`.
fn is_imported_whole(tokens: &[Token], index: usize, name: &str) -> bool {
    tokens[index].text == name
        && tokens[..index].last().is_some_and(|before| before.text == "use")
        && tokens.get(index + 1).is_some_and(|after| [";", "as"].contains(&after.text))
}

/// Returns the names that the tokens use from `library`. A `*` stands for any name.
pub fn names_taken_from(library: &str, tokens: &[Token]) -> Vec<String> {
    let mut names = Vec::new();
    for index in 0..tokens.len() {
        // After an `extern crate`, a library is also `crate::library`.
        let is_from_root = index >= 3
            && tokens[index - 3].text == "crate"
            && path_start(&tokens[index..], 0, library).is_some();
        if !is_from_root && path_start(tokens, index, library).is_none() {
            continue;
        }
        // After the two colons comes one name, or a group in braces.
        let mut depth = 0;
        for token in &tokens[index + 3..] {
            match token.text {
                "{" => depth += 1,
                "}" => depth -= 1,
                name => names.push(name.to_string()),
            }
            if depth <= 0 {
                break;
            }
        }
    }
    if (0..tokens.len()).any(|index| is_imported_whole(tokens, index, library)) {
        names.push("*".to_string());
    }
    names
}

/// Rewrites the paths in `code` for a bundle in which the `libraries` are modules. `own` is the
/// library that `code` belongs to.
pub fn with_paths_from_root(code: &str, own: Option<&str>, libraries: &[String]) -> String {
    let tokens = tokens(code);
    let mut edits = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_library = libraries.iter().any(|library| library == token.text);
        if is_library && let Some(start) = path_start(&tokens, index, token.text) {
            edits.push((start..token.range.end, format!("crate::{}", token.text)));
        } else if is_library && is_imported_whole(&tokens, index, token.text) {
            edits.push((token.range.clone(), format!("crate::{}", token.text)));
            // A library's module is private, and so cannot be exported any further.
            if index >= 2 && tokens[index - 2].text == "pub" {
                edits.push((tokens[index - 2].range.clone(), "pub(crate)".to_string()));
            }
        } else if let Some(own) = own
            && path_start(&tokens, index, "crate").is_some()
        {
            edits.push((token.range.clone(), format!("crate::{own}")));
        }
    }
    edited(code, edits)
}

/// Replaces each `old::…` with `new::…`.
pub fn with_paths_renamed(code: &str, old: &str, new: &str) -> String {
    let tokens = tokens(code);
    let mut edits = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if let Some(start) = path_start(&tokens, index, old) {
            edits.push((start..token.range.end, new.to_string()));
        }
    }
    edited(code, edits)
}

/// Replaces `pub use` with `pub(crate) use`, the most that a macro without `#[macro_export]`
/// allows.
pub fn with_exports_within_crate(code: &str) -> String {
    let mut edits = Vec::new();
    for pair in tokens(code).windows(2) {
        if pair[0].text == "pub" && pair[1].text == "use" {
            edits.push((pair[0].range.clone(), "pub(crate)".to_string()));
        }
    }
    edited(code, edits)
}

/// Indents code by one level, and collapses repeated blank lines. Literals stay unchanged.
pub fn indented(code: &str) -> String {
    let mut literals = tokens(code);
    literals.retain(|token| token.text.contains('\n'));
    let mut indented = String::new();
    let mut start = 0;
    for (end, _) in code.match_indices('\n') {
        if literals.iter().any(|literal| literal.range.contains(&end)) {
            continue;
        }
        match code[start..end].trim_end() {
            "" if indented.is_empty() || indented.ends_with("\n\n") => {}
            "" => indented.push('\n'),
            line => indented += &format!("    {line}\n"),
        }
        start = end + 1;
    }
    indented.trim_end().to_string() + "\n"
}
