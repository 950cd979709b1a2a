//! Wards from crowded to nearly idle, with arrivals all at once or spread out.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The most patients, all there at once: the most work for a search for the neediest.
    Crowded,
    /// A few long courses among many short ones, and rests that the others can only just fill.
    Tight,
    /// Arrivals all through the day, and short rests.
    Trickle,
    /// Long rests and late arrivals, so that the nurse is nearly always idle.
    Idle,
    /// No rest at all.
    NoRest,
    /// One patient, the latest arrival and the longest rest: the greatest answer.
    Longest,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Crowded, Tight, Trickle, Idle, NoRest, Longest]);
    let total = gen.length(1, 10, 150_000);
    let most: usize = gen.scale(1, 9, 1_000_000_000);
    let count = match shape {
        Longest => 1,
        Trickle => (total.isqrt() + 1).min(total),
        _ => gen.grow(1, 4, 50_000).min(total),
    };
    let needy = if let Tight = shape { count.isqrt() } else { count };
    let mut doses = vec![1; count];
    for _ in count..total {
        doses[gen.int(0..=needy - 1)] += 1;
    }
    gen.shuffle(&mut doses);
    let longest_course = doses.iter().copied().max().unwrap_or(1);
    let (rest, latest) = match shape {
        Crowded => (gen.int(1..=3), 0),
        Tight => (total / longest_course, count / 2),
        Trickle => (gen.int(1..=count.div_ceil(2)), total / 2),
        Idle => (gen.int(most / 2..=most), most),
        NoRest => (0, total),
        Longest => (most, most),
    };
    gen.line([count, rest]);
    for needed in doses {
        let arrival = if let Longest = shape { latest } else { gen.int(0..=latest) };
        gen.line([arrival, needed]);
    }
}

fn main() {
    testgen::run(generate);
}
