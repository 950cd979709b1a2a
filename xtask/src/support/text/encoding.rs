//! Converts text files to UTF-8 with LF line endings.

use std::borrow::Cow;

const BOM: &[u8] = "\u{feff}".as_bytes();

/// Converts to UTF-8 with no BOM, LF line endings and a final newline. Borrows `bytes` if nothing
/// changes. Invalid UTF-8 is kept as it is.
pub fn clean(bytes: &[u8]) -> Cow<'_, [u8]> {
    let mut text = decode(bytes);
    if text.contains(&b'\r') {
        text = Cow::Owned(with_line_feeds(&text));
    }
    if !text.is_empty() && !text.ends_with(b"\n") {
        text.to_mut().push(b'\n');
    }
    text
}

/// Converts to UTF-8 with no BOM. Borrows `bytes` only if nothing changes.
pub fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes).into(),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes).into(),
        [_, 0, ..] if is_ascii_utf16(bytes) => from_utf16(bytes, u16::from_le_bytes).into(),
        [0, _, ..] if is_ascii_utf16(bytes) => from_utf16(bytes, u16::from_be_bytes).into(),
        _ => bytes.strip_prefix(BOM).map_or(Cow::Borrowed(bytes), |rest| rest.to_vec().into()),
    }
}

/// Removes a web page's invisible characters, and replaces its no-break spaces with plain ones.
pub fn without_page_marks(text: &str) -> String {
    let invisible = ['\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
    text.replace(invisible, "").replace(['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'], " ")
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) || is_ascii_utf16(bytes)
}

/// Detects UTF-16 with no BOM, in which every other byte of ASCII text is zero.
fn is_ascii_utf16(bytes: &[u8]) -> bool {
    let (units, odd) = bytes.as_chunks::<2>();
    let is_zero_at = |at: usize| units.iter().take(8).all(|unit| unit[at] == 0 && unit != &[0, 0]);
    odd.is_empty() && !units.is_empty() && (is_zero_at(0) || is_zero_at(1))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u8> {
    let (units, odd) = bytes.as_chunks();
    let units: Vec<u16> = units.iter().copied().map(unit).collect();
    [String::from_utf16_lossy(&units).as_bytes(), odd].concat()
}

fn with_line_feeds(text: &[u8]) -> Vec<u8> {
    // A lone carriage return ends a line only in a file that has no line feeds.
    let line_end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut cleaned = Vec::with_capacity(text.len());
    for mut line in text.split(|&byte| byte == line_end) {
        while let [rest @ .., b'\r'] = line {
            line = rest;
        }
        cleaned.extend_from_slice(line);
        cleaned.push(b'\n');
    }
    cleaned.pop();
    cleaned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let saved: [Vec<u8>; 9] = [
            "1 é\n2\n".into(),
            "1 é\r\n2\r\n".into(),
            "1 é\r\r\n2\r\r\n".into(),
            "1 é\r2\r".into(),
            "1 é\n2".into(),
            "\u{feff}1 é\n2\n".into(),
            utf16("\u{feff}1 é\r\n2\r\n", u16::to_le_bytes),
            utf16("\u{feff}1 é\n2", u16::to_be_bytes),
            utf16("1 é\r\n2\r\n", u16::to_le_bytes),
        ];
        for bytes in saved {
            assert_eq!(clean(&bytes), "1 é\n2\n".as_bytes(), "{bytes:?}");
        }
    }

    #[test]
    fn a_clean_file_is_not_copied() {
        for bytes in [&b""[..], b"\n", b"\xFF \n"] {
            assert!(matches!(clean(bytes), Cow::Borrowed(same) if same == bytes));
        }
    }
}
