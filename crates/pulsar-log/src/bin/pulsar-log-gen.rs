//! Skies in which the pulsars take turns, coincide, drown each other out, or run far past 32 bits.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Half take turns and half start late: each new pulse belongs in the middle of those due.
    HalfLate,
    Random,
    /// Small times and periods, so that most pulses coincide with others.
    Ties,
    /// A few slow pulsars, whose times grow large.
    Few,
    /// Each is quick enough to fill the log alone, and starts before all that are listed earlier.
    Quick,
    /// All start at about the same time, and have long periods.
    Burst,
    /// One pulsar, as late and as slow as can be: the greatest time.
    Lone,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[HalfLate, Random, Ties, Few, Quick, Burst, Lone]);
    let count = match shape {
        Few => gen.length(1, 2, 3),
        Lone => 1,
        _ => gen.length(1, 5, 200_000),
    };
    let entries = gen.length(1, 10, 200_000);
    let most = gen.scale(1, 12, 1_000_000_000usize);

    gen.line([count, entries]);
    for index in 0..count {
        let first_and_period = match shape {
            HalfLate if gen.chance(0.5) => [most, gen.int(1..=most)],
            HalfLate => [gen.int(0..=most / 4), most.div_ceil(4)],
            Random => [gen.int(0..=most), gen.int(1..=most)],
            Ties => [gen.int(0..=most.min(count)), gen.int(1..=3)],
            Few => [gen.int(0..=most), gen.int(most.div_ceil(2)..=most)],
            Quick => [(count - 1 - index) * (most / count), 1],
            Burst => [gen.int(0..=1), gen.int(most.div_ceil(2)..=most)],
            Lone => [most, most],
        };
        gen.line(first_and_period);
    }
}

fn main() {
    testgen::run(generate);
}
