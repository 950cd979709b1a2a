//! Rests from none to longer than all the days, over earnings that mislead a quick choice.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A rest of a third of the days: the most work for a look back over a rest's length.
    LongRest,
    /// A rest of one day, and any earnings.
    Noise,
    /// Short rests, and nearly the most on every day: large totals that nearly tie.
    Rich,
    /// Each day earns at least as much as the one before.
    Rising,
    /// Most days earn nothing, so that it pays to wait.
    Spikes,
    /// The longest rest for this size, which allows one firing only.
    OneFiring,
    /// No rest, and the most on every day: the greatest answer.
    Richest,
    /// Only the middle day earns, which defeats a memo that takes 0 for "not computed".
    Idle,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LongRest, Noise, Rich, Rising, Spikes, OneFiring, Richest, Idle]);
    let days = gen.length(1, 10, 400_000);
    let most: u64 = gen.scale(1, 9, 1_000_000_000);
    let rest = match shape {
        LongRest => days / 3,
        Noise | Idle => 1,
        Rich => gen.int(0..=2),
        Rising | Spikes => gen.int(0..=days.isqrt()),
        OneFiring => gen.scale(0, 10, 400_000),
        Richest => 0,
    };
    let earned = |day| match shape {
        Rich => gen.int(most.saturating_sub(2)..=most),
        Richest => most,
        Idle if day != days / 2 => 0,
        Spikes if gen.chance(0.6) => 0,
        _ => gen.int(0..=most),
    };
    let mut earnings: Vec<u64> = (0..days).map(earned).collect();
    if let Rising = shape {
        earnings.sort_unstable();
    }
    gen.line([days, rest]);
    gen.line(earnings);
}

fn main() {
    testgen::run(generate);
}
