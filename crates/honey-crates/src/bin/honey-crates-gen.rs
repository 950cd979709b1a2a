//! Rows with every cut allowed, with none, and with blocks of hives that interlock.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every jar has a hive of its own: the most crates, and the longest searches for a last jar.
    AllDifferent,
    /// Short blocks with hives of their own, and crates that must take several blocks.
    ShortBlocks,
    /// Longer blocks, and a low minimum.
    LongBlocks,
    /// Each hive's two jars overlap the next hive's, with a few breaks in the chain.
    Chain,
    /// Each hive's two jars enclose the next hive's: one crate.
    Nested,
    /// Every cut is allowed, but the minimum is large.
    LargeCrates,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[AllDifferent, ShortBlocks, LongBlocks, Chain, Nested, LargeCrates]);
    let count = gen.length(1, 12, 200_000);
    let most: usize = gen.scale(12, 20, 999_999).max(count);
    let fewest = match shape {
        AllDifferent | Nested => 1,
        ShortBlocks => gen.int(2..=4).min(count),
        LongBlocks | Chain => gen.int(1..=2).min(count),
        LargeCrates => gen.int(1..=count),
    };
    let longest = match shape {
        ShortBlocks => 3,
        LongBlocks => count.isqrt() + 3,
        Chain => count / 2 + 2,
        _ => 1,
    };
    // Hives are first named by the place of a jar in their block, so no two blocks share one.
    let mut row: Vec<usize> = Vec::new();
    while row.len() < count {
        let (start, length) = (row.len(), gen.int(1..=longest).min(count - row.len()));
        row.extend((0..length).map(|offset| match shape {
            Nested => start.min(count - 1 - start),
            Chain if offset % 2 == 1 => start + offset,
            Chain => start + offset.saturating_sub(3).max(1).min(length - 1),
            _ => start + gen.int(0..=length / 2),
        }));
    }
    let names = gen.distinct(count, 0..=most);
    gen.line([count, fewest]);
    gen.line(row.into_iter().map(|hive| names[hive]));
}

fn main() {
    testgen::run(generate);
}
