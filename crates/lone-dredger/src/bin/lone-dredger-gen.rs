//! Networks made from a walk, so that a route exists, and some that are then spoilt.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The least canal from the start leads, with no way back, into a tangle: it must wait.
    Trap,
    /// A walk at random, which may end anywhere.
    Wander,
    /// A closed walk among few junctions, with many loops and repeats. Other junctions are unused.
    Knot,
    /// Many small rings through one hub.
    Flower,
    /// One ring through all the junctions.
    Ring,
    /// Two closed walks that never meet: every degree is even.
    Apart,
    /// A walk, and one stray canal.
    Stray,
}

fn canals_along(walk: &[usize]) -> Vec<(usize, usize)> {
    walk.windows(2).map(|pair| (pair[0], pair[1])).collect()
}

fn closed(walk: &[usize]) -> Vec<(usize, usize)> {
    canals_along(&[walk, &walk[..1]].concat())
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Trap, Wander, Knot, Flower, Ring, Apart, Stray]);
    let count = gen.length(1, 9, 60_000).max(gen.grow(1, 4, 4));
    let junctions = match shape {
        Knot | Flower | Ring => count,
        _ => count / 4 + 3,
    };
    let last = junctions - 1;
    let mut canals = match shape {
        Trap if count > 3 => {
            let tangle = gen.ints(count - 3, 1..=last - 1);
            canals_along(&[&[0, last, 0, 1], &tangle[..]].concat())
        }
        Knot => closed(&gen.ints(count, 0..=last.min(3))),
        Flower => {
            let stop = |step: usize| if step.is_multiple_of(3) { 0 } else { step };
            closed(&(0..count).map(stop).collect::<Vec<_>>())
        }
        Ring => closed(&(0..count).collect::<Vec<_>>()),
        Apart if count > 1 => {
            let first = closed(&gen.ints(count / 2, 0..=last / 2));
            [first, closed(&gen.ints(count - count / 2, last / 2 + 1..=last))].concat()
        }
        Stray => {
            let stray = canals_along(&gen.ints(2, 0..=last));
            [stray, canals_along(&gen.ints(count, 0..=last))].concat()
        }
        _ => canals_along(&gen.ints(count + 1, 0..=last)),
    };
    if let Trap = shape {
        gen.shuffle(&mut canals);
    } else {
        gen.renumber(&mut canals, junctions);
    }
    gen.line([junctions, canals.len()]);
    for (a, b) in canals {
        let ends = if gen.chance(0.5) { [a, b] } else { [b, a] };
        gen.line(ends);
    }
}

fn main() {
    testgen::run(generate);
}
