//! The three classes in every order, with weights on the borders, and with classes missing.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Heavy, then standard, then light: the longest search for a parcel that belongs.
    Backwards,
    /// The three classes at random.
    Mixed,
    /// Every weight is on a border of the standard class, or next to one.
    Borders,
    /// Three blocks, each in the place of another: the most swaps that are really needed.
    Rotated,
    /// One class is missing, or two.
    Missing,
    /// Mostly light, behind one standard and one heavy parcel: two swaps for each are too many.
    MostlyLight,
    /// Any borders, up to the limits, and any weights.
    AnyBorders,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Backwards, Mixed, Borders, Rotated, Missing, MostlyLight, AnyBorders]);
    let count = gen.length(1, 10, 200_000);
    let top: usize = gen.scale(3, 9, 9_999);
    let margin = usize::from(!matches!(shape, AnyBorders));
    let least = gen.int(1 + margin..=top - margin);
    let most = gen.int(least..=top - margin);
    let (turn, present) = (gen.int(1..=2), gen.ints(2, 0..=2));
    let weight = |place: usize| {
        let class = match shape {
            Backwards => 2 - 3 * place / count,
            Mixed => gen.int(0..=2),
            Borders => return gen.pick(&[least - 1, least, most, most + 1]),
            Rotated => (3 * place / count + turn) % 3,
            Missing => gen.pick(&present),
            MostlyLight => 2usize.saturating_sub(place),
            AnyBorders => return gen.int(1..=top),
        };
        gen.int([1..=least - 1, least..=most, most + 1..=top][class].clone())
    };
    let weights: Vec<usize> = (0..count).map(weight).collect();
    gen.line([count, least, most]);
    gen.line(weights);
}

fn main() {
    testgen::run(generate);
}
