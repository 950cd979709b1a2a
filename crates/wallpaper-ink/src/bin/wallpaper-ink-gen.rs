//! Pieces within one block, across its seams, and as large as the sheet.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The largest block, and pieces anywhere on the sheet.
    Anywhere,
    /// Every piece lies in the first print of the block.
    FirstBlock,
    /// The sides of the pieces lie on or next to the seams of an oblong block.
    Seams,
    /// Pieces of one or two rows and columns, far out on the sheet.
    Scraps,
    /// A block of one row or one column: the most repeats.
    Strip,
    /// The most ink everywhere, and pieces of nearly all the sheet: the greatest answer.
    Solid,
}

/// The first and the last row of a piece, or its first and last column.
fn span(gen: &mut Gen, shape: Shape, period: usize) -> (usize, usize) {
    let last = gen.scale(3, 12, 99_999usize).max(period);
    let mut ends = [0; 2].map(|_| gen.int(0..=last));
    match shape {
        Shape::Anywhere | Shape::Strip => {}
        Shape::FirstBlock => ends = ends.map(|end| end % period),
        Shape::Seams => {
            ends = ends.map(|end| (end - end % period + gen.int(0..=2)).saturating_sub(1).min(last))
        }
        Shape::Scraps => ends[1] = last.min(ends[0] + gen.int(0..=1)),
        Shape::Solid => ends = [gen.int(0..=1), last - gen.int(0..=1)],
    }
    (ends[0].min(ends[1]), ends[0].max(ends[1]))
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Anywhere, FirstBlock, Seams, Scraps, Strip, Solid]);
    let mut sides = [gen.length(1, 4, 500), gen.length(1, 4, 500)];
    let narrow = gen.int(0..=1);
    match shape {
        Seams | Scraps => sides[narrow] = gen.int(1..=sides[narrow]),
        Strip => sides[narrow] = 1,
        _ => {}
    }
    let [rows, columns] = sides;
    let count = gen.length(1, 5, 40_000);
    gen.line([rows, columns, count]);
    let least = if let Solid = shape { 9 } else { 0 };
    for _ in 0..rows {
        let ink = gen.ints(columns, least..=9);
        gen.line(ink);
    }
    for _ in 0..count {
        let (top, bottom) = span(gen, shape, rows);
        let (left, right) = span(gen, shape, columns);
        gen.line([top, left, bottom, right]);
    }
}

fn main() {
    testgen::run(generate);
}
