//! Reads a problem's Markdown pages: statement.md and notes.md.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};

use crate::catalogue::cases;
use crate::catalogue::problem::Problem;
use crate::support::files;
use crate::support::text::encoding::clean;
use crate::support::text::excerpt;

pub const STATEMENT: &str = "statement.md";
pub const NOTES: &str = "notes.md";
const SAMPLE_LINES_SHOWN: usize = 40;
/// How deeply quotes and lists may nest.
const MAX_DEPTH: usize = 64;

pub struct Page {
    pub path: PathBuf,
    pub text: String,
}

/// A fenced code block.
pub struct Block {
    /// The line of the opening fence, counted from 1.
    pub line: usize,
    /// The block's byte range in the page, including the fences.
    pub range: Range<usize>,
    pub text: String,
}

impl Page {
    pub fn load(dir: &Path, name: &str) -> Result<Option<Self>> {
        for path in files::entries(dir)? {
            if files::name(&path).eq_ignore_ascii_case(name) {
                let text = files::read_text(&path)?;
                check_nesting(&path, &text)?;
                return Ok(Some(Page { text, path }));
            }
        }
        Ok(None)
    }

    /// Returns the first non-empty `##` section whose heading has a word that starts with `word`.
    pub fn section(&self, word: &str) -> Option<&str> {
        let starts = section_starts(&self.text);
        split_at_offsets(&self.text, starts).into_iter().find(|section| {
            match section.split_once('\n') {
                Some((heading, _)) => {
                    let heading = heading.to_lowercase();
                    heading.split(|c: char| !c.is_alphanumeric()).any(|it| it.starts_with(word))
                }
                None => false,
            }
        })
    }

    /// Removes each heading that has nothing under it but other empty headings.
    pub fn without_empty_headings(mut self) -> Self {
        let mut headings = Vec::new();
        for (event, range) in Parser::new(&self.text).into_offset_iter() {
            if let Event::Start(Tag::Heading { level, .. }) = event {
                headings.push((level, range));
            }
        }
        // Going backwards removes a heading's empty subheadings before the heading is checked.
        let mut next_level = HeadingLevel::H1;
        let mut next_start = self.text.len();
        for (level, range) in headings.into_iter().rev() {
            if next_level <= level && self.text[range.end..next_start].trim().is_empty() {
                self.text.replace_range(range.start..next_start, "");
            } else {
                next_level = level;
            }
            next_start = range.start;
        }
        self
    }

    /// Returns the text below the title, to put inside another page. A text that leaves a code block
    /// or an HTML comment open would swallow what follows it, so it is fenced.
    pub fn body(&self) -> Option<String> {
        let text = self.text.trim();
        let text = if text.starts_with("# ") { text.split_once('\n')?.1.trim() } else { text };
        let followed = format!("{text}\n\n# Next");
        let is_closed =
            matches!(Parser::new(&followed).last(), Some(Event::End(TagEnd::Heading(_))));
        (!text.is_empty()).then(|| if is_closed { text.to_string() } else { fenced("text", text) })
    }

    /// Returns the items of the numbered list under `## Hints`, each with the text that follows it.
    pub fn hints(&self) -> Vec<String> {
        let is_numbered = |first_number: Option<u64>| first_number.is_some();
        items(self.section("hint").unwrap_or_default(), is_numbered)
            .into_iter()
            .map(unnumbered)
            .collect()
    }

    /// Returns the items under `## Follow-ups`, each cut before its `**Answer:**`.
    pub fn follow_up_questions(&self) -> Vec<&str> {
        let items = items(self.section("follow").unwrap_or_default(), |_| true).into_iter();
        items.map(|item| item.split("**Answer").next().unwrap_or(item).trim()).collect()
    }

    /// Pairs the n-th `input` code block with the n-th `output` code block.
    pub fn examples(&self) -> Vec<(Block, Option<Block>)> {
        examples(&self.text)
    }
}

/// Splits a section at the items of its outermost lists. `is_wanted` gets a list's first number.
fn items(section: &str, is_wanted: impl Fn(Option<u64>) -> bool) -> Vec<&str> {
    let mut starts = Vec::new();
    let mut first_numbers = Vec::new();
    for (event, range) in Parser::new(section).into_offset_iter() {
        match event {
            Event::Start(Tag::List(first_number)) => first_numbers.push(first_number),
            Event::End(TagEnd::List(_)) => _ = first_numbers.pop(),
            Event::Start(Tag::Item) if matches!(first_numbers[..], [it] if is_wanted(it)) => {
                starts.push(range.start);
            }
            _ => {}
        }
    }
    split_at_offsets(section, starts)
}

fn check_nesting(path: &Path, text: &str) -> Result<()> {
    let mut depth = 0;
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::BlockQuote(_) | Tag::List(_)) => depth += 1,
            Event::End(TagEnd::BlockQuote(_) | TagEnd::List(_)) => depth -= 1,
            _ => {}
        }
        ensure!(
            depth <= MAX_DEPTH,
            "{}:{}: quotes and lists nest more than {MAX_DEPTH} deep; flatten them",
            files::shown(path),
            files::line_at(text.as_bytes(), range.start)
        );
    }
    Ok(())
}

