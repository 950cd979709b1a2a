//! Symmetrical lines with none, one or two ornaments too many.

use testgen::{Gen, TextShape};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy)]
enum Shape {
    /// One letter, but for a fault in the middle: whatever is taken out, the check is long.
    DeepFault,
    /// One ornament too many, among two letters, so that a look at the next letter misleads.
    OneExtra,
    /// One ornament too many, at either end.
    ExtraAtAnEnd,
    /// Two ornaments too many.
    TwoExtra,
    /// Two letters take turns in the middle, so that both removals work.
    EitherSide,
    /// Symmetrical already: the longest answer.
    Symmetrical,
    /// A line that has the same hash as its reverse, modulo 2^64, once it is long enough.
    SameHash,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        DeepFault,
        OneExtra,
        ExtraAtAnEnd,
        TwoExtra,
        EitherSide,
        Symmetrical,
        SameHash,
    ]);
    let length = gen.length(1, 12, 300_000);
    let (extra, alphabet) = match shape {
        OneExtra => (1, "az"),
        ExtraAtAnEnd => (1, LETTERS),
        TwoExtra => (2.min(length), "abc"),
        _ => (0, LETTERS),
    };
    let mut line = gen.text(TextShape::Palindrome, length - extra, alphabet);
    for _ in 0..extra {
        let place = match shape {
            ExtraAtAnEnd => gen.pick(&[0, line.len()]),
            _ => gen.int(0..=line.len()),
        };
        line.insert_str(place, &gen.word(1, alphabet));
    }
    match shape {
        DeepFault => {
            let side = "a".repeat(length.saturating_sub(4) / 2);
            line = format!("{side}{}{side}", gen.pick(&["bcbc", "cbcb", "bcde", "bccd"]));
        }
        EitherSide => {
            let pairs = gen.int(length.min(2) / 2..=length / 2);
            let side = gen.word(length / 2 - pairs, LETTERS);
            let mirrored: String = side.chars().rev().collect();
            line = side + &gen.word(2, LETTERS).repeat(pairs.max(1)) + &mirrored;
        }
        SameHash => {
            line = gen.text(
                TextShape::ThueMorse,
                2 << (length.ilog2().saturating_sub(1) / 2 * 2),
                "ab",
            )
        }
        _ => {}
    }
    gen.line([line]);
}

fn main() {
    testgen::run(generate);
}
