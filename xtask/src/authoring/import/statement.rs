//! Writes statement.md from a pasted page.

use std::path::Path;

use anyhow::Result;

use super::page::{PastedPage, Section};
use crate::catalogue::pages::{Page, STATEMENT};
use crate::catalogue::transaction::Transaction;
use crate::support::text::escape::markdown;

/// Writes statement.md, unless it already holds more than headings. Returns whether it did.
pub fn write(
    transaction: &mut Transaction,
    dir: &Path,
    title: &str,
    pasted: &PastedPage,
) -> Result<bool> {
    let page = Page::load(dir, STATEMENT)?;
    let text = page.as_ref().map_or("", |page| &page.text);
    let is_blank = |line: &str| ["", "## Input", "## Output"].contains(&line.trim());
    let is_empty = text.lines().skip(usize::from(text.starts_with("# "))).all(is_blank);
    let lines = || pasted.sections.iter().flat_map(|section| &section.lines);
    if !is_empty || lines().all(|line| line.text.trim().is_empty()) {
        return Ok(false);
    }

    let is_markdown = lines().any(|line| line.text.contains("**") || line.text.contains('`'));
    let written = |line: &str| if is_markdown { line.to_string() } else { escaped(line.trim()) };
    let mut parts = vec![format!("# {}", markdown(title))];
    for Section { heading, is_list, lines } in &pasted.sections {
        if !heading.is_empty() {
            parts.push(format!("## {heading}"));
        }
        let mut body = Vec::new();
        for line in lines.iter().map(|line| line.text.trim_end()) {
            if !is_list {
                body.push(written(line));
            } else if !line.is_empty() {
                let item =
                    ["- ", "* ", "• "].iter().find_map(|it| line.trim_start().strip_prefix(it));
                body.push(format!("- {}", written(item.unwrap_or(line).trim())));
            }
        }
        parts.extend(Some(body.join("\n").trim().to_string()).filter(|body| !body.is_empty()));
    }
    let path = page.as_ref().map_or(dir.join(STATEMENT), |page| page.path.clone());
    transaction.replace(&path, (parts.join("\n\n") + "\n").as_bytes())?;
    Ok(true)
}

/// Escapes plain text, such as `2*a*b` or `i<j`, so that Markdown shows it unchanged.
fn escaped(line: &str) -> String {
    let mut text = String::new();
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        let opens_tag = letter == '<' && letters.peek().is_some_and(|next| !" =".contains(*next));
        let opens_link = letter == '(' && text.ends_with(']');
        let opens_block = text.is_empty() && "#>".contains(letter);
        if "\\*_".contains(letter) || opens_tag || opens_link || opens_block {
            text.push('\\');
        }
        text.push(letter);
    }
    text
}
