//! Gigs long and short, with fees that mislead a quick choice or that tie.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Each lasts about a third of the season: many gigs fit beside it and many clash, so a walk to
    /// the nearest that fits is long from either side.
    Long,
    /// Short gigs that clash with a few neighbours, and any fees.
    Short,
    /// The fee is the length, and ends often meet: many ties.
    Hourly,
    /// Any gigs.
    Noise,
    /// All share the middle hour, so that only one is played.
    Clashing,
    /// End to end, each with the greatest fee: the greatest answers.
    Packed,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Long, Short, Hourly, Noise, Clashing, Packed]);
    let count = gen.length(1, 9, 100_000);
    let most: u32 = gen.scale(4, 16, 1_000_000);
    let richest: u64 = gen.scale(2, 6, 1_000_000_000);
    let step = (most / count as u32).max(1);
    let mut gigs = Vec::new();
    for index in 0..count as u32 {
        let start = match shape {
            Long => gen.int(0..=most - most / 3),
            Short | Noise => gen.int(0..=most - 1),
            Hourly => gen.int(0..=count as u32 / 2),
            Clashing => gen.int(0..=most / 2 - 1),
            Packed => index * step,
        };
        let end = match shape {
            Long => start + gen.int(most / 4..=most / 3),
            Short => most.min(start + gen.int(1..=4 * step)),
            Hourly => start + gen.int(1..=3),
            Noise => gen.int(start + 1..=most),
            Clashing => gen.int(most / 2..=most),
            Packed => start + step,
        };
        let fee = match shape {
            Long => gen.int(1..=richest.min(999)),
            Hourly => u64::from(end - start),
            Packed => richest,
            _ => gen.int(1..=richest),
        };
        gigs.push([start.into(), end.into(), fee]);
    }
    gen.shuffle(&mut gigs);
    gen.line([count]);
    for gig in gigs {
        gen.line(gig);
    }
}

fn main() {
    testgen::run(generate);
}
