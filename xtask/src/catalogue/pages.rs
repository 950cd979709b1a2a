//! statement.md and notes.md.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::catalogue::cases;
use crate::catalogue::problem::Problem;
use crate::support::files;
use crate::support::text::encoding::clean;
use crate::support::text::excerpt;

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

    /// The first `##` section with `word` in its heading and something under it.
    pub fn section(&self, word: &str) -> Option<&str> {
        let text = &self.text;
        let starts = text
            .match_indices("## ")
            .map(|(at, _)| at)
            .filter(|&at| at == 0 || text[..at].ends_with('\n'));
        let mut sections =
            starts.map(|start| text[start..].split("\n## ").next().unwrap_or_default().trim_end());
        sections.find(|section| {
            section
                .split_once('\n')
                .is_some_and(|(heading, _)| heading.to_lowercase().contains(word))
        })
    }

    /// The items of the numbered list under `## Hints`.
    pub fn hints(&self) -> Vec<String> {
        let mut hints: Vec<String> = Vec::new();
        for line in self.section("hint").unwrap_or_default().lines() {
            let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
            match (unnumbered.strip_prefix(['.', ')']), hints.last_mut()) {
                (Some(text), _) if unnumbered.len() < line.len() => {
                    hints.push(text.trim().to_string())
                }
                (_, Some(hint)) => *hint += &format!("\n{}", line.trim()),
                _ => {}
            }
        }
        hints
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

/// All that a candidate is told, as Markdown, less the title.
pub struct Statement(pub String);

impl Statement {
    /// statement.md, and after it the samples and the link if it does not have them.
    pub fn load(problem: &Problem) -> Result<Self> {
        const SAMPLE_LINES_SHOWN: usize = 40;
        let page = Page::load(&problem.dir, STATEMENT)?;
        let has_examples = page.as_ref().is_some_and(|page| !page.examples().is_empty());
        let mut text = page.map_or("There is no statement.md.\n".to_string(), |page| page.text);
        if text.starts_with("# ") {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        for case in
            cases::find(&problem.dir).cases.iter().filter(|case| case.is_sample() && !has_examples)
        {
            text += &format!("\n## {}\n", case.name);
            for (tag, data) in [("input", &case.input), ("output", &case.answer)] {
                let lines = excerpt::head(&clean(&data.read()?), SAMPLE_LINES_SHOWN).join("\n");
                text += &format!("\n```{tag}\n{lines}\n```\n");
            }
        }
        if let Some(link) = problem.settings.source.as_ref().filter(|link| !text.contains(*link)) {
            text += &format!("\nSource: {link}\n");
        }
        Ok(Statement(text))
    }
}
