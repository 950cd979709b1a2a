//! Friezes with long symmetrical stretches, and from no new tiles to enough for anything.

use testgen::{Gen, TextShape};

#[derive(Clone, Copy)]
enum Shape {
    /// One pattern but for a few tiles, so that no check of a stretch ends early.
    NearlyPlain,
    /// Two patterns at random, and enough new tiles for about half of the stretches.
    Noise,
    /// A symmetrical frieze, with a few tiles changed.
    Damaged,
    /// A short motif over and over.
    Periodic,
    /// No new tiles, and long stretches with the same hash as their reverses, modulo 2^64.
    SameHash,
    /// Runs of one pattern, and hardly any new tiles.
    Runs,
    /// Enough new tiles for any stretch: the greatest answer.
    Plenty,
    /// One letter, so every cost is 0. This defeats a memo that takes 0 for "not computed".
    Plain,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[NearlyPlain, Noise, Damaged, Periodic, SameHash, Runs, Plenty, Plain]);
    let count = gen.length(1, 12, 3_000);
    let letters = "abcdefghijklmnopqrstuvwxyz";
    let (text, spares) = match shape {
        NearlyPlain => (TextShape::OneLetter, gen.grow(0, 1, 4)),
        Plain => (TextShape::OneLetter, 0),
        Noise => (TextShape::TwoLetters, count / 12),
        Damaged => (TextShape::Palindrome, gen.int(0..=2)),
        Periodic => (TextShape::Periodic, gen.int(0..=count / 4)),
        SameHash => (TextShape::ThueMorse, 0),
        Runs => (TextShape::Runs, gen.int(0..=1)),
        Plenty => (TextShape::Random, gen.scale(1, 6, 1_500)),
    };
    let mut tiles = gen.text(text, count, letters);
    if let NearlyPlain | Damaged = shape {
        for _ in 0..=spares {
            let place = gen.int(0..=count - 1);
            tiles.replace_range(place..=place, &gen.word(1, letters));
        }
    }
    gen.line([count, spares]);
    gen.line([tiles]);
}

fn main() {
    testgen::run(generate);
}
