//! Orders on which a simple quicksort is slow. Falling and rising lists defeat a pivot from either
//! end, a peak defeats one from the middle, and equal values defeat a one-sided partition.

use testgen::{ArrayShape, Gen};

fn generate(gen: &mut Gen) {
    use ArrayShape::*;
    let shape = gen.shape(&[Falling, Rising, AllMost, Peak, Random, FewValues, BothEnds]);
    let count = gen.length(0, 10, if shape == BothEnds { 2_000 } else { 150_000 });
    // Short numbers keep the input small, where only their order matters.
    let most = match shape {
        Random | BothEnds => i32::MAX,
        AllMost | FewValues => 99,
        _ => 999_999,
    };
    let greatest = gen.scale(3, 20, most);

    let mut balances = gen.array(shape, count, -greatest - 1..=greatest);
    if shape == Peak {
        // Both slopes take turns in the sorted order, so the top stays in the middle as it shrinks.
        balances.sort_unstable();
        let rising = balances.iter().step_by(2);
        let falling = balances.iter().skip(1).step_by(2).rev();
        balances = rising.chain(falling).copied().collect();
    }
    gen.line([count]);
    gen.line(balances);
}

fn main() {
    testgen::run(generate);
}
