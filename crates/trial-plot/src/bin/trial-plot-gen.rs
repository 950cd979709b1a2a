//! Fields with large squares that stray beds and borders cut short.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// One crop but for a few stray beds: large squares, which fail late.
    Strays,
    /// One crop: the greatest side.
    OneCrop,
    /// Rectangles of several crops, sown over each other.
    Patches,
    /// Two crops, one much the commoner.
    Speckled,
    /// No two neighbours alike: the greatest count.
    Chequered,
    /// Two bands of equal height, whose many squares tie.
    Bands,
    /// Two crops that meet along a slope.
    Slope,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Strays, OneCrop, Patches, Speckled, Chequered, Bands, Slope]);
    let (rows, columns) = (gen.length(1, 7, 600), gen.length(1, 7, 600));
    let mut field = vec![vec!['a'; columns]; rows];
    for (row, beds) in field.iter_mut().enumerate() {
        for (column, bed) in beds.iter_mut().enumerate() {
            let is_other = match shape {
                Speckled => gen.chance(0.15),
                Chequered => (row + column) % 2 == 1,
                Bands => row >= rows / 2,
                Slope => row + column < rows * 2 / 3,
                _ => false,
            };
            if is_other {
                *bed = 'z';
            }
        }
    }
    if let Strays | Patches = shape {
        for _ in 0..gen.grow(1, 3, 12) {
            let (top, left) = (gen.int(0..=rows - 1), gen.int(0..=columns - 1));
            let (bottom, right) = match shape {
                Strays => (top, left),
                _ => (gen.int(top..=rows - 1), gen.int(left..=columns - 1)),
            };
            let crop = char::from(gen.int(b'b'..=b'z'));
            for beds in &mut field[top..=bottom] {
                beds[left..=right].fill(crop);
            }
        }
    }
    gen.line([rows, columns]);
    for beds in field {
        gen.line([String::from_iter(beds)]);
    }
}

fn main() {
    testgen::run(generate);
}
