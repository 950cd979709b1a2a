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
    /// Spoilt by six zeros after the first digit. Every longer prefix has 0 readings, which a memo
    /// may take for "not computed".
    EarlyFailure,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[Everything, Joined, Short, Edges, Zeros, LateFailure, Noise, EarlyFailure]);
    let length = gen.length(1, 12, 50_000);
    let most: u32 = gen.scale(9, 999, 999_999);
    let high = match shape {
        Everything | Zeros | LateFailure | EarlyFailure => most,
        Short => gen.int(10..=60),
        _ => gen.int(1..=most),
    };
    let low = match shape {
        Everything | LateFailure | EarlyFailure => 1,
        Joined | Edges => gen.int(1..=high.isqrt()),
        _ => gen.int(1..=high.min(3)),
    };
    let mut tape = String::new();
    loop {
        let piece = match shape {
            Everything | LateFailure | EarlyFailure => gen.word(1, "123456789"),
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
    match shape {
        LateFailure if length > 6 => tape.replace_range(length - 6.., "000000"),
        EarlyFailure if length > 6 => tape.replace_range(1..7, "000000"),
        _ => {}
    }
    gen.line([low, high]);
    gen.line([tape]);
}

fn main() {
    testgen::run(generate);
}
