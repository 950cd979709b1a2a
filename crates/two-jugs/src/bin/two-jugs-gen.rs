//! Pairs of lists, from the same to wholly different.

use testgen::{Gen, TextShape};

const GLAZES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Copy)]
enum Shape {
    /// Any glazes.
    Noise,
    /// Two glazes, and so many ways to pair the coats.
    TwoGlazes,
    /// The second list is the first, with a few coats changed and its start moved to its end.
    Edited,
    /// Long runs of one glaze, which tempt a coat to pair twice.
    Runs,
    /// No glaze in common: the greatest answer.
    Disjoint,
    /// One list is much the shorter.
    Lopsided,
    /// The same list twice.
    Same,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Noise, TwoGlazes, Edited, Runs, Disjoint, Lopsided, Same]);
    let (n, m) = (gen.length(1, 8, 500), gen.length(1, 8, 500));
    let glazes = &GLAZES[..gen.grow(2, 4, 26)];
    let first = gen.word(n, glazes);
    let mut jugs = match shape {
        Noise => [first, gen.word(m, glazes)],
        TwoGlazes => [gen.word(n, "AZ"), gen.word(m, "AZ")],
        Edited => {
            let mut coats: Vec<char> = first.chars().collect();
            coats.rotate_left(gen.int(0..=n / 3));
            for _ in 0..n / 6 {
                coats[gen.int(0..=n - 1)] = char::from(gen.pick(glazes.as_bytes()));
            }
            [first, coats.into_iter().collect()]
        }
        Runs => [gen.text(TextShape::Runs, n, "ABC"), gen.text(TextShape::Runs, m, "ABC")],
        Disjoint => [gen.word(n, "ABC"), gen.word(m, "XYZ")],
        Lopsided => [first, gen.word(m.div_ceil(8), glazes)],
        Same => [first.clone(), first],
    };
    gen.shuffle(&mut jugs);
    for coats in jugs {
        gen.line([coats]);
    }
}

fn main() {
    testgen::run(generate);
}
