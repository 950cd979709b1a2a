//! A few lines of a text that may be huge, ready to show.

use super::escape::{clip, visible_lines};

/// The first `most` lines, and `…` if there are more.
pub fn head(text: &[u8], most: usize) -> Vec<String> {
    let mut lines = lines(text);
    let mut shown: Vec<String> = lines.by_ref().take(most).map(|line| draw(line, 100)).collect();
    shown.extend(lines.next().map(|_| "…".to_string()));
    shown
}

/// The last lines of standard error, less those that would crowd out its message.
pub fn stderr(text: &[u8]) -> Vec<String> {
    tail(text, 12)
}

/// Like [`stderr`], with up to `most` lines.
pub fn tail(text: &[u8], most: usize) -> Vec<String> {
    let mut frames = 0;
    let telling = lines(text).filter(|line| {
        // Java and Node put the message first and then up to a thousand frames.
        frames = if line.trim_ascii_start().starts_with(b"at ") { frames + 1 } else { 0 };
        frames <= 3 && !line.is_empty() && !line.starts_with(b"note: run with `RUST_BACKTRACE")
    });
    let telling: Vec<&[u8]> = telling.collect();
    let skipped = telling.len().saturating_sub(most);
    let shown = telling[skipped..].iter().map(|line| draw(line, 240));
    (skipped > 0).then(|| "…".to_string()).into_iter().chain(shown).collect()
}

/// An excerpt as the end of an error's message.
pub fn beneath(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\n  {line}")).collect()
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\n").unwrap_or(line))
}

fn draw(line: &[u8], width: usize) -> String {
    visible_lines(clip(line, 0, width))
}
