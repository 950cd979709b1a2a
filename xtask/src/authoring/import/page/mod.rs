//! Reads a problem's page, as it was copied from a browser: whole, or only its samples.

mod block;
mod facts;
mod labels;
mod sentences;
pub mod sites;

use std::ops::Range;

use anyhow::{Result, bail};

use crate::support::text::encoding::without_page_marks;
pub use block::Block;
use block::is_fence;
pub use facts::Facts;
use labels::{Label, outside_quotes};
pub use sentences::{Quote, Remarks};

#[derive(Default)]
pub struct PastedPage {
    pub facts: Facts,
    /// The parts of the statement. The first is the story, and has no heading.
    pub sections: Vec<Section>,
    pub examples: Vec<Example>,
    pub remarks: Remarks,
    /// The parts of the page that are in neither the statement nor a sample.
    pub left_out: Vec<Passage>,
}

#[derive(Default)]
pub struct Section {
    pub heading: String,
    /// Each line is an item of a list.
    pub is_list: bool,
    pub lines: Vec<Quote>,
}

pub struct Example {
    pub input: Block,
    pub output: Block,
}

/// Some lines of the page.
pub struct Passage {
    /// The lines' numbers, counted from 1.
    pub lines: Range<usize>,
    pub first_line: String,
}

impl Passage {
    /// Returns the lines of `block` from the index `start` on, or `None` if they are all blank.
    pub fn rest_of(block: &Block, start: usize) -> Option<Passage> {
        let is_text =
            |at: &usize| !block.lines[*at].trim().is_empty() && !is_fence(&block.lines[*at]);
        let mut filled = (start..block.lines.len()).filter(is_text);
        let first = filled.next()?;
        let lines = block.line_numbers(first..filled.next_back().unwrap_or(first) + 1);
        Some(Passage { lines, first_line: block.lines[first].trim().to_string() })
    }
}

impl PastedPage {
    /// An error's message starts with a line number.
    pub fn read(text: &str) -> Result<PastedPage> {
        let blocks = Block::all(text);
        let is =
            |block: &Block, labels: &[Label]| block.label.is_some_and(|it| labels.contains(&it));
        // In a contest's statement, a bare "Input" above the examples describes the format.
        let opens_examples = |at: &usize| {
            let is_followed =
                blocks.get(at + 1).is_some_and(|next| is(next, &[Label::Input, Label::Example]));
            blocks[*at].is_sample
                || is(&blocks[*at], &[Label::Table])
                || is(&blocks[*at], &[Label::Example]) && is_followed
        };
        let first = (0..blocks.len())
            .find(opens_examples)
            .or(blocks.iter().position(|it| is(it, &[Label::Input, Label::Output])));
        let Some(first) = first else { return Ok(PastedPage::default()) };

        let clean = without_page_marks(text);
        let lines: Vec<&str> = clean.lines().collect();
        let head = lines[..blocks[first].line - 1].join("\n") + "\n";
        let mut page = PastedPage { facts: Facts::read(&head, &clean), ..PastedPage::default() };
        page.sections.push(Section::default());

        let mut blocks = blocks.into_iter().enumerate().peekable();
        while let Some((index, block)) = blocks.next() {
            let line = block.line;
            match block.label {
                Some(Label::Constraints | Label::FollowUp) | None => {
                    page.add_section(&block, &lines)
                }
                _ if index < first => page.add_section(&block, &lines),
                Some(Label::Input) => {
                    match blocks.next_if(|(_, next)| next.label == Some(Label::Output)) {
                        Some((_, output)) => page.examples.push(Example::of(block, output)),
                        None => bail!("{line}: this input has no `Output:` after it"),
                    }
                }
                Some(Label::Output) => bail!("{line}: this output has no `Input:` before it"),
                Some(Label::Table) if page.examples.is_empty() => page.add_table(&block)?,
                Some(Label::Example)
                    if !blocks
                        .peek()
                        .is_some_and(|(_, it)| is(it, &[Label::Input, Label::Example])) =>
                {
                    bail!("{line}: this example has no `Input:`")
                }
                Some(Label::Example) => page.left_out.extend(Passage::rest_of(&block, 0)),
                Some(Label::Table | Label::Story | Label::Aside) => {
                    let end = Passage::rest_of(&block, 0).map_or(line + 1, |it| it.lines.end);
                    page.left_out.push(Passage {
                        lines: line..end,
                        first_line: lines[line - 1].trim().to_string(),
                    });
                }
            }
        }
        let title = page.facts.site.map(|_| Quote {
            line: 1,
            text: head.lines().take(page.facts.heading_lines).collect(),
        });
        let statement = page.sections.iter().flat_map(|section| section.lines.clone());
        page.remarks = Remarks::find(&title.into_iter().chain(statement).collect::<Vec<_>>());
        Ok(page)
    }

