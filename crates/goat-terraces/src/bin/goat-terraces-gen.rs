//! Hillsides with very many climbs, or one very long one, facing any way.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// An even slope from corner to corner: exponentially many climbs.
    Ramp,
    /// One climb through every terrace, with short cuts between its rows: the greatest answer.
    Snake,
    /// The same climb, with a leap that allows no short cut, and its top at the greatest height.
    NarrowSnake,
    /// A rough slope, on which some rises are too high.
    Rough,
    /// Any heights and any leap.
    Noise,
    /// Heights of 0 to 3, and so many ties.
    Flat,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Ramp, Snake, NarrowSnake, Rough, Noise, Flat]);
    let (rows, columns) = (gen.length(1, 5, 200), gen.length(1, 5, 200));
    let most: usize = gen.scale(3, 25, 1_000_000_000);
    let leap = match shape {
        Ramp | Snake => most,
        NarrowSnake => 1,
        Rough => 5,
        Noise => gen.int(most / 3..=most),
        Flat => gen.int(1..=2),
    };
    let mut heights = vec![vec![0; columns]; rows];
    for (row, line) in heights.iter_mut().enumerate() {
        for (column, height) in line.iter_mut().enumerate() {
            let along = row * columns + if row % 2 == 0 { column } else { columns - 1 - column };
            *height = match shape {
                Ramp => row + column,
                Snake => along,
                NarrowSnake => most.saturating_sub(rows * columns - 1) + along,
                Rough => 3 * (row + column) + gen.int(0..=5),
                Noise => gen.int(0..=most),
                Flat => gen.int(0..=3),
            };
        }
    }
    if gen.chance(0.5) {
        heights.reverse();
    }
    if gen.chance(0.5) {
        heights.iter_mut().for_each(|line| line.reverse());
    }
    gen.line([rows, columns, leap]);
    for line in heights {
        gen.line(line);
    }
}

fn main() {
    testgen::run(generate);
}
