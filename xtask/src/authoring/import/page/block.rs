//! The text from one label of a page to the next, and where an answer in it ends.

use std::ops::Range;

use super::labels::{Found, Label, is_copy_button, label_of, later_label, outside_quotes};
use crate::support::text::encoding::without_page_marks;

pub struct Block {
    /// `None` for the text before the first label.
    pub label: Option<Label>,
    pub name: String,
    pub is_sample: bool,
    /// The number after a label that has no colon.
    pub number: Option<String>,
    /// The label's line, counted from 1.
    pub line: usize,
    /// The number of characters before the text on that line.
    pub indent: usize,
    /// The rest of the label's line, and then each line below it.
    pub lines: Vec<String>,
}

impl Block {
    pub fn new(found: Option<&Found>, line: usize, indent: usize) -> Self {
        Block {
            label: found.map(|it| it.label),
            name: found.map_or("", |it| it.name).to_string(),
            is_sample: found.is_some_and(|it| it.is_sample),
            number: found.filter(|it| !it.has_colon).and_then(|it| it.number).map(String::from),
            line,
            indent,
            lines: Vec::new(),
        }
    }

    /// Splits a page into its blocks.
    pub fn all(text: &str) -> Vec<Block> {
        let lines: Vec<String> = text.lines().map(without_marks_outside_quotes).collect();
        let (mut blocks, mut is_fenced) = (vec![Block::new(None, 1, 0)], false);
        for (index, line) in lines.iter().enumerate() {
            let mut rest = line.as_str();
            loop {
                let block = blocks.last_mut().expect("there is a first block");
                let is_label = |found: &Found| block.ends_at(found, &lines[index + 1..]);
                let is_data =
                    is_fenced && matches!(block.label, Some(Label::Input | Label::Output));
                let Some(found) =
                    label_of(rest).filter(|it| (!is_data || it.has_colon) && is_label(it))
                else {
                    block.lines.push(rest.to_string());
                    break;
                };
                let indent = line[..line.len() - found.rest.len()].chars().count();
                let mut block = Block::new(Some(&found), index + 1, indent);
                let end = later_label(found.rest);
                block.lines.push(found.rest[..end.unwrap_or(found.rest.len())].to_string());
                blocks.push(block);
                let Some(end) = end else { break };
                rest = &found.rest[end..];
            }
            is_fenced ^= is_fence(line);
        }
        blocks
    }

    /// Whether a line that looks like a label ends this block. A sample may have a line `note`.
    fn ends_at(&self, found: &Found, below: &[String]) -> bool {
        let is_sample_label = matches!(found.label, Label::Input | Label::Output);
        let is_lower_case = found.name.starts_with(|c: char| c.is_ascii_lowercase());
        let heads_prose = || {
            let next = below.iter().map(String::as_str).find(|line| !line.trim().is_empty());
            is_prose(found.rest) || next.is_some_and(|it| is_prose(it) || label_of(it).is_some())
        };
        let is_apart =
            self.lines.len() > 1 && self.lines.last().is_some_and(|it| it.trim().is_empty());
        match self.label {
            Some(Label::Input | Label::Output) if !is_sample_label && is_lower_case => {
                is_apart || heads_prose()
            }
            _ => true,
        }
    }

    /// The numbers of the lines at these indexes.
    pub fn line_numbers(&self, indexes: Range<usize>) -> Range<usize> {
        self.line + indexes.start..self.line + indexes.end
    }

    /// The indexes of the lines at the top that are a button's text.
    pub fn copy_buttons(&self) -> Vec<usize> {
        let filled = (0..self.lines.len()).filter(|&at| !self.lines[at].trim().is_empty());
        filled.take_while(|&at| is_copy_button(&self.lines[at])).collect()
    }

    /// The indexes of the text: within its fence if it has one, and without blank lines round it.
    pub fn extent(&self) -> Range<usize> {
        let is_filled = |line: &String| !line.trim().is_empty();
        let start = self.lines.iter().position(is_filled).unwrap_or(self.lines.len());
        if self.is_fenced() {
            let length = self.lines[start + 1..].iter().take_while(|line| !is_fence(line)).count();
            return start + 1..start + 1 + length;
        }
        let is_text = |line: &String| is_filled(line) && !is_fence(line);
        start..self.lines.iter().rposition(is_text).map_or(start, |last| last + 1)
    }

    pub fn is_fenced(&self) -> bool {
        self.lines.iter().find(|line| !line.trim().is_empty()).is_some_and(|line| is_fence(line))
    }

    pub fn text(&self, indexes: Range<usize>) -> String {
        let lines: Vec<&str> = self.lines[indexes].iter().map(|line| line.trim_end()).collect();
        lines.join("\n").trim_end().to_string()
    }

    /// The index of the first line that does not look like the answer above it.
    pub fn first_doubtful(&self) -> Option<usize> {
        let extent = self.extent();
        if self.is_fenced() || extent.is_empty() {
            return None;
        }
        let has_letters = |line: &String| line.contains(char::is_alphabetic);
        let is_worded = is_prose(&self.lines[extent.start]);
        let (mut is_after_blank, mut had_letters) = (false, false);
        extent.into_iter().find(|&at| {
            let line = &self.lines[at];
            let is_other_kind = if is_after_blank {
                is_prose(line) || has_letters(line) && !had_letters
            } else {
                is_prose(line) && !is_worded
            };
            is_after_blank |= line.trim().is_empty();
            had_letters |= has_letters(line);
            is_other_kind
        })
    }

    /// Returns the values of a call, with their markup blanked, and the index after their last
    /// line. An output ends where its brackets close, since prose may follow with no label.
    pub fn values(&self) -> (String, usize) {
        let mut text = " ".repeat(self.indent);
        let (mut depth, mut has_begun) = (0, false);
        for (index, line) in self.lines.iter().enumerate() {
            let values = if is_fence(line) {
                ""
            } else {
                line.trim_start_matches([' ', '\t', '`', '*', '>'])
            };
            let indent = " ".repeat(line.len() - values.len());
            let values = values.trim_end_matches([' ', '\t', '`', '*']);
            text += &format!("{indent}{values}\n");
            has_begun |= !values.is_empty();
            for letter in outside_quotes(values).chars() {
                depth += i32::from("[({".contains(letter)) - i32::from("])}".contains(letter));
            }
            let is_complete = has_begun && depth <= 0 && !text.trim_end().ends_with([',', '=']);
            if self.label == Some(Label::Output) && is_complete {
                return (text, index + 1);
            }
        }
        (text, self.lines.len())
    }
}

pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// Whether a line reads like a sentence, and not like data.
pub fn is_prose(line: &str) -> bool {
    let is_word = |word: &&str| {
        word.trim_end_matches(['.', ',', ':', '!', '?']).chars().all(char::is_alphabetic)
            && word.contains(char::is_alphabetic)
    };
    let words = line.split_whitespace().filter(is_word).count();
    let line = line.trim_end();
    words >= 3
        || words >= 1 && line.contains(' ') && line.ends_with(|c| ".:".contains(c))
        || line.ends_with(['。', '．'])
}

/// A no-break space or an invisible character between quotes is part of a value.
fn without_marks_outside_quotes(line: &str) -> String {
    if line.is_ascii() {
        return line.to_string();
    }
    let mask = outside_quotes(line);
    let clean = |(at, letter): (usize, char)| match mask.as_bytes()[at] {
        b'.' => letter.to_string(),
        _ => without_page_marks(&letter.to_string()),
    };
    line.char_indices().map(clean).collect()
}
