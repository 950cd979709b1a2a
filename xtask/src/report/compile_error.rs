//! A compile error, in the compiler's own colours.

use clap::builder::styling::{Ansi256Color, Style};

use super::text::{BOLD, Text, paint, text};
use crate::language::CompileError;
use crate::support::text::escape::{visible, visible_lines};
use crate::support::text::excerpt;

pub fn explain(solver: &str, error: &CompileError) -> Text {
    if let CompileError::NoEntry { message, .. } = error {
        return visible_lines(message).into();
    }
    let headline = paint(BOLD, format!("{}: compile error", visible(solver)));
    text![headline, "\n", parse_colours(&excerpt::compiler(error.text()))]
}

/// Turns a compiler's colour codes into styles, and escapes any other control code.
fn parse_colours(output: &str) -> Text {
    let mut pieces = output.split("\x1b[");
    let mut text = Text::from(visible_lines(pieces.next().unwrap_or_default()));
    let mut style = Style::new();
    for piece in pieces {
        match piece.split_once('m') {
            Some((code, rest)) if code.bytes().all(|byte| b"0123456789;".contains(&byte)) => {
                style = apply(code, style);
                text += paint(style, visible_lines(rest));
            }
            _ => text += paint(style, visible_lines(format!("\x1b[{piece}"))),
        }
    }
    text
}

/// Applies the parameters of one SGR escape code, such as `1;31`. Compilers use only these few.
fn apply(code: &str, mut style: Style) -> Style {
    let mut numbers = code.split(';').map(|number| number.parse().unwrap_or(0));
    let coloured = |style: Style, index: u8| style.fg_color(Some(Ansi256Color(index).into()));
    while let Some(number) = numbers.next() {
        style = match number {
            0 => Style::new(),
            1 => style.bold(),
            30..=37 => coloured(style, number - 30),
            // The form is `38;5;INDEX`.
            38 => coloured(style, numbers.nth(1).unwrap_or(0)),
            90..=97 => coloured(style, number - 90 + 8),
            _ => style,
        };
    }
    style
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_pass_and_other_codes_are_escaped() {
        let red = BOLD.fg_color(Some(Ansi256Color(9).into()));
        for output in ["\x1b[1m\x1b[91merror\x1b[0m \x1b[2J", "\x1b[1;38;5;9merror\x1b[m \x1b[2J"] {
            assert_eq!(parse_colours(output), text![paint(red, "error"), r" \x1b[2J"]);
        }
    }
}
