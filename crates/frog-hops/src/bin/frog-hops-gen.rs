//! Hops with very many ways, with one way, and with none for each possible reason.

use testgen::Gen;

const FURTHEST: i32 = 5_000;

#[derive(Clone, Copy)]
enum Shape {
    /// Hops that are multiples of 3, and a near target that is not, though its parity fits. Every
    /// subproblem has 0 ways, so a memo that takes 0 for "not computed" saves nothing.
    NoWay,
    /// Any hops, and a target at or to the right of the start that some way reaches.
    Right,
    /// The same to the left.
    Left,
    /// The greatest answer.
    AllZero,
    /// About half of the hops are 0.
    ManyZeros,
    /// The target is odd and the total is even, or the other way round.
    WrongParity,
    /// The longest hops, all to the right.
    FarRight,
    /// The longest hops, all to the left.
    FarLeft,
    /// The target is beyond the total, on the right.
    BeyondRight,
    /// The target is beyond the total, on the left.
    BeyondLeft,
    /// Equal hops, and a target at or next to the start.
    Equal,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        NoWay,
        Right,
        Left,
        AllZero,
        ManyZeros,
        WrongParity,
        FarRight,
        FarLeft,
        BeyondRight,
        BeyondLeft,
        Equal,
    ]);
    let count = gen.length(1, 8, 50);
    let longest: i32 = gen.scale(1, 7, 100);

    let hop = |gen: &mut Gen| match shape {
        NoWay => 3 * gen.int(1..=(longest / 3).max(1)),
        AllZero => 0,
        ManyZeros if gen.chance(0.5) => 0,
        FarRight | FarLeft | Equal => longest,
        _ => gen.int(0..=longest),
    };
    let hops: Vec<i32> = (0..count).map(|_| hop(gen)).collect();
    let total: i32 = hops.iter().sum();
    let reached: i32 = hops.iter().map(|&hop| gen.pick(&[hop, -hop])).sum();
    let beyond = total + 2 * gen.int(1..=longest);
    let target = match shape {
        NoWay => gen.pick(&[-1, 1]) * (2 - total % 2),
        Right => reached.abs(),
        Left => -reached.abs(),
        AllZero | ManyZeros => reached,
        WrongParity => reached + gen.pick(&[-1, 1]),
        FarRight => total,
        FarLeft => -total,
        BeyondRight => beyond,
        BeyondLeft => -beyond,
        Equal => total % (2 * longest),
    };
    gen.line([count as i32, target.clamp(-FURTHEST, FURTHEST)]);
    gen.line(hops);
}

fn main() {
    testgen::run(generate);
}
