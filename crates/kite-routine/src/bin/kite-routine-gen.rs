//! Flights from perfect to hopeless, many with tied routines.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// More gain than loss, so that a search from each start cannot stop early.
    Promising,
    /// Any marks.
    Noise,
    /// Marks of −1, 0 and 1: stretches that add up to nothing.
    Level,
    /// Short bursts between crashes: the best score is reached at several lengths.
    Bursts,
    /// Every mark is below zero.
    Hopeless,
    /// The highest mark throughout: the greatest answer.
    Perfect,
    /// Every mark is 0, which defeats a memo that takes 0 for "not computed".
    Zeros,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Promising, Noise, Level, Bursts, Hopeless, Perfect, Zeros]);
    let count = gen.length(1, 12, 200_000);
    let most: i64 = gen.scale(1, 9, 100_000);
    let mark = |index| match shape {
        Promising => gen.int(-most / 2..=most),
        Noise => gen.int(-most..=most),
        Level => gen.int(-1..=1),
        Bursts if index % 4 == 3 => -most,
        Bursts => gen.pick(&[-1, 0, 1, 1, 2]),
        Hopeless => gen.int(-most..=-1),
        Perfect => most,
        Zeros => 0,
    };
    let marks: Vec<i64> = (0..count).map(mark).collect();
    gen.line([count]);
    gen.line(marks);
}

fn main() {
    testgen::run(generate);
}
