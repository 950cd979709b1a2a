//! Rides from one leg to nearly the whole ring, with and without a pass of office 0.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every box rides most of the ring: the most legs in all.
    LongRides,
    /// Any two offices.
    Noise,
    /// No box wraps round.
    Forward,
    /// Every box is loaded or unloaded at the first office or the last.
    AtTheEnds,
    /// A few short rides, or none, so that most legs are empty.
    Quiet,
    /// All the boxes are the heaviest, and take the same ride: the greatest load and change.
    SameRide,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LongRides, Noise, Forward, AtTheEnds, Quiet, SameRide]);
    let offices = gen.length(2, 8, 150_000);
    let count = match shape {
        Quiet => gen.int(0..=offices.isqrt()),
        _ => gen.length(1, 7, 80_000),
    };
    let most: usize = gen.scale(1, 9, 100_000);
    let last = offices - 1;
    gen.line([offices, count]);
    for _ in 0..count {
        let (pickup, legs) = match shape {
            LongRides => (gen.int(0..=last), last - gen.int(0..=last / 20)),
            Noise | Forward => (gen.int(0..=last), gen.int(1..=last)),
            AtTheEnds => (gen.pick(&[0, last]), gen.int(1..=last)),
            Quiet => (gen.int(0..=last), gen.int(1..=last.min(3))),
            SameRide => (last, offices / 2),
        };
        let mut ends = [pickup, (pickup + legs) % offices];
        match shape {
            Forward => ends.sort_unstable(),
            AtTheEnds => gen.shuffle(&mut ends),
            _ => {}
        }
        let weight = if let SameRide = shape { most } else { gen.int(1..=most) };
        gen.line([ends[0], ends[1], weight]);
    }
}

fn main() {
    testgen::run(generate);
}
