//! Breaks text at words, for a terminal of a known width.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::text::{Text, text};

/// Wraps each line of `text`. An indented line is already laid out, and is not wrapped.
pub fn paragraphs(text: &Text, columns: Option<usize>) -> Text {
    let lines = text.lines().into_iter().map(|line| {
        if line.unstyled().starts_with(' ') { line } else { hanging("", &line, columns) }
    });
    Text::join(lines, "\n")
}

/// Returns `label` and then `text`, whose further lines are indented by the label's width.
/// With no `columns`, the text is broken only at its newlines.
pub fn hanging(label: impl Into<Text>, text: &Text, columns: Option<usize>) -> Text {
    let label = label.into();
    let indent = " ".repeat(label.width());
    let mut lines = text.lines();
    if let Some(columns) = columns {
        let room = columns.saturating_sub(indent.len());
        lines = lines.iter().flat_map(|line| fill(line, room)).collect();
    }
    text![label, Text::join(lines, &format!("\n{indent}"))]
}

/// Puts as many words on each row as fit. A word wider than `columns` gets a row of its own.
fn fill(line: &Text, columns: usize) -> Vec<Text> {
    let characters = line.unstyled();
    let mut rows: Vec<Range<usize>> = Vec::new();
    for word in words(line, &characters) {
        match rows.last_mut() {
            Some(row) if characters[row.start..word.end].width() <= columns => row.end = word.end,
            _ => rows.push(word),
        }
    }
    rows.into_iter().map(|row| line.slice(row)).collect()
}

/// Returns the byte ranges of the words in `characters`, which is `line` without its styles.
fn words(line: &Text, characters: &str) -> Vec<Range<usize>> {
    let word =
        |start: usize, end| start..start + characters[start..end].trim_end_matches(' ').len();
    let mut words = Vec::new();
    let (mut start, mut offset) = (0, 0);
    for span in line.spans() {
        for (index, _) in span.text.match_indices(' ') {
            let space = offset + index;
            if !span.is_unbreakable
                && can_break(&characters[start..space], &characters[space + 1..])
            {
                words.push(word(start, space));
                start = space + 1;
            }
        }
        offset += span.text.len();
    }
    words.push(word(start, characters.len()));
    words
}

/// Returns false for a space within backticks, a path, or a bound such as `1 ≤ n`.
fn can_break(word: &str, rest: &str) -> bool {
    let next_word = rest.split(' ').next().unwrap_or(rest);
    let in_backticks = word.matches('`').count() % 2 == 1 && rest.contains('`');
    let in_path = word.contains(['/', '\\']) && next_word.contains(['/', '\\']);
    let in_bound = word.ends_with(['≤', '≥']) || next_word.starts_with(['≤', '≥']);
    !(in_backticks || in_path || in_bound || next_word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::text::{BOLD, paint};

    #[test]
    fn further_lines_hang_and_wide_letters_count_twice() {
        let wrapped = |columns| hanging("1. ", &"미로 찾기 is a maze".into(), columns).unstyled();
        assert_eq!(wrapped(Some(11)), "1. 미로\n   찾기 is\n   a maze");
        assert_eq!(wrapped(None), "1. 미로 찾기 is a maze");
    }

    #[test]
    fn what_is_to_be_copied_stays_whole() {
        let command = Text::from("cargo xtask test a").unbreakable();
        let text = text![
            "see `a b c d` 1 ≤ n ≤ 9 in my/own work/two-sum.rs or: ",
            command,
            "\n  1 2 3 4 5 6"
        ];
        let expected = "see\n`a b c d`\n1 ≤ n ≤ 9\nin\nmy/own work/two-sum.rs\nor:\ncargo xtask test a\n  1 2 3 4 5 6";
        assert_eq!(paragraphs(&text, Some(6)).unstyled(), expected);
    }

    #[test]
    fn a_style_continues_on_the_next_line() {
        let wrapped = hanging("", &text![paint(BOLD, "one two"), " six"], Some(4));
        assert_eq!(wrapped.ansi(), "\x1b[1mone\x1b[0m\n\x1b[1mtwo\x1b[0m\nsix");
    }
}
