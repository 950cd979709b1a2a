//! Bales that defeat a pruned search, and bales that mislead a choice by price or by rate.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Even weights at one rate, and an odd capacity: no load fills it, so no bound prunes.
    NeverFull,
    /// Prices follow weights closely, so that rates say little.
    Close,
    /// Light bales at any price.
    Noise,
    /// Few bales fit together, and at a small size some do not fit at all.
    Heavy,
    /// Everything fits, at nearly the highest price.
    Feathers,
    /// The bale with the best rate shuts out two that fill the camel.
    Decoy,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[NeverFull, Close, Noise, Heavy, Feathers, Decoy]);
    let count = gen.length(1, 9, 100);
    let room: u64 = gen.scale(1, 18, 10_000);
    let dearest: u64 = gen.scale(1, 20, 1_000_000_000);
    let capacity = match shape {
        NeverFull => (room - 1) | 1,
        _ => room,
    };
    // About half of the bales fit when their weights run up to this.
    let light = (4 * room / count as u64).clamp(1, room);
    let rate = (dearest / room).max(1);

    gen.line([count as u64, capacity]);
    for index in 0..count {
        let weight = match shape {
            NeverFull => 2 * gen.int(1..=light.div_ceil(2)),
            Close | Noise => gen.int(1..=light),
            Heavy => gen.int(room.div_ceil(5)..=(room + 3).min(10_000)),
            Feathers => gen.int(1..=light.div_ceil(4)),
            Decoy if index == count / 2 => room / 2 + 1,
            Decoy => room.div_ceil(2),
        };
        let price = match shape {
            NeverFull => weight * rate,
            Close => (weight + light.div_ceil(10)) * rate,
            Noise | Heavy => gen.int(1..=dearest),
            Feathers => gen.int(dearest - dearest / 10..=dearest),
            Decoy if index == count / 2 => weight * rate * 3 / 2,
            Decoy => weight * rate + gen.int(0..=rate),
        };
        gen.line([weight, price.min(1_000_000_000)]);
    }
}

fn main() {
    testgen::run(generate);
}
