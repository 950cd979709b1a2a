//! Text with styles. The styles stay data until the text is written to a terminal, so measuring
//! and wrapping never see an escape code.

use std::ops::{AddAssign, Range};

use clap::builder::styling::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default();
pub const CODE: Style = AnsiColor::Cyan.on_default();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// Concatenates strings and [`Text`]s into one [`Text`].
macro_rules! text {
    ($($part:expr),+ $(,)?) => {{
        let mut text = $crate::report::text::Text::default();
        $(text += $part;)+
        text
    }};
}
pub(crate) use text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    /// No span is empty.
    spans: Vec<Span>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub style: Style,
    /// True for what a reader would copy, such as a command. Wrapping keeps it on one line.
    pub is_unbreakable: bool,
}

impl Span {
    pub fn with_text(&self, text: impl Into<String>) -> Text {
        Text::from(Span { text: text.into(), ..*self })
    }
}

/// Applies `style` to the parts of `text` that have none yet.
pub fn paint(style: Style, text: impl Into<Text>) -> Text {
    let mut text = text.into();
    for span in text.spans.iter_mut().filter(|span| span.style.is_plain()) {
        span.style = style;
    }
    text
}

impl Text {
    pub fn join(parts: impl IntoIterator<Item = impl Into<Text>>, separator: &str) -> Text {
        let mut joined = Text::default();
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                joined += separator;
            }
            joined += part;
        }
        joined
    }

    pub fn unbreakable(mut self) -> Text {
        self.spans.iter_mut().for_each(|span| span.is_unbreakable = true);
        self
    }

    /// Replaces the characters of each span, and keeps its style.
    pub fn map(self, change: impl Fn(String) -> String) -> Text {
        let changed = self.spans.into_iter().map(|span| Span { text: change(span.text), ..span });
        Text::join(changed, "")
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// Returns the terminal columns that the text takes. A Korean letter takes two.
    pub fn width(&self) -> usize {
        self.spans.iter().map(|span| span.text.width()).sum()
    }

    /// Splits at each newline. Always returns at least one line.
    pub fn lines(&self) -> Vec<Text> {
        let (mut lines, mut line) = (Vec::new(), Text::default());
        for span in &self.spans {
            for (index, part) in span.text.split('\n').enumerate() {
                if index > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line += span.with_text(part);
            }
        }
        lines.push(line);
        lines
    }

    /// Returns the text in a byte range of [`Self::unstyled`].
    pub fn slice(&self, range: Range<usize>) -> Text {
        let (mut slice, mut offset) = (Text::default(), 0);
        for span in &self.spans {
            let within = |at: usize| at.saturating_sub(offset).min(span.text.len());
            slice += span.with_text(&span.text[within(range.start)..within(range.end)]);
            offset += span.text.len();
        }
        slice
    }

    pub fn unstyled(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    /// Returns the text with ANSI escape codes for its styles.
    pub fn ansi(&self) -> String {
        let styled = |Span { text, style, .. }: &Span| format!("{style}{text}{style:#}");
        self.spans.iter().map(styled).collect()
    }
}

impl<T: Into<Text>> AddAssign<T> for Text {
    fn add_assign(&mut self, other: T) {
        for span in other.into().spans {
            match self.spans.last_mut() {
                Some(last)
                    if (last.style, last.is_unbreakable) == (span.style, span.is_unbreakable) =>
                {
                    last.text += &span.text
                }
                _ => self.spans.push(span),
            }
        }
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Text { spans: if span.text.is_empty() { Vec::new() } else { vec![span] } }
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Text::from(Span { text, ..Span::default() })
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Text::from(text.to_string())
    }
}

impl<T: Clone + Into<Text>> From<&T> for Text {
    fn from(text: &T) -> Self {
        text.clone().into()
    }
}
