//! Lines in which the answer is far above the average load, or at either end of its range.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Any weights, and about three sacks to a trip, so that much room goes to waste.
    ShortTrips,
    /// Any weights, and hundreds of sacks to a trip in a long line.
    LongTrips,
    /// Heavy sacks and two or three trips.
    FewTrips,
    /// One sack outweighs a whole load of the others.
    OneHeavy,
    /// All sacks are the heaviest, and go in one trip.
    OneTrip,
    /// Sorted weights, and any number of trips.
    Rising,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[ShortTrips, LongTrips, FewTrips, OneHeavy, OneTrip, Rising]);
    let count = gen.length(1, 10, 200_000);
    let heaviest: u64 = gen.scale(1, 12, 1_000_000_000);

    let mut sacks = match shape {
        FewTrips => gen.ints(count, heaviest.div_ceil(2)..=heaviest),
        OneHeavy => gen.ints(count, 1..=heaviest.div_ceil(6)),
        OneTrip => vec![heaviest; count],
        ShortTrips | LongTrips | Rising => gen.ints(count, 1..=heaviest),
    };
    match shape {
        OneHeavy => sacks[gen.int(0..=count - 1)] = heaviest,
        Rising => sacks.sort_unstable(),
        _ => {}
    }
    let trips = match shape {
        ShortTrips => count.div_ceil(3),
        LongTrips => count.isqrt(),
        FewTrips => count.min(gen.int(2..=3)),
        OneHeavy => gen.int(count.div_ceil(2)..=count),
        OneTrip => 1,
        Rising => gen.int(1..=count),
    };
    gen.line([count, trips]);
    gen.line(sacks);
}

fn main() {
    testgen::run(generate);
}
