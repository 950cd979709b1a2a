//! From each lid, walk back to the nearest mark that is not crossed out. That must be its box;
//! cross both out.
//!
//! O(n²) time; O(n) memory.

use deli_boxes::Finding;

const CROSSED_OUT: u8 = b'x';

fn solve(log: &str) -> Finding {
    let mut marks = log.as_bytes().to_vec();
    for index in 0..marks.len() {
        if b"([{".contains(&marks[index]) {
            continue;
        }
        match marks[..index].iter().rposition(|&mark| mark != CROSSED_OUT) {
            Some(at) if matches!(&[marks[at], marks[index]], b"()" | b"[]" | b"{}") => {
                marks[at] = CROSSED_OUT;
                marks[index] = CROSSED_OUT;
            }
            _ => return Finding::Wrong { index },
        }
    }
    match marks.iter().filter(|&&mark| mark != CROSSED_OUT).count() {
        0 => Finding::Packed,
        boxes => Finding::Open { boxes },
    }
}

fn main() {
    deli_boxes::run(solve);
}
