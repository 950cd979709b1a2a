//! statement.md and notes.md.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files;

pub const STATEMENT: &str = "statement.md";
pub const NOTES: &str = "notes.md";

pub struct Page {
    pub path: PathBuf,
    pub text: String,
}

/// A fenced block.
pub struct Block {
    /// Where it opens, counted from 1.
    pub line: usize,
    pub text: String,
}

impl Page {
    pub fn load(dir: &Path, name: &str) -> Result<Option<Self>> {
        let entries = files::entries(dir)?;
        let path = entries.into_iter().find(|path| files::name(path).eq_ignore_ascii_case(name));
        path.map(|path| Ok(Page { text: files::read_text(&path)?, path })).transpose()
    }

    /// The blocks that are fenced as `input`, each with the `output` block of the same rank.
    pub fn examples(&self) -> Vec<(Block, Option<Block>)> {
        let (mut inputs, mut outputs) = (Vec::new(), Vec::new());
        let mut lines = self.text.lines().zip(1..);
        while let Some((opening, line)) = lines.next() {
            let Some(tag) = opening.trim().strip_prefix("```") else { continue };
            let body = lines.by_ref().take_while(|(text, _)| text.trim() != "```");
            let block = Block { line, text: body.map(|(text, _)| format!("{text}\n")).collect() };
            match tag.trim() {
                "input" => inputs.push(block),
                "output" => outputs.push(block),
                _ => {}
            }
        }
        let mut outputs = outputs.into_iter();
        inputs.into_iter().map(|input| (input, outputs.next())).collect()
    }
}