fn examples(text: &str) -> Vec<(Block, Option<Block>)> {
    let mut outputs = blocks(text, "output").into_iter();
    blocks(text, "input").into_iter().map(|input| (input, outputs.next())).collect()
}

fn blocks(page: &str, name: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut events = Parser::new(page).into_offset_iter();
    while let Some((event, range)) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event
            && *info == *name
        {
            let mut text = String::new();
            while let Some((Event::Text(more), _)) = events.next() {
                text += &more;
            }
            let line = files::line_at(page.as_bytes(), range.start);
            blocks.push(Block { line, range, text });
        }
    }
    blocks
}

/// Wraps `lines` in a code fence that none of them can close.
pub fn fenced(tag: &str, lines: &str) -> String {
    let mut fence = "```".to_string();
    while lines.contains(&fence) {
        fence.push('`');
    }
    format!("{fence}{tag}\n{lines}\n{fence}")
}

/// Returns the byte offset of each `##` heading.
fn section_starts(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    for (event, range) in Parser::new(text).into_offset_iter() {
        if let Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) = event {
            starts.push(range.start);
        }
    }
    starts
}

/// Splits `text` at each offset in `starts`, and drops what precedes the first.
fn split_at_offsets(text: &str, mut starts: Vec<usize>) -> Vec<&str> {
    starts.push(text.len());
    starts.windows(2).map(|pair| text[pair[0]..pair[1]].trim()).collect()
}

/// Removes a list item's number, and the indent that goes with it.
fn unnumbered(item: &str) -> String {
    let (number, text) = item.split_once(['.', ')']).unwrap_or(("", item));
    let indent = " ".repeat(number.len() + ". ".len());
    text.trim_start().replace(&format!("\n{indent}"), "\n")
}

/// Everything that a candidate is told, as Markdown, without the title.
pub struct Statement(pub String);

impl Statement {
    /// Loads statement.md, and appends the samples and the link if it lacks them.
    pub fn load(problem: &Problem) -> Result<Self> {
        let page = Page::load(&problem.dir, STATEMENT)?;
        let has_examples = page.as_ref().is_some_and(|page| !page.examples().is_empty());
        let mut text = page.map_or("There is no statement.md.\n".to_string(), |page| page.text);
        if text.starts_with("# ") {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        for case in cases::find(&problem.dir).cases {
            if has_examples || !case.is_sample() {
                continue;
            }
            text += &format!("\n## {}\n", case.name);
            for (tag, data) in [("input", &case.input), ("output", &case.answer)] {
                let lines = excerpt::head(&clean(&data.read()?), SAMPLE_LINES_SHOWN).join("\n");
                text += &format!("\n{}\n", fenced(tag, &lines));
            }
        }
        if let Some(link) = &problem.settings.source
            && !text.contains(link)
        {
            text += &format!("\nSource: {link}\n");
        }
        Ok(Statement(text))
    }

    /// See [`Page::examples`].
    pub fn examples(&self) -> Vec<(Block, Option<Block>)> {
        examples(&self.0)
    }

    /// Whether the statement has `## Constraints`, and so needs no Input section for its limits.
    pub fn has_constraints(&self) -> bool {
        self.sections().iter().any(|(heading, _)| heading == "constraints")
    }

    /// Removes what only a whole program needs: the sections Input and Output, and each quote that
    /// starts with "As text".
    pub fn without_text_format(&self) -> Statement {
        let mut text = self.0.clone();
        for (heading, range) in self.sections().into_iter().rev() {
            let is_format = ["input", "output"].contains(&&*heading);
            if is_format && examples(&text[range.clone()]).is_empty() {
                text.replace_range(range, "");
            }
        }
        let mut quotes: Vec<Range<usize>> = Vec::new();
        for (event, range) in Parser::new(&text).into_offset_iter() {
            if matches!(event, Event::Start(Tag::BlockQuote(_)))
                && text[range.clone()].starts_with("> As text")
                && quotes.last().is_none_or(|outer| outer.end <= range.start)
            {
                quotes.push(range);
            }
        }
        quotes.into_iter().rev().for_each(|range| text.replace_range(range, ""));
        Statement(text)
    }

    /// Returns each `##` section's heading in lower case, with the section's byte range.
    fn sections(&self) -> Vec<(String, Range<usize>)> {
        let mut starts = section_starts(&self.0);
        starts.push(self.0.len());
        let heading = |start: usize| {
            let line = self.0[start..].lines().next().unwrap_or_default();
            line.trim_matches(['#', ' ', ':', '\r']).to_lowercase()
        };
        starts.windows(2).map(|pair| (heading(pair[0]), pair[0]..pair[1])).collect()
    }

    /// Returns the byte offset of the first section or example.
    pub fn end_of_story(&self) -> usize {
        let section = section_starts(&self.0).first().copied().unwrap_or(self.0.len());
        self.examples().first().map_or(section, |(input, _)| input.range.start.min(section))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hint_keeps_its_code_and_its_own_list() {
        let text = "## Hints\n1. a\n   1. b\n```\n## c\n2. d\n```\n2) e\n   f\n## Next\n3. g\n";
        let page = super::Page { path: "notes.md".into(), text: text.to_string() };
        assert_eq!(page.hints(), ["a\n1. b\n```\n## c\n2. d\n```", "e\nf"]);
    }
}
