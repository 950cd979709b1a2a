//! Routes that rise, fall and wander, with gaps from one post to the whole route.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Downhill all the way, with a short gap: the most pairs, and none of them a climb.
    Descent,
    /// Any heights and any gap.
    Noise,
    /// A slow descent with bumps, so that the lowest post comes after the highest.
    Bumpy,
    /// Up and then down, with a gap of half the route.
    Hill,
    /// Only the least and the greatest height: the greatest answer.
    Cliffs,
    /// One pair only, from the greatest height to the least: the least answer.
    Plunge,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Descent, Noise, Bumpy, Hill, Cliffs, Plunge]);
    let posts = gen.length(2, 10, 200_000);
    let most: i32 = gen.scale(2, 20, 9_999);
    let gap = match shape {
        Descent | Cliffs => gen.int(1..=(posts - 1).min(3)),
        Noise => gen.int(1..=posts - 1),
        Bumpy => gen.int(1..=posts.isqrt()),
        Hill => posts / 2,
        Plunge => posts - 1,
    };
    let order = match shape {
        Descent | Bumpy => ArrayShape::Falling,
        Noise | Plunge => ArrayShape::Random,
        Hill => ArrayShape::Peak,
        Cliffs => ArrayShape::BothEnds,
    };
    let mut heights = gen.array(order, posts, -most..=most);
    match shape {
        Bumpy => {
            for height in &mut heights {
                *height = (*height + gen.int(0..=most / 2)).min(most);
            }
        }
        Plunge => (heights[0], heights[posts - 1]) = (most, -most),
        _ => {}
    }
    gen.line([posts, gap]);
    gen.line(heights);
}

fn main() {
    testgen::run(generate);
}
