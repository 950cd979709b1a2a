//! Festivals from one room to a room for every rehearsal, with many exact handovers.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Nearly all run at once, each within the one before: the most rooms to search.
    Nested,
    /// Each starts a little after the one before, and two thirds run at once.
    Staggered,
    /// Any start with any later end.
    Noise,
    /// On a timetable of slots, each cleared just as the next slot starts, or a minute late.
    Slots,
    /// Short rehearsals, which seldom overlap.
    Sparse,
    /// Short rehearsals, with so long a clearing that few rooms or none are used twice.
    SlowCrew,
    /// All in the last minute, with the longest clearing: the greatest answer and the latest time.
    Alike,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Nested, Staggered, Noise, Slots, Sparse, SlowCrew, Alike]);
    let count = gen.length(1, 9, 200_000);
    let last = gen.scale(1, 24, 1_000_000_000).max(2 * count);
    let step = last / (2 * count);
    let slots = count.isqrt() + 1;
    let slot = last / slots;
    let clearing = match shape {
        Nested | Staggered => 0,
        Noise | Sparse => gen.int(0..=step),
        Slots => gen.int(0..=slot / 2),
        SlowCrew => gen.int(last / 2..=last),
        Alike => last,
    };

    let rehearsal = |index: usize| match shape {
        // One rehearsal stands apart, so that the answer is not simply their number.
        Nested if index == 0 => [0, step],
        Nested => [index * step, last - (index - 1) * step],
        Staggered => [index * step, (index + (2 * count).div_ceil(3)) * step],
        Noise => {
            let start = gen.int(0..=last - 1);
            [start, gen.int(start + 1..=last)]
        }
        Slots => {
            let start = gen.int(0..=slots - 1) * slot;
            let late = usize::from(gen.chance(0.2));
            [start, (start + slot - clearing + late).min(last)]
        }
        Alike => [last - 1, last],
        Sparse | SlowCrew => {
            let start = gen.int(0..=last - 1);
            [start, (start + gen.int(1..=3 * step)).min(last)]
        }
    };
    let mut rehearsals: Vec<_> = (0..count).map(rehearsal).collect();
    gen.shuffle(&mut rehearsals);
    gen.line([count, clearing]);
    for rehearsal in rehearsals {
        gen.line(rehearsal);
    }
}

fn main() {
    testgen::run(generate);
}
