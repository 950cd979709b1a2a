//! Search trees of every shape, read to the end or only in part.

use testgen::Gen;
use testgen::TreeShape::*;

fn generate(gen: &mut Gen) {
    // The second item is how likely a call is to be `next`, while a number is left.
    let (shape, chance_of_next) = gen.shape(&[
        (Zigzag, 0.55),
        (LeftChain, 0.55),
        (RightChain, 0.55),
        (Bushy, 0.7),
        (Complete, 1.0),
        (Straggly, 0.4),
    ]);
    let count = gen.length(0, 10, 100_000);
    let tree = gen.tree(shape, count);
    let most: i32 = gen.scale(5, 12, 1_000_000);
    let mut sorted = gen.distinct(count, -most..=most);
    sorted.sort_unstable();
    let mut numbers = vec![0; count];
    for (node, number) in tree.in_order().into_iter().zip(sorted) {
        numbers[node] = number;
    }
    gen.tree_lines(&tree, &numbers);

    let calls = (2 * count + 1).min(200_000);
    let mut uncalled = count;
    gen.line([calls]);
    for _ in 0..calls {
        let is_next = uncalled > 0 && gen.chance(chance_of_next);
        uncalled -= usize::from(is_next);
        gen.line([if is_next { "next" } else { "has_next" }]);
    }
}

fn main() {
    testgen::run(generate);
}
