//! Guides whose links point far ahead, back, anywhere or nowhere. Topics repeat.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// To one of the last three pages, so that a search from the head is long.
    NearEnd,
    /// To any page, or to none.
    Anywhere,
    /// The first page to the last, the second to the one before it, and so on. All topics are 0.
    Mirror,
    /// To the page itself, or to an earlier one.
    Back,
    /// To the page itself, or to the next one.
    Close,
    Nowhere,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[NearEnd, Anywhere, Mirror, Back, Close, Nowhere]);
    let count = match shape {
        NearEnd | Anywhere | Mirror => gen.length(0, 8, 100_000),
        Back | Close | Nowhere => gen.length(0, 8, 10_000),
    };
    let largest = gen.scale(1, 5, 999);
    let values = match shape {
        Mirror => ArrayShape::AllLeast,
        Close => ArrayShape::BothEnds,
        NearEnd | Anywhere | Back | Nowhere => ArrayShape::Random,
    };

    gen.line([count]);
    for (index, val) in gen.array(values, count, 0..=largest).into_iter().enumerate() {
        let last = count - 1;
        let random = match shape {
            NearEnd => Some(gen.int(last.saturating_sub(2)..=last)),
            Anywhere => gen.chance(0.8).then(|| gen.int(0..=last)),
            Mirror => Some(last - index),
            Back => Some(gen.int(0..=index)),
            Close => Some(gen.int(index..=last.min(index + 1))),
            Nowhere => None,
        };
        match random {
            Some(target) => gen.line([val, target]),
            None => gen.line([format!("{val} none")]),
        }
    }
}

fn main() {
    testgen::run(generate);
}
