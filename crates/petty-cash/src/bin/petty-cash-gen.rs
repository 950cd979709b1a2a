//! Amounts that are plain, near a limit or far beyond it, and amounts with one thing wrong.

use testgen::Gen;

const DIGITS: &str = "0123456789";

#[derive(Clone, Copy)]
enum Shape {
    /// Well formed and of the greatest length: all zeros but for the last few digits, or not.
    Longest,
    /// Small amounts, with no, one or two digits after the point.
    Plain,
    /// Within a few pence, tens of pence or pounds of the limits.
    NearLimit,
    /// Amounts that look small once they wrap round in 32 or 64 bits.
    Wrapping,
    /// A small or a huge amount, with one character put in or changed.
    Typo,
    /// A few characters of any kind.
    Junk,
}

/// `pence` as pounds, with two, one or no digits after the point; any others are dropped.
fn written(gen: &mut Gen, pence: u128) -> String {
    let full = format!("{}.{:02}", pence / 100, pence % 100);
    full[..full.len() - gen.pick(&[0, 0, 1, 3])].to_string()
}

fn entry(gen: &mut Gen, shape: Shape) -> String {
    let sign = gen.pick(&["", "", "+", "-", "-"]);
    let digits = gen.int(1..=9);
    let small = u128::from(gen.int(0..=10u64.pow(digits)));
    let pence = match shape {
        Shape::NearLimit => (1 << 31) + gen.pick(&[0, 42, 51, 100]) - gen.pick(&[0, 0, 1, 2, 52]),
        Shape::Wrapping => (gen.pick(&[1, 100]) << gen.pick(&[32, 64])) + small,
        Shape::Typo if gen.chance(0.3) => small << 40,
        _ => small,
    };
    let mut text = written(gen, pence);
    if let Shape::Longest = shape {
        let alphabet = gen.pick(&["0", "0", DIGITS]);
        text = gen.word(40 - sign.len() - text.len(), alphabet) + &text;
    }
    text.insert_str(0, sign);
    match shape {
        Shape::Typo => {
            let start = gen.int(0..=text.len());
            let end = text.len().min(start + gen.int(0..=1));
            text.replace_range(start..end, &gen.word(1, "0+-.,e"));
        }
        Shape::Junk => {
            let length = gen.int(1..=5);
            text = gen.word(length, "0019+-..,e");
        }
        _ => {}
    }
    text
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Longest, Plain, NearLimit, Wrapping, Typo, Junk]);
    let count = gen.length(1, 5, 1_000);
    gen.line([count]);
    for _ in 0..count {
        let text = entry(gen, shape);
        gen.line([text]);
    }
}

fn main() {
    testgen::run(generate);
}
