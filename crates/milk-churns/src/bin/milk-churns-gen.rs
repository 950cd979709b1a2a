//! Orders that can be met exactly, and orders that cannot.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Small even sizes and an odd order: very many loads, and none exact.
    NeverExact,
    /// Small sizes, which make nearly every total.
    Small,
    /// Any sizes, some larger than the order.
    Noise,
    /// Sizes of over half the order, which leave wide gaps between the totals.
    Large,
    /// One litre, and two sizes close together: the largest first is a trap.
    CloseSizes,
    /// One litre only: the most churns.
    Tiny,
    /// One size, just short of the order: the most litres.
    JustShort,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[NeverExact, Small, Noise, Large, CloseSizes, Tiny, JustShort]);
    let count = gen.length(1, 4, 30);
    let most: usize = gen.scale(4, 30, 10_000);
    let order = match shape {
        NeverExact => (most - 1) | 1,
        Small | Noise | CloseSizes => gen.int(most / 2..=most),
        Large | Tiny | JustShort => most,
    };
    let mut sizes = match shape {
        NeverExact => gen.distinct(count, 1..=2 * count).iter().map(|half| 2 * half).collect(),
        Small => gen.distinct(count, 2..=3 * count + 2),
        Noise => gen.distinct(count, 1..=most),
        Large => gen.distinct(count, most / 2 + 1..=most - 1),
        CloseSizes => {
            let size = gen.int(2..=most.isqrt() + 2);
            vec![1, size, size + gen.int(1..=2)]
        }
        Tiny => vec![1],
        JustShort => vec![most - 1],
    };
    gen.shuffle(&mut sizes);
    gen.line([sizes.len(), order]);
    gen.line(sizes);
}

fn main() {
    testgen::run(generate);
}
