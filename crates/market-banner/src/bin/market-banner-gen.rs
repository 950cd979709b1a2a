//! Rows in which the best pair is far from the ends, or hardly better than many others.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Each pole and its mirror image hold about the same area, so that bounds rule out little.
    Spire,
    /// Rising evenly to the middle, and falling again.
    Roof,
    /// Sorted, one way or the other.
    Slope,
    /// Two tall poles among short ones.
    Masts,
    /// Only two heights, so that the ends often tie.
    Ties,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Spire, Roof, Slope, Masts, Ties, Random]);
    let count = gen.length(2, 10, 500_000);
    let tallest: u64 = gen.scale(2, 16, 1_000_000_000);

    let to_mirror = (0..count).map(|pole| pole.abs_diff(count - 1 - pole) as u64);
    let mut heights: Vec<u64> = match shape {
        Spire => to_mirror.map(|width| (tallest / width.max(1)).max(1)).collect(),
        Roof => to_mirror.map(|width| tallest - tallest * width / count as u64).collect(),
        Masts => gen.ints(count, 1..=(tallest / count as u64).max(2)),
        Ties => gen.ints(count, tallest - 1..=tallest),
        Slope | Random => gen.ints(count, 1..=tallest),
    };
    match shape {
        Slope if gen.chance(0.5) => heights.sort_unstable(),
        Slope => heights.sort_unstable_by(|a, b| b.cmp(a)),
        Masts => gen.distinct(2, 0..=count - 1).into_iter().for_each(|at| heights[at] = tallest),
        _ => {}
    }
    gen.line([count]);
    gen.line(heights);
}

fn main() {
    testgen::run(generate);
}
