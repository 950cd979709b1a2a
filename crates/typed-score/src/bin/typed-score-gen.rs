//! Numbers near and far beyond the limits, and texts that only look like numbers.

use testgen::Gen;
use typed_score::{ALPHABET, MAX_LENGTH};

const DIGITS: &str = "0123456789";

#[derive(Clone, Copy)]
enum Shape {
    /// A number that fits, after many zeros.
    Zeros,
    /// A number that fits, after many spaces.
    Spaces,
    /// A number close to 2^31.
    NearLimit,
    /// A number that looks small once it has wrapped round in 32 or 64 bits.
    Wraps,
    /// As many digits as there is room for.
    Long,
    /// A number, then something that ends it, and then more digits.
    Interrupted,
    /// A sign, and then a second sign or a space before the number.
    AfterSign,
    /// Signs, spaces or other characters before a number.
    BadStart,
    /// Any mix of the characters that matter, or nothing.
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        Zeros,
        Spaces,
        NearLimit,
        Wraps,
        Long,
        Interrupted,
        AfterSign,
        BadStart,
        Random,
    ]);
    let length = gen.length(0, 12, MAX_LENGTH);
    let sign = gen.pick(&["", "+", "-", "-"]);
    let largest = gen.scale(9, 9_999, i32::MAX);
    let number = gen.int(0..=largest);
    let width = length.saturating_sub(sign.len());

    let mut text = match shape {
        Zeros => format!("{sign}{number:0width$}"),
        Spaces => format!("{:_>length$}", format!("{sign}{number}")),
        NearLimit => format!("{sign}{}", (1_i64 << 31) + gen.int(-10..=10)),
        Wraps => format!("{sign}{}", (1_u128 << gen.pick(&[32, 64])) + number as u128),
        Long => format!("{sign}{}", gen.word(width, DIGITS)),
        Interrupted => {
            let alphabet = gen.pick(&["_", "+-", ".", "eE", ALPHABET]);
            format!("{sign}{number}{}{}", gen.word(1, alphabet), gen.word(width, DIGITS))
        }
        AfterSign => format!("{}{}{number}", gen.word(1, "+-"), gen.word(1, "+-_")),
        BadStart => format!("{}{number}", gen.word(2, "__++--0.x")),
        Random => gen.word(length, "__+-.001279ex"),
    };
    if gen.chance(0.3) && text.len() < MAX_LENGTH {
        text.insert(0, '_');
    }
    text.truncate(MAX_LENGTH);
    gen.line([format!("\"{text}\"")]);
}

fn main() {
    testgen::run(generate);
}
