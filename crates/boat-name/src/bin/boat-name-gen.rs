//! Names that match, or miss by one pair, with mixed case and other characters in between.

use testgen::{Gen, TextShape};

const COUNTED: &str = "abcdefghijklmnopqrstuvwxyz0123456789";
const SKIPPED: &str = r##" !"#$%&'()*+,-./:;<=>?@[\]^_`{|}~"##;

#[derive(Clone, Copy)]
enum Shape {
    /// Every character counts, and every pair matches.
    Plain,
    /// Every pair matches, and half of the characters are skipped.
    Mixed,
    /// The same, but one letter or digit is drawn again.
    OneFault,
    /// Only the innermost pair differs.
    MiddleFault,
    /// Only one pair differs, and it is two digits.
    DigitFault,
    /// Only one pair differs: a digit, and the capital letter whose code is 32 greater.
    DigitAndCapital,
    /// Nothing counts.
    AllSkipped,
    /// All the skipped characters are at the start.
    SkippedFirst,
    /// All the skipped characters are at the end.
    SkippedLast,
    /// A name that has the same hash as its reverse, modulo 2^64, once it is long enough.
    SameHash,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        Plain,
        Mixed,
        OneFault,
        MiddleFault,
        DigitFault,
        DigitAndCapital,
        AllSkipped,
        SkippedFirst,
        SkippedLast,
        SameHash,
    ]);
    let length = gen.length(0, 14, 5_000);
    let count = match shape {
        Plain => length,
        AllSkipped => 0,
        SameHash => length.min(2_048),
        _ => length.div_ceil(2),
    };
    let mut counted = match shape {
        SameHash => gen.text(TextShape::ThueMorse, count, "az").into_bytes(),
        _ => gen.text(TextShape::Palindrome, count, COUNTED).into_bytes(),
    };
    for byte in &mut counted {
        if gen.chance(0.5) {
            byte.make_ascii_uppercase();
        }
    }
    if count >= 2 {
        let innermost = count / 2 - 1;
        let left = if matches!(shape, MiddleFault) { innermost } else { gen.int(0..=innermost) };
        let digit = gen.int(b'0'..=b'8');
        let mut pair = match shape {
            OneFault => [counted[left], gen.pick(COUNTED.as_bytes())],
            MiddleFault => *b"aZ",
            DigitFault => [digit, digit + 1],
            DigitAndCapital => [digit, digit + 32],
            _ => [counted[left], counted[count - 1 - left]],
        };
        if !matches!(shape, SameHash) {
            gen.shuffle(&mut pair);
        }
        [counted[left], counted[count - 1 - left]] = pair;
    }

    let mut name: String = counted.into_iter().map(char::from).collect();
    while name.len() < length {
        let index = match shape {
            SkippedFirst => 0,
            SkippedLast => name.len(),
            _ => gen.int(0..=name.len()),
        };
        let skipped = if gen.chance(0.3) { b' ' } else { gen.pick(SKIPPED.as_bytes()) };
        name.insert(index, char::from(skipped));
    }
    gen.line([format!("\"{name}\"")]);
}

fn main() {
    testgen::run(generate);
}
