//! Tapes that mostly have readings, since random digits seldom do.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The largest book, and no zeros: every short piece is a code.
    Everything,
    /// Random codes of a random book, joined.
    Joined,
    /// Codes of one or two digits.
    Short,
    /// Codes at the two ends of the book, joined.
    Edges,
    /// Codes that end in zeros.
    Zeros,
    /// Many readings, all spoilt by six zeros at the end.
    LateFailure,
    /// Any digits.
    Noise,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Everything, Joined, Short, Edges, Zeros, LateFailure, Noise]);
    let length = gen.length(1, 12, 50_000);
    let most: u32 = gen.scale(9, 999, 999_999);
    let high = match shape {
        Everything | Zeros | LateFailure => most,
        Short => gen.int(10..=60),
        _ => gen.int(1..=most),
    };
    let low = match shape {
        Everything | LateFailure => 1,
        Joined | Edges => gen.int(1..=high.isqrt()),
        _ => gen.int(1..=high.min(3)),
    };
    let mut tape = String::new();
    loop {
        let piece = match shape {
            Everything | LateFailure => gen.word(1, "123456789"),
            Joined | Short => gen.int(low..=high).to_string(),
            Edges => gen.pick(&[low, high]).to_string(),
            Zeros => (gen.int(low..=9) * 10u32.pow(gen.int(0..=high.ilog10()))).to_string(),
            Noise => gen.word(1, "0123456789"),
        };
        if !tape.is_empty() && tape.len() + piece.len() > length {
            break;
        }
        tape += &piece;
    }
    if matches!(shape, LateFailure) && length > 6 {
        tape.replace_range(length - 6.., "000000");
    }
    gen.line([low, high]);
    gen.line([tape]);
}

fn main() {
    testgen::run(generate);
}
