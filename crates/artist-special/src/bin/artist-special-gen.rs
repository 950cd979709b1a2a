//! Playlists of few and of many artists, with budgets from none to every slot.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Many artists and half the slots to replace: long windows, with many counts in each.
    Crowd,
    /// At most three artists and a small budget: many ties.
    Few,
    /// The favourite changes now and then, so that an old highest count goes out of date.
    Phases,
    /// Sorted, and nothing may be replaced: plain runs.
    Runs,
    /// One artist fills most of the last third, so the best run ends with the playlist.
    Finale,
    /// Every track may be replaced: the greatest answer.
    Free,
    /// One artist only: the greatest count.
    Solo,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Crowd, Few, Phases, Runs, Finale, Free, Solo]);
    let slots = gen.length(1, 14, 200_000);
    let most: usize = gen.scale(1, 5, 99_999);
    let order = match shape {
        Few => ArrayShape::FewValues,
        Runs => ArrayShape::Rising,
        Solo => ArrayShape::AllMost,
        _ => ArrayShape::Random,
    };
    let mut artists = gen.array(order, slots, 0..=most);
    let mut favourite = gen.int(0..=most);
    for (slot, artist) in artists.iter_mut().enumerate() {
        if matches!(shape, Phases) && gen.chance(0.5 / slots.isqrt() as f64) {
            favourite = gen.int(0..=most);
        }
        let is_favoured = match shape {
            Phases => gen.chance(0.6),
            Finale => 3 * slot >= 2 * slots && gen.chance(0.9),
            _ => false,
        };
        if is_favoured {
            *artist = favourite;
        }
    }
    let budget = match shape {
        Crowd => slots / 2,
        Few | Phases => gen.int(0..=slots.isqrt()),
        Runs | Solo => 0,
        Finale => slots / 5,
        Free => slots,
    };
    gen.line([slots, budget]);
    gen.line(artists);
}

fn main() {
    testgen::run(generate);
}
