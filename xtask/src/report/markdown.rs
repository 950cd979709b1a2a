//! Renders Markdown for a terminal. In a pipe, the author's line breaks are kept.

use std::mem::take;

use clap::builder::styling::Style;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::layout::table;
use super::text::{BOLD, CODE, DIM, Text, paint, text};
use super::wrap;
use crate::support::text::escape::prose;

pub fn render(source: &str, columns: Option<usize>) -> Text {
    let mut page = Renderer { columns, ..Renderer::default() };
    for (event, range) in Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter() {
        let (before, written) = (&source[..range.start], source[range].trim());
        match event {
            Event::Start(tag) => page.open(tag, before, written),
            Event::End(tag) => page.close(tag),
            Event::Text(text) | Event::Html(text) if page.preformatted => page.text += &*text,
            Event::Code(code) => page.text += paint(CODE, prose(&code)).unbreakable(),
            Event::SoftBreak if columns.is_some() => page.text += " ",
            Event::SoftBreak | Event::HardBreak => page.text += "\n",
            Event::Text(text) => page.write(&text),
            Event::Rule => {
                page.start_block(before);
                page.write(written);
            }
            // This is mostly a type such as `Vec<i64>`, which Markdown parses as HTML.
            _ => page.write(written),
        }
    }
    page.end_block();
    Text::join(page.lines, "\n")
}

#[derive(Default)]
struct Renderer {
    columns: Option<usize>,
    lines: Vec<Text>,
    /// The current block or table cell, so far.
    text: Text,
    style: Style,
    preformatted: bool,
    /// The prefix of the next line: its indent, and the bullets of items that start there.
    label: String,
    /// The indent within each open item or quote.
    indents: Vec<usize>,
    /// The address to show after the text of each open link.
    addresses: Vec<Text>,
    cells: Vec<Text>,
    rows: Vec<Vec<Text>>,
}

impl Renderer {
    /// `written` is the element's source, and `before` is all the source before it.
    fn open(&mut self, tag: Tag, before: &str, written: &str) {
        match tag {
            Tag::Paragraph | Tag::Table(_) => self.start_block(before),
            Tag::Heading { .. } => {
                self.start_block(before);
                self.style = BOLD;
            }
            Tag::Item | Tag::BlockQuote(_) => {
                self.start_block(before);
                let mark_length = written.find(|c: char| !c.is_ascii_digit()).unwrap_or(0) + 1;
                self.label += &format!("{} ", written.get(..mark_length).unwrap_or("-"));
                self.indents.push(Text::from(&self.label).width());
            }
            Tag::CodeBlock(_) | Tag::HtmlBlock => {
                self.start_block(before);
                self.preformatted = true;
                if let Tag::CodeBlock(CodeBlockKind::Fenced(name)) = tag
                    && ["input", "output", "call"].contains(&&*name)
                {
                    self.push_line(paint(DIM, format!("  {name}")));
                }
            }
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {
                self.addresses.push(Text::default());
            }
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.addresses.push(paint(DIM, format!(" ({})", prose(&dest_url))));
            }
            Tag::Strong | Tag::TableHead => self.style = BOLD,
            // Few terminals have italics, and `a*b*c` may be a product.
            Tag::Emphasis => self.write("*"),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.style = Style::new(),
            TagEnd::Emphasis => self.write("*"),
            TagEnd::Link | TagEnd::Image => self.text += self.addresses.pop().unwrap_or_default(),
            TagEnd::TableCell => self.cells.push(take(&mut self.text)),
            TagEnd::TableHead | TagEnd::TableRow => {
                self.rows.push(take(&mut self.cells));
                self.style = Style::new();
            }
            TagEnd::Table => {
                for row in table(&take(&mut self.rows)) {
                    self.push_line(text!["  ", row]);
                }
            }
            TagEnd::CodeBlock | TagEnd::HtmlBlock => {
                for line in take(&mut self.text).unstyled().lines() {
                    self.push_line(text!["    ", prose(line.trim_end())]);
                }
                self.preformatted = false;
            }
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.end_block();
                self.indents.pop();
                self.label = self.indent();
            }
            _ => self.end_block(),
        }
    }

    fn write(&mut self, text: &str) {
        self.text += paint(self.style, prose(text));
    }

    /// Puts a blank line above the block if its source has one.
    fn start_block(&mut self, before: &str) {
        self.end_block();
        let is_blank = |line: &str| line.trim_matches([' ', '\t', '\r', '>']).is_empty();
        let after_blank = before.rsplit('\n').take(2).all(is_blank);
        if after_blank && self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(Text::default());
        }
    }

    fn end_block(&mut self) {
        if !self.text.is_empty() {
            self.lines.push(wrap::hanging(&self.label, &take(&mut self.text), self.columns));
            self.label = self.indent();
        }
        self.style = Style::new();
    }

    fn push_line(&mut self, line: Text) {
        self.lines.push(text![&self.label, line]);
        self.label = self.indent();
    }

    fn indent(&self) -> String {
        " ".repeat(self.indents.last().copied().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    fn plain(source: &str, columns: Option<usize>) -> String {
        super::render(source, columns).unstyled()
    }

    #[test]
    fn marks_go_and_examples_stay_as_they_are() {
        let source =
            "## A\n`a**b` **c** <https://d> [e](f) Vec<i8>\n```input \n# `x`\n```\n\x1b[2J";
        let expected = "A\na**b c https://d e (f) Vec<i8>\n  input\n    # `x`\n\\x1b[2J";
        assert_eq!(plain(source, None), expected);
    }

    #[test]
    fn lists_reflow_and_tables_line_up() {
        let source =
            "1. one\n   two three\n   - four five six\n\n|n|미로|x|\n|-|-|-|\n|100|`a b`|y|";
        let expected =
            "1. one two\n   three\n   - four five\n     six\n\n  n    미로  x\n  100  a b   y";
        assert_eq!(plain(source, Some(14)), expected);
    }
}
