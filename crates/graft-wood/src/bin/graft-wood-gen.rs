//! Rows that mostly hold the wanted list many times over.

use testgen::{Gen, TextShape};

const VARIETIES: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy)]
enum Shape {
    /// One variety and a gap of 1: every tree suits every cutting.
    OneVariety,
    /// Two varieties and no gap: plain subsequences.
    NoGap,
    /// Any varieties and a small gap, with the list taken from the row.
    Planted,
    /// One variety, and the widest gap that leaves any way, or one more.
    Tight,
    /// Runs of one variety, and a middling gap.
    Runs,
    /// One or two cuttings, and any gap up to the limit.
    WideGap,
    /// Only the last variety wanted is missing from the row.
    LateFailure,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[OneVariety, NoGap, Planted, Tight, Runs, WideGap, LateFailure]);
    let trees = gen.length(1, 14, 5_000);
    let cuttings = match shape {
        WideGap => gen.int(1..=2),
        _ => gen.length(1, 4, 80).min(trees),
    };
    let widest = (trees - cuttings.min(trees)) / (cuttings - 1).max(1);
    let gap = match shape {
        OneVariety => 1,
        NoGap | LateFailure => 0,
        Planted => gen.int(0..=widest.min(2)),
        Tight => widest + gen.pick(&[0, 0, 0, 1]),
        Runs => widest / 3,
        WideGap => gen.int(0..=gen.scale(1, 8, 5_000)),
    };
    let row = match shape {
        OneVariety | Tight => "a".repeat(trees),
        Planted => gen.word(trees, &VARIETIES[..gen.grow(2, 3, 26)]),
        Runs => gen.text(TextShape::Runs, trees, "ab"),
        _ => gen.word(trees, "ab"),
    };
    let wanted = match shape {
        WideGap => gen.word(cuttings, "ab"),
        LateFailure => gen.word(cuttings - 1, "ab") + "z",
        _ => {
            let mut places = gen.distinct(cuttings, 0..=trees - 1);
            places.sort_unstable();
            places.iter().map(|&place| &row[place..=place]).collect()
        }
    };
    gen.line([row]);
    gen.line([wanted]);
    gen.line([gap]);
}

fn main() {
    testgen::run(generate);
}
