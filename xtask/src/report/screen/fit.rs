//! Making a line fit the screen's width, styles and wide letters and all.

use unicode_width::UnicodeWidthChar;

use crate::report::style::{RESET, width};
use crate::report::wrap;

const HANG: &str = "  ";

/// As [`fold`], but at a blank where there is one, and with the further rows indented.
pub fn wrapped(line: &str, columns: usize) -> Vec<String> {
    let text = line.trim_start_matches(' ');
    let indent = &line[..line.len() - text.len()];
    let room = columns.saturating_sub(indent.len() + HANG.len());
    let has_long_word = text.split(' ').any(|word| width(word) > room);
    if width(line) <= columns || has_long_word {
        return fold(line, columns);
    }
    let mut rows = Vec::new();
    for part in wrap::hanging("", text, Some(room)).split('\n') {
        let hang = if rows.is_empty() { "" } else { HANG };
        rows.extend(fold(&format!("{indent}{hang}{part}"), columns));
    }
    rows
}

/// `line` as rows of at most `columns`, each of which opens and closes its own styles.
/// Nothing but a style gets through that could drive the terminal.
pub fn fold(line: &str, columns: usize) -> Vec<String> {
    let mut rows = Vec::new();
    let (mut row, mut used) = (String::new(), 0);
    let mut styles = String::new();
    let mut rest = line;
    while let Some(mut letter) = rest.chars().next() {
        if let Some(code) = style_at_start(rest) {
            styles = if code == RESET { String::new() } else { styles + code };
            row += code;
            rest = &rest[code.len()..];
            continue;
        }
        rest = &rest[letter.len_utf8()..];
        if letter.is_control() {
            letter = if letter == '\t' { ' ' } else { char::REPLACEMENT_CHARACTER };
        }
        let cells = letter.width().unwrap_or(0);
        if used + cells > columns && used > 0 {
            rows.push(closed(row, &styles));
            (row, used) = (styles.clone(), 0);
        }
        row.push(letter);
        used += cells;
    }
    rows.push(closed(row, &styles));
    rows
}

fn style_at_start(text: &str) -> Option<&str> {
    let numbers = text.strip_prefix("\x1b[")?;
    let after = numbers.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    let after = after.strip_prefix('m')?;
    Some(&text[..text.len() - after.len()])
}

fn closed(row: String, styles: &str) -> String {
    if styles.is_empty() { row } else { row + RESET }
}

/// As much of `line` as fits, with `…` if that is not all.
pub fn cut(line: &str, columns: usize) -> String {
    let mut rows = fold(line, columns);
    if rows.len() == 1 {
        return rows.remove(0);
    }
    fold(line, columns.saturating_sub(1)).remove(0) + "…"
}

/// One at each edge. If they do not both fit, `left` gives way.
pub fn spread(left: &str, right: &str, columns: usize) -> String {
    let room = columns.saturating_sub(width(right) + 2);
    if room < 2 {
        return right.to_string();
    }
    let left = cut(left, room);
    format!("{left}{}{right}", " ".repeat(room.saturating_sub(width(&left)) + 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_letter_is_never_split_and_a_style_goes_on() {
        assert_eq!(fold("a미로", 4), ["a미", "로"]);
        assert_eq!(fold("\x1b[1mabc\x1b[0md", 2), ["\x1b[1mab\x1b[0m", "\x1b[1mc\x1b[0md"]);
        assert_eq!(cut("미로 찾기", 4), "미…");
    }

    #[test]
    fn a_long_line_breaks_at_a_blank_if_it_has_one() {
        assert_eq!(wrapped(" one two six", 10), [" one two", "   six"]);
        assert_eq!(wrapped(" a [1,2,3,4,5]", 10), [" a [1,2,3,", "4,5]"]);
    }

    #[test]
    fn no_other_code_gets_through() {
        assert_eq!(fold("\x1b[2Ja\rb", 80), ["\u{fffd}[2Ja\u{fffd}b"]);
    }
}
