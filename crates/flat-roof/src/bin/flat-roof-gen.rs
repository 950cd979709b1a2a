//! Valleys, slopes and level tops, with drains from none to one on every section.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// One valley and no drain: the longest walks to the walls.
    Valley,
    /// Any heights, and a few drains.
    Noise,
    /// A rough slope, either way, so that no later section is as high as a pool's wall.
    Slope,
    /// Three heights only, so that walls tie.
    Ties,
    /// A valley with one drain, part of the way up a side or at the bottom.
    DrainedValley,
    /// A drain on a third of the sections, or on all of them.
    ManyDrains,
    /// The highest walls at the ends, and nothing between: the greatest answer.
    Tank,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Valley, Noise, Slope, Ties, DrainedValley, ManyDrains, Tank]);
    let count = gen.length(1, 14, 200_000);
    let most: u64 = gen.scale(2, 9, 1_000_000);
    let outline = match shape {
        Valley | DrainedValley => ArrayShape::Valley,
        Noise | ManyDrains => ArrayShape::Random,
        Slope => gen.pick(&[ArrayShape::Rising, ArrayShape::Falling]),
        Ties => ArrayShape::FewValues,
        Tank => ArrayShape::AllLeast,
    };
    let mut heights = gen.array(outline, count, 0..=most);
    match shape {
        Slope => heights.chunks_mut(3).for_each(|chunk| gen.shuffle(chunk)),
        Tank => (heights[0], heights[count - 1]) = (most, most),
        _ => {}
    }
    let drain_count = match shape {
        Valley | Tank => 0,
        Noise | Ties => gen.int(0..=count.isqrt()),
        Slope => gen.int(0..=1),
        DrainedValley => 1,
        ManyDrains => gen.pick(&[count / 3, count / 3, count]),
    };
    let mut drains = gen.distinct(drain_count, 0..=count - 1);
    drains.sort_unstable();
    gen.line([count, drain_count]);
    gen.line(heights);
    gen.line(drains);
}

fn main() {
    testgen::run(generate);
}
