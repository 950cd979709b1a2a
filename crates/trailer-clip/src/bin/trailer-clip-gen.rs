//! Promises drawn from a part of the film, so that most can be kept, and with shots to spare.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// A large cast whose last actor is in the last shot only: every search runs to the end, and a
    /// check of the whole cast fails as late as it can.
    LateStar,
    /// Three actors and shots of any length: many clips to choose from.
    Trio,
    /// Shots of one or two frames: many ties.
    Ties,
    /// A large cast, with promises from half of the film.
    Epic,
    /// One actor is promised a shot more than the film has.
    Broken,
    /// One actor, who is promised every shot, each of the greatest length.
    Whole,
    /// The largest cast, and one promise of one shot.
    Cameo,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LateStar, Trio, Ties, Epic, Broken, Whole, Cameo]);
    let count = gen.length(2, 12, 100_000);
    let most: u64 = gen.scale(2, 9, 1_000_000_000);
    let actors = match shape {
        LateStar | Epic => count / 3 + 2,
        Trio | Ties | Broken => 3,
        Whole => 1,
        Cameo => count,
    };
    let mut cast = gen.ints(count, 0..=actors - 1);
    let frames = match shape {
        LateStar => gen.ints(count, 1..=most.min(999)),
        Ties => gen.ints(count, 1..=2),
        Whole => gen.array(ArrayShape::AllMost, count, 1..=most),
        _ => gen.ints(count, 1..=most),
    };
    let width = match shape {
        LateStar | Cameo => 1,
        Trio | Ties | Broken => gen.int(1..=count.isqrt() + 1),
        Epic => count / 2,
        Whole => count,
    };
    if let LateStar = shape {
        cast.iter_mut().for_each(|actor| *actor %= actors - 1);
        cast[count - 1] = actors - 1;
    }
    let start = gen.int(0..=count - width);
    let mut promised = vec![0; actors];
    for &actor in &cast[start..start + width] {
        promised[actor] += 1;
    }
    match shape {
        LateStar => {
            for &actor in cast[..count / 8].iter().chain(cast.last()) {
                promised[actor] = 1;
            }
        }
        Broken => {
            let actor = gen.int(0..=actors - 1);
            promised[actor] = 1 + cast.iter().filter(|&&shown| shown == actor).count();
        }
        _ => {}
    }
    gen.line([count, actors]);
    gen.line(promised);
    for (actor, frames) in cast.into_iter().zip(frames) {
        gen.line([actor as u64, frames]);
    }
}

fn main() {
    testgen::run(generate);
}
