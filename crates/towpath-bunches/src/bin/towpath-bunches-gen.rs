//! Riders who never meet, who all meet, and who meet just at the café or just fail to.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// All at one speed: the most bunches.
    Level,
    /// Any distances and speeds.
    Noise,
    /// Nearly the same speeds, so that bunches are many and small.
    Close,
    /// Times are a few whole numbers: many exact ties.
    Ties,
    /// Far and fast, with times that differ only in their last digits.
    NearTies,
    /// The front rider is the slowest by far: the largest bunch.
    Blocked,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Level, Noise, Close, Ties, NearTies, Blocked]);
    let count = gen.length(1, 8, 100_000);
    let fastest: u64 = gen.scale(3, 9, 100_000).max(count as u64);
    let farthest = fastest * gen.scale(2, 4, 100);
    let mut distances = gen.distinct(count, 1..=farthest);
    distances.sort_unstable();
    let mut riders = Vec::new();
    for (index, distance) in (0..).zip(distances) {
        // Rises to `fastest`, by one for each rider.
        let rising = fastest + 1 + index - count as u64;
        riders.push(match shape {
            Level => [distance, fastest],
            Noise => [distance, gen.int(1..=fastest)],
            Close => [distance, gen.int(fastest - fastest.isqrt()..=fastest)],
            Ties => [rising * (1 + 3 * index / count as u64), rising],
            NearTies => [rising * 99 + gen.int(0..=1), rising],
            Blocked if index == 0 => [100, 1],
            Blocked => [101 + index, gen.int(2..=fastest).max(2 + index / 100)],
        });
    }
    gen.shuffle(&mut riders);
    gen.line([count]);
    for rider in riders {
        gen.line(rider);
    }
}

fn main() {
    testgen::run(generate);
}
