//! Makes a line fit the screen's width.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::report::text::{Text, text};
use crate::report::wrap;

const HANGING_INDENT: &str = "  ";

/// Like [`fold`], but breaks at spaces if every word fits, and indents the further rows.
pub fn wrapped(line: &Text, columns: usize) -> Vec<Text> {
    let characters = line.unstyled();
    let words = characters.trim_start_matches(' ');
    let indent = characters.len() - words.len();
    let room = columns.saturating_sub(indent + HANGING_INDENT.len());
    if line.width() <= columns || words.split(' ').any(|word| word.width() > room) {
        return fold(line, columns);
    }
    let mut rows = Vec::new();
    for part in wrap::hanging("", &line.slice(indent..characters.len()), Some(room)).lines() {
        let hang = if rows.is_empty() { "" } else { HANGING_INDENT };
        rows.extend(fold(&text![" ".repeat(indent), hang, part], columns));
    }
    rows
}

/// Breaks `line` between characters into rows of at most `columns`. Replaces control characters,
/// so that nothing but a style can drive the terminal.
pub fn fold(line: &Text, columns: usize) -> Vec<Text> {
    let mut rows = Vec::new();
    let (mut row, mut used) = (Text::default(), 0);
    for span in line.spans() {
        let mut part = String::new();
        for mut letter in span.text.chars() {
            if letter.is_control() {
                letter = if letter == '\t' { ' ' } else { char::REPLACEMENT_CHARACTER };
            }
            let cells = letter.width().unwrap_or(0);
            if used + cells > columns && used > 0 {
                rows.push(text![row, span.with_text(part)]);
                (row, part, used) = (Text::default(), String::new(), 0);
            }
            part.push(letter);
            used += cells;
        }
        row += span.with_text(part);
    }
    rows.push(row);
    rows
}

/// Returns as much of `line` as fits, with `…` if some is left out.
pub fn cut(line: &Text, columns: usize) -> Text {
    let mut rows = fold(line, columns);
    if rows.len() == 1 {
        return rows.remove(0);
    }
    text![fold(line, columns.saturating_sub(1)).remove(0), "…"]
}

/// Puts one text at each edge of a row. If they do not both fit, `left` is cut.
pub fn spread(left: Text, right: Text, columns: usize) -> Text {
    let room = columns.saturating_sub(right.width() + 2);
    if room < 2 {
        return right;
    }
    let left = cut(&left, room);
    let gap = " ".repeat(room.saturating_sub(left.width()) + 2);
    text![left, gap, right]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::text::{BOLD, paint};

    fn unstyled(rows: Vec<Text>) -> Vec<String> {
        rows.iter().map(Text::unstyled).collect()
    }

    #[test]
    fn a_wide_letter_is_never_split_and_a_style_continues() {
        assert_eq!(unstyled(fold(&"a미로".into(), 4)), ["a미", "로"]);
        let rows = fold(&text![paint(BOLD, "abc"), "d"], 2);
        assert_eq!(rows, [paint(BOLD, "ab"), text![paint(BOLD, "c"), "d"]]);
        assert_eq!(cut(&"미로 찾기".into(), 4).unstyled(), "미…");
    }

    #[test]
    fn a_long_line_breaks_at_a_space_if_it_has_one() {
        assert_eq!(unstyled(wrapped(&" one two six".into(), 10)), [" one two", "   six"]);
        assert_eq!(unstyled(wrapped(&" a [1,2,3,4,5]".into(), 10)), [" a [1,2,3,", "4,5]"]);
    }

    #[test]
    fn no_escape_code_in_the_text_gets_through() {
        assert_eq!(unstyled(fold(&"\x1b[1ma\rb".into(), 80)), ["\u{fffd}[1ma\u{fffd}b"]);
    }
}
