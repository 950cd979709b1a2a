//! Lines whose products stay within the promise: a hut that would break it is dead, or has gain 1.

use testgen::Gen;

const STRONGEST: i64 = 1_000_000_000_000_000;

#[derive(Clone, Copy)]
enum Shape {
    /// Gains of 1 and -1, and a few of 2 and -2: long runs, with no zero to stop at.
    Quiet,
    /// Any gains.
    Noise,
    /// Only negative gains, so that the length of a run decides its sign.
    Negative,
    /// Both gains of a hut are the same, and some are 0.
    NoChoice,
    /// Small gains first, for very many different products, and then a long tail of ones.
    Crowded,
    /// Gains of 10 and -10: the greatest answer.
    Tens,
    /// Negative gains between dead huts, so that nothing beats 0.
    Dead,
    /// Every gain is 0, which defeats a memo that takes 0 for "not computed".
    AllDead,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Quiet, Noise, Negative, NoChoice, Crowded, Tens, Dead, AllDead]);
    let count = gen.length(1, 9, 100_000);
    let most: i32 = gen.scale(2, 5, 100);
    gen.line([count]);
    let mut size = 1;
    for hut in 0..count {
        let mut gains = match shape {
            Quiet if gen.int(0..=count) <= 40 => [gen.pick(&[-2, 2]), gen.pick(&[-1, 1])],
            Quiet => [gen.pick(&[-1, 1]); 2],
            Noise => [gen.int(-most..=most), gen.int(-most..=most)],
            Negative => [gen.int(-most..=-1), gen.int(-most..=-1)],
            NoChoice if gen.chance(0.15) => [0, 0],
            NoChoice => [gen.int(-most..=most); 2],
            Crowded => [gen.pick(&[-7, -5, -3, -2, 2, 3, 5, 7]), gen.pick(&[-2, -1, 1])],
            Tens => [10, -10],
            AllDead => [0, 0],
            Dead if hut % 2 == 1 => [0, 0],
            Dead => [gen.int(-most..=-1), gen.int(-most..=0)],
        };
        let size_with = |[a, b]: [i32; 2]| i64::max(size, 1) * i64::from(a.abs().max(b.abs()));
        if size_with(gains) > STRONGEST {
            gains = if matches!(shape, Quiet | Crowded) { [1, 1] } else { [0, 0] };
        }
        size = size_with(gains);
        gen.shuffle(&mut gains);
        gen.line(gains);
    }
}

fn main() {
    testgen::run(generate);
}
