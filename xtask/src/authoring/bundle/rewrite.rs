//! Edits to Rust source that leave its comments and literals alone.

use std::path::Path;

use anyhow::{Result, ensure};
use syn::Item;

use crate::support::files::{self, shown};
use crate::support::syntax::{RustFile, Token, edited, range_of, tokens};

/// Deeper than this, a link makes the folders loop.
const MAX_MODULE_DEPTH: usize = 16;

/// A crate's root file, with its modules written out in place and its tests left out.
pub fn read_crate(root: &Path) -> Result<String> {
    read_module(root, root.parent().unwrap_or(root), 0)
}

fn read_module(path: &Path, dir: &Path, depth: usize) -> Result<String> {
    ensure!(depth < MAX_MODULE_DEPTH, "{}: modules nest too deeply", shown(path));
    let text = files::read_text(path)?;
    if !text.contains("mod ") && !text.contains("#[cfg(test)]") {
        return Ok(text);
    }
    let file = RustFile::parse(text);
    let mut edits = Vec::new();
    for item in &file.items {
        let range = range_of(item);
        let lines = file.text[range.clone()].lines();
        if lines
            .clone()
            .find(|line| !line.starts_with("///"))
            .is_some_and(|line| line.starts_with("#[cfg(test)]"))
        {
            // Blanked and not cut, so that what follows keeps its line numbers.
            edits.push((range, "\n".repeat(lines.count() - 1)));
        } else if let Item::Mod(module) = item
            && let Some(semicolon) = &module.semi
        {
            let dir = dir.join(module.ident.to_string());
            let places = [dir.with_extension("rs"), dir.join("mod.rs")];
            if let Some(path) = places.iter().find(|path| path.is_file()) {
                let body = indented(&read_module(path, &dir, depth + 1)?);
                edits.push((range_of(semicolon), format!(" {{\n{body}}}\n")));
            }
        }
    }
    Ok(edited(&file.text, edits))
}

pub fn module_names<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.windows(2).filter(|pair| pair[0].text == "mod").map(|pair| pair[1].text).collect()
}

/// Whether the token at `index` is the `name` of `name::…`, with no `::` before it.
fn starts_path(tokens: &[Token], index: usize, name: &str) -> bool {
    let colons_at =
        |at: usize| matches!(&tokens[at..], [a, b, ..] if a.text == ":" && b.text == ":");
    tokens[index].text == name && colons_at(index + 1) && !(index >= 2 && colons_at(index - 2))
}

/// The names that are taken from `library`; `*` if it could be any.
pub fn names_taken_from(library: &str, tokens: &[Token]) -> Vec<String> {
    let mut names = Vec::new();
    for index in (0..tokens.len()).filter(|&index| starts_path(tokens, index, library)) {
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
    if tokens
        .windows(3)
        .any(|run| [run[0].text, run[1].text, run[2].text] == ["use", library, "as"])
    {
        names.push("*".to_string());
    }
    names
}

/// `code` as it has to read once the `libraries` are modules of one crate, and it is `own` of them.
pub fn with_paths_from_root(code: &str, own: Option<&str>, libraries: &[String]) -> String {
    let tokens = tokens(code);
    let mut edits = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if libraries.iter().any(|library| starts_path(&tokens, index, library)) {
            edits.push((token.range.clone(), format!("crate::{}", token.text)));
        } else if let Some(own) = own
            && starts_path(&tokens, index, "crate")
        {
            edits.push((token.range.clone(), format!("crate::{own}")));
        }
    }
    edited(code, edits)
}

/// One level deeper, with no two blank lines in a row. The inside of a literal stays as it is.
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
