//! Charts with the largest search, with the most plans, or with a search that ends in nothing.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Islets everywhere, all nearly as dear as can be.
    Full,
    /// Islets everywhere but in the last row, which has one at most.
    LateWater,
    /// Fewer rows, which leaves far more plans.
    Wide,
    /// A quarter is water.
    Scattered,
    /// Every price is the same.
    OnePrice,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Full, LateWater, Wide, Scattered, OnePrice]);
    // Narrow charts have no plans, so the columns grow ahead of the rows.
    let columns = gen.grow(1, 9, 13);
    let rows = match shape {
        Wide => gen.length(1, 3, 9),
        _ => gen.length(1, 5, 13),
    };
    let dearest = gen.scale(1, 9, 1_000_000_000u64);
    let last_islet = gen.int(0..=columns + columns / 2);

    gen.line([rows, columns]);
    for row in 0..rows {
        let price = |column| match shape {
            Full => gen.int(dearest - dearest / 2..=dearest),
            LateWater if row == rows - 1 && column != last_islet => 0,
            Scattered if gen.chance(0.25) => 0,
            OnePrice => dearest,
            _ => gen.int(1..=dearest),
        };
        let prices: Vec<u64> = (0..columns).map(price).collect();
        gen.line(prices);
    }
}

fn main() {
    testgen::run(generate);
}
