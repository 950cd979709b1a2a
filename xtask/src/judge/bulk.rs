//! Looking at a large file a piece at a time. To hold it whole would cost more, in fresh
//! memory, than most solvers take to read it. A no from here only means "go the long way".

use std::fs::File;
use std::io::Read;

use crate::catalogue::cases::Data;
use crate::support::files::MAX_FILE_MIB;
use crate::support::text::encoding;

const PIECE: usize = 128 << 10;
const LEAST_BYTES: u64 = 1 << 20;

/// Whether this is a large file that [`encoding::clean`] would leave as it is.
pub fn is_clean(data: &Data) -> bool {
    let (mut is_first, mut last) = (true, None);
    let all_plain = all_pieces(data, |piece| {
        last = piece.last().copied();
        let is_marked = std::mem::take(&mut is_first) && *encoding::decode(piece) != *piece;
        !is_marked && !piece.contains(&b'\r')
    });
    all_plain && last == Some(b'\n')
}

/// Whether this is a large file with just these bytes.
pub fn holds(data: &Data, bytes: &[u8]) -> bool {
    let mut pieces = bytes.chunks(PIECE);
    all_pieces(data, |piece| pieces.next() == Some(piece)) && pieces.next().is_none()
}

fn all_pieces(data: &Data, mut test: impl FnMut(&[u8]) -> bool) -> bool {
    let path = data.path().filter(|_| (LEAST_BYTES..=MAX_FILE_MIB << 20).contains(&data.len()));
    let Some(Ok(file)) = path.map(File::open) else { return false };
    let mut piece = Vec::with_capacity(PIECE);
    loop {
        piece.clear();
        match (&file).take(PIECE as u64).read_to_end(&mut piece) {
            Ok(0) => return true,
            Ok(_) if test(&piece) => {}
            _ => return false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_anywhere_is_noticed() {
        let dir = tempfile::tempdir().unwrap();
        let stored = |bytes: &[u8]| {
            std::fs::write(dir.path().join("case"), bytes).unwrap();
            Data::File(dir.path().join("case"))
        };
        let text = b"1234567\n".repeat(9 * PIECE / 8);
        assert!(is_clean(&stored(&text)) && holds(&stored(&text), &text));
        for at in [0, PIECE - 1, PIECE, text.len() - 1] {
            let mut changed = text.clone();
            changed[at] = b'\r';
            assert!(!is_clean(&stored(&changed)) && !holds(&stored(&changed), &text));
        }
        let (short, long) = (&text[..text.len() - 1], [&text, &b"\n"[..]].concat());
        assert!(!holds(&stored(&text), short) && !holds(&stored(&text), &long));
        assert!(!is_clean(&stored(short)));
        for mark in [&b"\xEF\xBB\xBF"[..], b"\xFF\xFE"] {
            assert!(!is_clean(&stored(&[mark, &text].concat())));
        }
    }
}
