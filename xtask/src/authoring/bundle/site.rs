//! A solution as an interview site's editor takes it: without what the site supplies itself.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::{read_crate, with_libraries};
use crate::calls::Signature;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings;
use crate::language::source::Source;
use crate::language::{Language, rust};
use crate::support::files::{self, shown};

/// How the top-level blocks begin that a site has already: its nodes, its `main` and its first line.
const SUPPLIED: &str = r"(?x)^(
    (public\ )?(class|struct|type|function)\ (ListNode|TreeNode|NODES)\b
    | (int|func)\ main\( | if\ __name__\b
    | package\ | from\ __future__\ )";

/// Returns the code for the site, as a source that can be built as a function attempt.
pub fn bundle(path: &Path, problem: &Problem) -> Result<Source> {
    let signature = Signature::of(problem).ok().filter(Signature::is_from_site).with_context(|| {
        format!(
            "--site is for a problem made from a signature; if {} is one, put the site's name in {}, \
             as in `function = \"two_sum\"`",
            problem.slug,
            shown(&problem.dir.join(settings::FILE))
        )
    })?;
    let language = Language::of(path).filter(|it| it.has_functions());
    let language = language
        .with_context(|| format!("{} is in no language that has functions", shown(path)))?;
    let code = if language == Language::Rust {
        let code = rust::site::for_editor(&read_crate(path)?, &signature);
        let code =
            code.with_context(|| format!("{} has no `{}`", shown(path), signature.entry_name()))?;
        with_libraries(code, &problem.package)?
    } else {
        let code = without_supplied(&files::read_text(path)?, &signature);
        require_names(&code, language, &signature).with_context(|| shown(path))?;
        code
    };
    let blank_lines = Regex::new(r"\n{4,}").expect("a valid pattern");
    let code = blank_lines.replace_all(code.trim(), "\n\n").into_owned() + "\n";
    let source = Source::new(std::path::absolute(path)?, language, code.into_bytes());
    Ok(Source { function: Some(signature.into()), ..source })
}

/// Removes each supplied block: its comment, its first line, and what is indented or closes it.
fn without_supplied(code: &str, signature: &Signature) -> String {
    // In any other problem, a `Node` is the user's own.
    let node = if signature.node_names().iter().any(|it| it == "Node") { "|Node" } else { "" };
    let supplied = Regex::new(&SUPPLIED.replace("|NODES", node)).expect("a valid pattern");
    let is_comment = |line: &&str| ["//", "/*", " *", "# "].iter().any(|it| line.starts_with(it));
    let is_inside = |line: &str| {
        line.is_empty() || line.starts_with([' ', '\t', '{', '}']) || line.trim_end() == "public:"
    };
    let (mut kept, mut is_removing): (Vec<&str>, bool) = (Vec::new(), false);
    for line in code.lines() {
        if supplied.is_match(line) {
            is_removing = true;
            kept.truncate(kept.len() - kept.iter().copied().rev().take_while(is_comment).count());
        } else if !is_removing || !is_inside(line) {
            is_removing = false;
            kept.push(line);
        }
    }
    kept.join("\n")
}

/// Refuses code that lacks a name which the site calls.
fn require_names(code: &str, language: Language, signature: &Signature) -> Result<()> {
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let spell = Language::spelling(Some(language)).method;
    let mut names: Vec<String> = signature.methods.iter().map(|it| spell(signature, it)).collect();
    if language.function_starter(signature).is_some_and(|it| it.contains("class Solution")) {
        names.push("Solution".to_string());
    }
    names.retain(|name| !words.iter().any(|word| word.eq_ignore_ascii_case(name)));
    ensure!(
        names.is_empty(),
        "the site calls `{}`; use its names, as a new starter does",
        names.join("`, `")
    );
    Ok(())
}
