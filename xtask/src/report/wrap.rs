//! Breaking text at words, for a terminal of a known width.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::style::{CODE, RESET, width};

/// Wraps each line of `text`. One that is indented is laid out already, and stays as it is.
pub fn paragraphs(text: &str, columns: Option<usize>) -> String {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        if line.starts_with(' ') {
            lines.push(line.to_string());
        } else {
            lines.push(hanging("", line, columns));
        }
    }
    lines.join("\n")
}

/// `label` and `text`, whose further lines start under its first word.
/// With no `columns` it is broken only where it has a newline.
pub fn hanging(label: &str, text: &str, columns: Option<usize>) -> String {
    let indent = " ".repeat(width(label));
    let lines = match columns {
        None => text.split('\n').map(Into::into).collect(),
        Some(columns) => {
            let options = Options::new(columns.saturating_sub(indent.len()))
                .word_separator(WordSeparator::Custom(words))
                .word_splitter(WordSplitter::NoHyphenation)
                .break_words(false);
            textwrap::wrap(text, options)
        }
    };
    // Each line opens and closes its own styles, so that it can be drawn alone.
    let mut styled = Vec::new();
    let mut open = String::new();
    for line in lines {
        let line = open + &line;
        open = open_styles(&line);
        styled.push(if open.is_empty() { line } else { line + RESET });
    }
    label.to_string() + &styled.join(&format!("\n{indent}"))
}

/// The codes that are still in force at the end of `line`.
fn open_styles(line: &str) -> String {
    let since_reset = line.rsplit(RESET).next().unwrap_or(line);
    let mut codes = String::new();
    for piece in since_reset.split("\x1b[").skip(1) {
        if let Some((code, _)) = piece.split_once('m') {
            codes += &format!("\x1b[{code}m");
        }
    }
    codes
}

/// Splits at blanks, but not within what a reader would copy: a command, code or a path.
/// A bound such as `1 ≤ n` stays whole too.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let code_style = CODE.to_string();
    let mut words = Vec::new();
    let mut start = 0;
    for (blank, _) in line.match_indices(' ') {
        let (word, rest) = (&line[start..blank], &line[blank + 1..]);
        let next_word = rest.split(' ').next().unwrap_or(rest);
        // A command with no marks round it runs to the end of its line.
        let in_command = ["cargo xtask ", "xtask "].iter().any(|it| line[start..].starts_with(it));
        let in_backticks = word.matches('`').count() % 2 == 1 && rest.contains('`');
        let in_code = open_styles(word).contains(&code_style);
        let in_path = word.contains(['/', '\\']) && next_word.contains(['/', '\\']);
        let in_bound = word.ends_with(['≤', '≥']) || next_word.starts_with(['≤', '≥']);
        if !(in_command || in_backticks || in_code || in_path || in_bound || next_word.is_empty()) {
            words.push(Word::from(&line[start..=blank]));
            start = blank + 1;
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn further_lines_hang_and_wide_letters_count_twice() {
        assert_eq!(
            hanging("1. ", "미로 찾기 is a maze", Some(11)),
            "1. 미로\n   찾기 is\n   a maze"
        );
        assert_eq!(hanging("1. ", "미로 찾기 is a maze", None), "1. 미로 찾기 is a maze");
    }

    #[test]
    fn what_is_to_be_copied_stays_whole() {
        let text = "see `a b c d` 1 ≤ n ≤ 9 in my/own work/two-sum.rs or: cargo xtask test a\n  1 2 3 4 5 6";
        let expected = "see\n`a b c d`\n1 ≤ n ≤ 9\nin\nmy/own work/two-sum.rs\nor:\ncargo xtask test a\n  1 2 3 4 5 6";
        assert_eq!(paragraphs(text, Some(6)), expected);
    }

    #[test]
    fn a_style_goes_on_in_the_next_line() {
        let wrapped = hanging("", "\x1b[1mone two\x1b[0m six", Some(4));
        assert_eq!(wrapped, "\x1b[1mone\x1b[0m\n\x1b[1mtwo\x1b[0m\nsix");
    }
}
