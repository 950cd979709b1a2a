//! Escapes untrusted text for a terminal, a shell, XML, Markdown or TOML.

use std::borrow::Cow;

use toml_writer::{ToTomlValue, TomlStringBuilder};

/// Escapes every control or invisible character, newlines included, and invalid UTF-8.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                ' '..='~' => shown.push(c),
                '\t' | '\r' | '\n' => shown.extend(c.escape_debug()),
                _ if c.is_ascii() => shown += &format!("\\x{:02x}", c as u8),
                // Accents and vowel signs are text, though `escape_debug` would escape them.
                _ if c.is_alphanumeric() => shown.push(c),
                _ => shown.extend(c.escape_debug()),
            }
        }
        for byte in chunk.invalid() {
            shown += &format!("\\x{byte:02x}");
        }
    }
    shown
}

/// Like [`visible`], but keeps newlines, and turns each tab into four spaces.
pub fn visible_lines(text: impl AsRef<[u8]>) -> String {
    let lines = text.as_ref().split(|&byte| byte == b'\n').map(|line| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        line.split(|&byte| byte == b'\t').map(visible).collect::<Vec<_>>().join("    ")
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Escapes only what could control the terminal or reorder a line. Accents, joiners and no-break
/// spaces are kept, so this suits text that is read and not compared.
pub fn prose(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\t' => shown += "    ",
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => shown.extend(c.escape_debug()),
            _ if c.is_control() => shown += &visible(c.to_string()),
            _ => shown.push(c),
        }
    }
    shown
}

/// Removes the colour codes from a compiler's output.
pub fn uncoloured(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Returns about `width` bytes of `line` around byte `focus`, with `…` where it is cut.
pub fn clip(line: &[u8], focus: usize, width: usize) -> Vec<u8> {
    let boundary = |at: usize| {
        let continues = |at: &usize| line.get(*at).is_some_and(|byte| byte & 0xC0 == 0x80);
        (at..at + 3).find(|at| !continues(at)).unwrap_or(at).min(line.len())
    };
    let start = if line.len() <= width { 0 } else { boundary(focus.saturating_sub(width / 2)) };
    let end = boundary(start + width);
    let mark = |cut: bool| if cut { "…".as_bytes() } else { b"" };
    [mark(start > 0), &line[start..end], mark(end < line.len())].concat()
}

/// Quotes `word` as one argument of a command for a POSIX shell, or on Windows for PowerShell.
pub fn shell(word: &str) -> Cow<'_, str> {
    // shlex would also quote `--flag=value`, commas, and every letter beyond ASCII.
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./:=+,@".contains(c)) {
        return word.into();
    }
    if cfg!(windows) {
        return quote_for_windows(word).into();
    }
    shlex::Quoter::new().allow_nul(true).quote(word).expect("only a NUL can be refused")
}

/// Double quotes work in cmd too, but PowerShell expands some characters inside them.
fn quote_for_windows(word: &str) -> String {
    if word.contains(['"', '$', '`', '%']) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}

/// Splits a setting such as `CXXFLAGS` into words, as a shell would. Returns `None` if a quote is
/// left open.
pub fn split_words(text: &str) -> Option<Vec<String>> {
    if cfg!(windows) { split_for_windows(text) } else { shlex::split(text) }
}

/// On Windows only double quotes group words, and a backslash is part of a path.
fn split_for_windows(text: &str) -> Option<Vec<String>> {
    let escape = |(index, part): (usize, &str)| {
        let (part, is_quoted) = (part.replace('\\', r"\\"), index % 2 == 1);
        if is_quoted { part } else { part.replace('\'', r"\'") }
    };
    shlex::split(&text.split('"').enumerate().map(escape).collect::<Vec<_>>().join("\""))
}

/// Escapes `text` for an XML element or attribute. Characters that XML forbids become `\x00`
/// and the like.
pub fn xml(text: &str) -> String {
    let text = visible_lines(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&apos;")
}

/// Escapes `text` as one line of Markdown, so that none of it is read as markup.
pub fn markdown(text: &str) -> String {
    let line = prose(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    let mut escaped = String::new();
    for c in line.chars() {
        // A bullet or a number starts a list only at the start of a line.
        let is_bullet = "-+".contains(c) && escaped.is_empty();
        let ends_number = ".)".contains(c) && escaped.bytes().all(|byte| byte.is_ascii_digit());
        if is_bullet || ends_number || "\\`*_[]<>&#|~$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Quotes `text` as a TOML string.
pub fn toml_string(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split_for_windows(r#""C:\Program Files\O'Neil\py.exe" -IC:\o'neil\ \\host\a"#);
        assert_eq!(
            words.unwrap(),
            [r"C:\Program Files\O'Neil\py.exe", r"-IC:\o'neil\", r"\\host\a"]
        );
        assert_eq!(split_for_windows(r#""C:\open"#), None);
        assert_eq!(quote_for_windows(r"C:\my code\a.py"), r#""C:\my code\a.py""#);
        assert_eq!(quote_for_windows("it's $5"), "'it''s $5'");
    }

    #[test]
    fn escapes_what_a_terminal_would_hide_or_obey() {
        assert_eq!(visible(b"a\xFF\x1b[2J\t\"'\\"), r#"a\xff\x1b[2J\t"'\"#);
        assert_eq!(visible("미로 é\u{a0}\u{202e}\u{9b}"), r"미로 é\u{a0}\u{202e}\u{9b}");
    }

    #[test]
    fn prose_keeps_what_is_only_text() {
        let text = "e\u{301}\u{a0}👨\u{200d}🔧";
        assert_eq!(prose(text), text);
        assert_eq!(prose("\x1b[2J\n\u{202e}\u{9b}"), r"\x1b[2J\n\u{202e}\u{9b}");
    }

    #[test]
    fn clips_between_characters() {
        assert_eq!(clip("ééééééééé".as_bytes(), 9, 4), "…éé…".as_bytes());
        assert_eq!(clip(b"short", 4, 10), b"short");
    }

    #[test]
    fn quotes_for_the_shell() {
        assert_eq!(shell("--cases=미로/b-1.in"), "--cases=미로/b-1.in");
        assert_eq!(shell("my $HOME"), "'my $HOME'");
        assert_eq!(shell("it's $HOME"), r#""it's "'$HOME'"#);
    }
}
