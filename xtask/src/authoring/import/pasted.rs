//! Finds the examples in a text that was copied from a web page.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex_lite::Regex;

use crate::support::text::encoding::without_page_marks;

/// Matches a label at the start of a line, in any markup: `**Input:** x = 1`, `### Sample Output
/// 2`.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let names = "input|output|examples?|explanation|constraints?|notes?|follow[- ]?up";
    let pattern = format!(
        r"(?i)^[\s#>*_-]*(?<sample>(?:sample|example) )?(?<name>{names})(?<number> ?#?\d+\b)?[*_]* ?(?<colon>[:：])?[*_]*"
    );
    Regex::new(&pattern).expect("a valid pattern")
});

/// Matches a second label on the line of an input.
static LATER_LABEL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\s[*_]*(Output|Explanation)[*_]*:").expect("a valid pattern"));

/// Matches a value, as opposed to the rest of a sentence, after a label that has no colon.
static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i)^\s+([-\d\[("'`]|#\d|\w+\s*=|(true|false|null|none)\s*$)"#)
        .expect("a valid pattern")
});

#[derive(Default)]
pub struct Pasted {
    /// The text before the first example.
    pub story: String,
    pub examples: Vec<Example>,
    pub constraints: String,
    pub says_any_order: bool,
}

pub struct Example {
    pub input: LabelledText,
    pub output: LabelledText,
}

/// The text from one label to the next.
pub struct LabelledText {
    label: Label,
    has_colon: bool,
    /// The label's line, counted from 1.
    pub line: usize,
    /// The number of characters before the text on that line.
    pub indent: usize,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Story,
    /// A label such as "Example 2", which an input must follow.
    NumberedExample,
    Examples,
    Input,
    Output,
    Constraints,
    Other,
}

impl Pasted {
    /// Parses the text. An error's message starts with a line number.
    pub fn read(text: &str) -> Result<Pasted> {
        let text = without_page_marks(text);
        let words = text.to_lowercase().replace(['*', '_'], "");
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut pasted =
            Pasted { says_any_order: words.contains("in any order"), ..Pasted::default() };
        let mut blocks = blocks(&text).into_iter().peekable();
        while let Some(block) = blocks.next() {
            let line = block.line;
            match block.label {
                Label::Story => pasted.story = block.text,
                Label::Constraints => pasted.constraints += &(block.text + "\n"),
                Label::Input => match blocks.next() {
                    Some(output) if output.label == Label::Output => {
                        pasted.examples.push(Example::of(block, output))
                    }
                    _ => bail!("{line}: this input has no `Output:` after it"),
                },
                Label::Output => bail!("{line}: this output has no `Input:` before it"),
                Label::NumberedExample => {
                    if blocks.peek().is_none_or(|next| next.label != Label::Input) {
                        bail!("{line}: this example has no `Input:`");
                    }
                }
                Label::Examples | Label::Other => {}
            }
        }
        Ok(pasted)
    }
}

impl Example {
    /// In "Input 2" and "Output 2", each with lines below it, the 2 counts the examples.
    fn of(mut input: LabelledText, mut output: LabelledText) -> Example {
        if input.number().is_some() && input.number() == output.number() {
            for block in [&mut input, &mut output] {
                block.text.drain(..block.text.find('\n').unwrap_or(0));
            }
        }
        Example { input, output }
    }
}

impl LabelledText {
    /// Returns the number that stands alone after a label with no colon, if more text follows
    /// below.
    fn number(&self) -> Option<u32> {
        let (first, rest) = self.text.split_once('\n')?;
        if self.has_colon || rest.trim().is_empty() {
            return None;
        }
        first.trim_matches([' ', '#', '*']).parse().ok()
    }

    /// Returns the lines without the blank ones around them. A fenced block ends at its fence.
    pub fn plain_text(&self) -> String {
        let mut lines = Vec::new();
        for line in self.text.lines() {
            let is_fence = line.trim_start().starts_with("```");
            if is_fence && !lines.is_empty() {
                break;
            }
            if !is_fence && (!lines.is_empty() || !line.trim().is_empty()) {
                lines.push(line.trim_end());
            }
        }
        lines.join("\n").trim_end().to_string()
    }

    /// Returns the values with everything else blanked, so that lines and columns match the file's.
    pub fn values_in_place(&self) -> String {
        let mut text = "\n".repeat(self.line - 1) + &" ".repeat(self.indent);
        let (mut depth, mut has_begun) = (0, false);
        for line in self.text.lines() {
            if line.trim_start().starts_with("```") {
                text.push('\n');
                continue;
            }
            let values = line.trim_start_matches([' ', '\t', '`', '*', '>']);
            let indent = " ".repeat(line.len() - values.len());
            let values = values.trim_end_matches([' ', '\t', '`', '*']);
            text += &format!("{indent}{values}\n");
            has_begun |= !values.is_empty();
            for letter in outside_quotes(values).chars() {
                depth += i32::from("[({".contains(letter)) - i32::from("])}".contains(letter));
            }
            // Prose may follow an output with no label before it.
            let is_complete = has_begun && depth <= 0 && !text.trim_end().ends_with([',', '=']);
            if self.label == Label::Output && is_complete {
                break;
            }
        }
        text
    }
}

fn blocks(text: &str) -> Vec<LabelledText> {
    // In a contest's statement, a bare "Input" before the examples heads the description of the
    // format.
    let mut is_in_story = text.lines().any(opens_examples);
    let mut blocks = vec![LabelledText {
        label: Label::Story,
        has_colon: false,
        line: 1,
        indent: 0,
        text: String::new(),
    }];
    for (index, line) in text.lines().enumerate() {
        is_in_story &= !opens_examples(line);
        let mut rest = line;
        while let Some((label, after)) = label_of(rest, is_in_story) {
            let has_examples = blocks.iter().any(|block| block.label == Label::Input);
            if label == Label::Other && !has_examples {
                break;
            }
            let indent = line[..line.len() - after.len()].chars().count();
            let has_colon = line[..line.len() - after.len()].contains([':', '：']);
            blocks.push(LabelledText {
                label,
                has_colon,
                line: index + 1,
                indent,
                text: String::new(),
            });
            rest = after;
            let Some(at) = later_label(after) else { break };
            blocks.last_mut().expect("just added").text += &after[..at];
            rest = &after[at..];
        }
        blocks.last_mut().expect("there is a story").text += &format!("{rest}\n");
    }
    blocks
}

fn opens_examples(line: &str) -> bool {
    let is_sample = LABEL.captures(line).is_some_and(|found| found.name("sample").is_some());
    match label_of(line, false) {
        Some((Label::Examples | Label::NumberedExample, _)) => true,
        Some((Label::Input, _)) => is_sample,
        _ => false,
    }
}

/// Returns the label that starts a line, and the rest of the line.
fn label_of(line: &str, is_in_story: bool) -> Option<(Label, &str)> {
    let found = LABEL.captures(line)?;
    let (has_colon, number) = (found.name("colon").is_some(), found.name("number"));
    let label = match found["name"].to_lowercase().as_str() {
        "input" => Label::Input,
        "output" => Label::Output,
        "example" if number.is_some() => Label::NumberedExample,
        "example" | "examples" => Label::Examples,
        "constraint" | "constraints" => Label::Constraints,
        _ => Label::Other,
    };
    let mut rest = &line[found[0].len()..];
    if has_colon {
        return Some((label, rest.trim_start()));
    }
    if !matches!(label, Label::Input | Label::Output) {
        return rest.trim_matches([' ', '\t', '.']).is_empty().then_some((label, ""));
    }
    // In "Output 3" the number is the value, and in "Sample Output 3" it is not.
    if found.name("sample").is_none() {
        rest = line[found.name("name")?.end()..].trim_start_matches(['*', '_']);
    }
    let is_label = !is_in_story && (rest.trim().is_empty() || VALUE.is_match(rest));
    is_label.then_some((label, rest.trim_start()))
}

fn later_label(text: &str) -> Option<usize> {
    Some(LATER_LABEL.find(&outside_quotes(text))?.start())
}

/// Replaces each byte between quotes with a dot.
fn outside_quotes(line: &str) -> String {
    let mut outside = String::new();
    let (mut quote, mut is_escaped) = (None, false);
    for letter in line.chars() {
        if quote.is_none() {
            outside.push(letter);
            quote = Some(letter).filter(|letter| "\"'".contains(*letter));
            continue;
        }
        outside += &".".repeat(letter.len_utf8());
        if quote == Some(letter) && !is_escaped {
            quote = None;
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    outside
}
