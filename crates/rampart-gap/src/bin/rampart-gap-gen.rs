//! From a yard with plenty of every length to one that cannot fill the gap at all.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every length, and the most of each: the most fillings.
    Plenty,
    /// Any lengths, and one to three of each.
    Scarce,
    /// Every length, but just one of each.
    Singles,
    /// A few short lengths, in any numbers.
    Rubble,
    /// Even lengths only, which never fill an odd gap.
    Even,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Plenty, Scarce, Singles, Rubble, Even]);
    let gap = gen.length(1, 11, 35);
    let longest = gen.grow(2, 8, 40);
    let most = gen.scale(2, 6, 40);
    let (count, range) = match shape {
        Plenty | Singles => (longest, longest),
        Scarce => (gen.int(longest / 2..=longest), longest),
        Rubble => (gen.int(2..=longest.min(4)), longest.min(5)),
        Even => (longest / 2, longest / 2),
    };
    gen.line([count, gap]);
    for length in gen.distinct(count, 1..=range) {
        let pile = match shape {
            Plenty => [length, most],
            Scarce => [length, gen.int(1..=3)],
            Singles => [length, 1],
            Rubble => [length, gen.int(1..=most)],
            Even => [2 * length, most],
        };
        gen.line(pile);
    }
}

fn main() {
    testgen::run(generate);
}
