//! Runs of lengths, shuffled: long, repeated, tied and woven through one another.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// One run of all the crates: the greatest answer, and the most work for a walk from each.
    OneRun,
    /// A run of a third of the crates, and many copies of both its ends.
    RepeatedEnds,
    /// Lengths from a narrow range, with repeats, so that runs lie between each other's lengths.
    Woven,
    /// Many runs of the same number of courses.
    Ties,
    /// A step of 1, with a length missing here and there.
    Gaps,
    /// Any lengths, and a step that is the distance between two of them.
    Scattered,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[OneRun, RepeatedEnds, Woven, Ties, Gaps, Scattered]);
    let count = gen.length(1, 10, 150_000);
    let most = gen.scale(4, 40, 1_000_000_000usize).max(4 * count);
    let mut step = match shape {
        OneRun | RepeatedEnds | Ties => gen.int(1..=most / (2 * count)),
        Woven => gen.int(2..=count.isqrt() + 1),
        Gaps => 1,
        Scattered => most,
    };
    let (third, run) = (count / 3, gen.int(1..=count.isqrt()));
    // How far each length lies below the longest.
    let drop = |index: usize| match shape {
        OneRun => index * step,
        RepeatedEnds if index <= third => index * step,
        RepeatedEnds => index % 2 * third * step,
        Woven => gen.int(0..=count),
        Ties => (index + index / run) * step,
        Gaps => index + usize::from(gen.chance(1.0 / (run + 1) as f64)),
        Scattered => gen.int(0..=most - 1),
    };
    let drops: Vec<usize> = (0..count).map(drop).collect();
    let deepest = drops.iter().copied().max().unwrap_or(0);
    let longest = gen.int(deepest + 1..=most);
    let mut lengths: Vec<usize> = drops.iter().map(|drop| longest - drop).collect();
    gen.shuffle(&mut lengths);
    if matches!(shape, Scattered) && lengths[0] != lengths[count - 1] {
        step = lengths[0].abs_diff(lengths[count - 1]);
    }
    gen.line([count, step]);
    gen.line(lengths);
}

fn main() {
    testgen::run(generate);
}
