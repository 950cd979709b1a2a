//! Rings in which the rail from the last post to the first decides the answer.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Any costs.
    Noise,
    /// The first and the last post are the dearest, so that a straight fence would keep both.
    DearEnds,
    /// The first and the last post are nearly free, and their neighbours dear: renew both.
    CheapEnds,
    /// An odd ring of nearly equal costs, where a choice is felt all the way round.
    NearTies,
    /// Each post is free or costs the most.
    FreeOrDear,
    /// The most for every post: the greatest answer.
    Dearest,
    /// Only the middle three posts may cost something. From either end there is a long run of zero
    /// results, which a memo may take for "not computed".
    MostlyFree,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Noise, DearEnds, CheapEnds, NearTies, FreeOrDear, Dearest, MostlyFree]);
    let posts = gen.length(3, 10, 100_000);
    let most: u64 = gen.scale(2, 9, 1_000_000_000);
    let mut costs = match shape {
        Noise | CheapEnds => gen.ints(posts, 0..=most),
        DearEnds => gen.ints(posts, 0..=most / 2),
        NearTies => gen.ints((posts - 1) | 1, most - 2..=most),
        FreeOrDear => gen.array(ArrayShape::BothEnds, posts, 0..=most),
        Dearest => vec![most; posts],
        MostlyFree => vec![0; posts],
    };
    match shape {
        DearEnds => (costs[0], costs[posts - 1]) = (most, most),
        CheapEnds => {
            (costs[0], costs[posts - 1]) = (1, 1);
            (costs[1], costs[posts - 2]) = (most, most);
        }
        MostlyFree => costs[posts / 2 - 1..][..3].fill_with(|| gen.int(0..=most)),
        _ => {}
    }
    gen.line([costs.len()]);
    gen.line(costs);
}

fn main() {
    testgen::run(generate);
}
