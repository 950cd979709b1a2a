//! Ridges with long ranges that just fall short, with many short ones, and with a gap.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Ranges end just before the last beacon, so that no search can stop early.
    JustShort,
    /// Ranges of 1 or 2: many flashes, with a choice at each.
    Crawl,
    /// Middling ranges, and some of 0.
    Noise,
    /// No range gets past one of the later beacons.
    Gap,
    /// Nearly all ranges are 0, but for one chain that must be followed exactly.
    Chain,
    /// Short ranges at first, and then ranges that may run far past the end.
    Overshoot,
    /// Every range is 1: the most flashes.
    Ones,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[JustShort, Crawl, Noise, Gap, Chain, Overshoot, Ones]);
    let count = gen.length(1, 11, 500_000);
    let longest = gen.scale(1, 12, 1_000_000);
    let middling = count.isqrt() + 1;
    let wall = gen.int(count / 2..=count - 1);
    let mut link = 0;

    let range = |beacon: usize| match shape {
        JustShort => (count - beacon).saturating_sub(2).max(1),
        Crawl => gen.int(1..=2),
        Noise => gen.int(0..=middling),
        Gap if beacon <= wall => gen.int(1..=count).min(wall - beacon),
        Gap => gen.int(0..=longest),
        Chain if beacon == link => {
            let hop = gen.int(1..=middling);
            link += hop;
            hop + gen.int(0..=1)
        }
        Chain => 0,
        Overshoot if beacon < count / 2 => gen.int(1..=3),
        Overshoot => gen.int(longest / 2..=longest + 1).min(longest),
        Ones => 1,
    };
    let ranges: Vec<usize> = (0..count).map(range).collect();
    gen.line([count]);
    gen.line(ranges);
}

fn main() {
    testgen::run(generate);
}
