//! Channels in which every buoy counts, products reach 0, or the answer is tiny.

use testgen::Gen;

const SURE: u32 = 1_000_000;

#[derive(Clone, Copy)]
enum Shape {
    /// Breaking is so rare that any buoy may be an end of the trip.
    Rare,
    /// Any chances, so that long products underflow.
    Uniform,
    /// Chances of none, a quarter, a half or all.
    Round,
    /// Only about three buoys can break at all.
    Sturdy,
    /// Rare breaks at only three places.
    Clustered,
    /// Rare breaks, and one buoy that is sure to break.
    OneSure,
    /// Rare breaks in the last metre, so that the two ends of the trip are large and nearly equal.
    FarEast,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Rare, Uniform, Round, Sturdy, Clustered, OneSure, FarEast]);
    let count = gen.length(1, 8, 200_000);
    let east_end = gen.scale(1, 12, 1_000_000_000u32);
    // About two breaks are expected of the whole channel.
    let rare = (4 * SURE / count as u32).min(SURE);
    let sure_one = gen.int(0..=count - 1);

    gen.line([count]);
    for index in 0..count {
        let place = match shape {
            Clustered => gen.pick(&[0, east_end / 3, east_end]),
            FarEast => gen.int(east_end - 1..=east_end),
            _ => gen.int(0..=east_end),
        };
        let chance = match shape {
            Uniform => gen.int(0..=SURE),
            Round => gen.pick(&[0, SURE / 4, SURE / 2, SURE]),
            Sturdy if gen.chance(3.0 / count as f64) => gen.int(1..=rare),
            Sturdy => 0,
            OneSure if index == sure_one => SURE,
            Rare | Clustered | OneSure | FarEast => gen.int(1..=rare),
        };
        gen.line([place, chance]);
    }
}

fn main() {
    testgen::run(generate);
}