    fn add_section(&mut self, block: &Block, page: &[&str]) {
        let furniture = sites::regex(&format!(r"^\s*{}\s*$", sites::any(|it| it.furniture)));
        let mut lines = Vec::new();
        for (line, text) in (block.line..).zip(&block.lines) {
            if line > self.facts.heading_lines
                && !furniture.is_match(text)
                && !facts::is_limit(text)
            {
                lines.push(Quote { line, text: without_page_marks(text) });
            }
        }
        let is_list = block.label == Some(Label::Constraints);
        let heading = match block.label {
            Some(Label::Constraints) => "Constraints",
            Some(Label::FollowUp) => "Follow-up",
            Some(Label::Input | Label::Output) => &block.name,
            // Any other label in a statement is part of its text.
            label => {
                if let Some(first) = lines.first_mut().filter(|it| {
                    it.line == block.line && label.is_some() && label != Some(Label::Story)
                }) {
                    first.text = page[block.line - 1].to_string();
                }
                return self.sections.last_mut().expect("there is a story").lines.extend(lines);
            }
        };
        if lines.iter().any(|it| !it.text.trim().is_empty()) {
            self.sections.push(Section { heading: heading.to_string(), is_list, lines });
        }
    }

    /// Reads a row of names, and then a row of values for each example. The last column is the result.
    fn add_table(&mut self, block: &Block) -> Result<()> {
        let is_rule = |row: &str| row.chars().all(|c| " \t|-:".contains(c));
        let mut rows = (block.line..).zip(&block.lines).filter(|(_, row)| !is_rule(row));
        let names = rows.next().map_or(Vec::new(), |(_, row)| cells(row));
        for (line, row) in rows {
            let values = cells(row);
            if block::is_prose(&outside_quotes(row))
                && !self.examples.is_empty()
                && values.len() != names.len()
            {
                self.left_out.extend(Passage::rest_of(block, line - block.line));
                break;
            }
            let Some((result, arguments)) =
                values.split_last().filter(|_| values.len() == names.len())
            else {
                bail!(
                    "{line}: this row has {} values, and the table has {} columns",
                    values.len(),
                    names.len()
                );
            };
            let arguments: Vec<String> =
                names.iter().zip(arguments).map(|(name, it)| format!("{name} = {it}")).collect();
            let side = |label, text| Block {
                label: Some(label),
                lines: vec![text],
                ..Block::new(None, line, 0)
            };
            let (input, output) =
                (side(Label::Input, arguments.join(", ")), side(Label::Output, result.to_string()));
            self.examples.push(Example { input, output });
        }
        Ok(())
    }
}

impl Example {
    fn of(mut input: Block, mut output: Block) -> Example {
        // A page that has buttons has them on both sides, so an answer may still be `Copy`.
        let buttons = input.copy_buttons().len().min(output.copy_buttons().len());
        // In "Input 2" and "Output 2", each with lines below it, the 2 counts the examples.
        let is_counted = input.number == output.number && !input.extent().is_empty();
        for block in [&mut input, &mut output] {
            for at in block.copy_buttons().into_iter().take(buttons) {
                block.lines[at].clear();
            }
            if let Some(value) = block.number.clone().filter(|_| !block.is_sample && !is_counted) {
                block.lines[0] = value;
            }
        }
        Example { input, output }
    }
}

/// Splits a row of a table at the blanks and bars that are outside quotes and brackets.
fn cells(row: &str) -> Vec<&str> {
    let (mut cells, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, byte) in outside_quotes(row).bytes().chain([b' ']).enumerate() {
        depth += i32::from(b"[({".contains(&byte)) - i32::from(b"])}".contains(&byte));
        if b" \t|".contains(&byte) && (depth <= 0 || at == row.len()) {
            cells.extend(Some(row[start..at].trim_matches('`')).filter(|cell| !cell.is_empty()));
            start = at + 1;
        }
    }
    cells
}
