//! Cards that mostly share no factor with the track, so that a long product does not fall to 0.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A cloth of one card: the most places, each with the most cards showing.
    Narrow,
    /// A cloth of a third of the row: the most work to multiply what it covers.
    Wide,
    /// One or two zeros, which the cloth can just cover.
    Zeros,
    /// A few cards share a factor with the track, and have no inverse.
    SharedFactors,
    /// The cloth covers all of the row, or nearly.
    NearlyAll,
    /// Every card is one less than the longest track: the greatest products and answers.
    Greatest,
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Narrow, Wide, Zeros, SharedFactors, NearlyAll, Greatest]);
    let count = gen.length(1, 8, 100_000);
    let most: u64 = gen.scale(6, 20, 10_000_000);
    let spaces = match shape {
        Greatest => most,
        SharedFactors => 6 * gen.int(1..=most / 6),
        _ => gen.int(2..=most),
    };
    let width = match shape {
        Narrow | Greatest => 1,
        Wide => count.div_ceil(3),
        Zeros | SharedFactors => gen.int(1..=count.div_ceil(2)),
        NearlyAll => count - gen.int(0..=2.min(count - 1)),
    };
    let card = |_| match shape {
        Greatest => most - 1,
        _ => (1..=gen.int(1..=most)).rev().find(|&card| gcd(card, spaces) == 1).unwrap_or(1),
    };
    let mut cards: Vec<u64> = (0..count).map(card).collect();
    if let Zeros = shape {
        let start = gen.int(0..=count - width);
        cards[start] = 0;
        cards[start + gen.int(0..=width - 1)] = 0;
    }
    if let SharedFactors = shape {
        for factor in [2, 3, most] {
            cards[gen.int(0..=count - 1)] = factor;
        }
    }
    gen.line([count as u64, width as u64, spaces]);
    gen.line(cards);
}

fn main() {
    testgen::run(generate);
}
