//! Photos of even and odd size, on which a pixel in the wrong place shows.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Random,
    /// The same, with an odd size, so that one pixel is the centre.
    OddSize,
    /// The pixels count up row by row, and start again after 255.
    Counting,
    BlackAndWhite,
    /// One white pixel on black.
    OneDot,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Random, OddSize, Counting, BlackAndWhite, OneDot]);
    let size = gen.length(1, 6, 150);
    let size = if shape == OddSize { (size - 1) | 1 } else { size };
    let count = size * size;
    let brightest = gen.scale(9, 99, 255);

    let pixels: Vec<usize> = match shape {
        Random | OddSize => gen.ints(count, 0..=brightest),
        Counting => (0..count).map(|index| index % 256).collect(),
        BlackAndWhite => gen.array(ArrayShape::BothEnds, count, 0..=255),
        OneDot => {
            let mut pixels = vec![0; count];
            pixels[gen.int(0..=count - 1)] = 255;
            pixels
        }
    };
    gen.line([size]);
    pixels.chunks(size).for_each(|row| gen.line(row));
}

fn main() {
    testgen::run(generate);
}
