//! Long rows with great divisors, and the corners where a factor or the divisor is 0 or 1.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Everything is near its limit.
    Vast,
    /// Anything within the limits.
    Noise,
    /// Each number is often 1, 2 or its limit.
    Corners,
    /// The row's length is at or next to a power of two.
    PowersOfTwo,
    /// The colours are within one of a multiple of the divisor.
    Multiples,
    /// The divisor is a power of two, which shares factors with half of all bases.
    Composite,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Vast, Noise, Corners, PowersOfTwo, Multiples, Composite]);
    let stages = gen.length(1, 4, 10_000);
    let longest: u64 = gen.scale(1, 10, 1_000_000_000_000_000);
    let colours: u64 = gen.scale(1, 6, 1_000_000_000);
    let divisor: u64 = gen.scale(1, 30, 1_000_000_000);
    let limits = [longest, colours, divisor];

    gen.line([stages]);
    for _ in 0..stages {
        let [n, c, m] = limits.map(|most| gen.int(1..=most));
        let stage = match shape {
            Vast => limits.map(|most| gen.int(most - most / 4..=most)),
            Noise => [n, c, m],
            Corners => limits.map(|most| gen.pick(&[1, 2, most])),
            PowersOfTwo => [(1 << gen.int(0..=longest.ilog2())) + gen.int(0..=1), c, m],
            Multiples => [n, (c / m * m + gen.int(0..=2)).saturating_sub(1).clamp(1, colours), m],
            Composite => [n, c, 1 << gen.int(0..=divisor.ilog2())],
        };
        gen.line(stage);
    }
}

fn main() {
    testgen::run(generate);
}
