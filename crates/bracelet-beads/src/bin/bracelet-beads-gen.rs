//! Designs that are shuffled pieces of the strand, so that some pieces are good and some are not.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Half the strand's length, and many colours: the most work to count or to compare again.
    Wide,
    /// Three colours and a short design: many repeats, and many pieces near the allowance.
    FewColours,
    /// The strand repeats but for a few flaws, and nothing may be bought.
    Flawed,
    /// A design that has nothing to do with the strand: often no piece is good.
    Unrelated,
    /// One bead, which may be bought: every start is good.
    Everything,
    /// One colour, and a design as long as the strand: the greatest count of a colour.
    Whole,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Wide, FewColours, Flawed, Unrelated, Everything, Whole]);
    let length = gen.length(1, 12, 100_000);
    let most: usize = gen.scale(1, 5, 99_999);
    let width = match shape {
        Wide => length.div_ceil(2),
        FewColours | Flawed | Unrelated => gen.int(1..=length.min(2 * length.isqrt())),
        Everything => 1,
        Whole => length,
    };
    let mut strand = match shape {
        FewColours => (0..length).map(|_| gen.pick(&[0, most / 2, most])).collect(),
        Whole => vec![most; length],
        _ => gen.ints(length, 0..=most),
    };
    if let Flawed = shape {
        for index in width..length {
            if !gen.chance(0.3 / width as f64) {
                strand[index] = strand[index - width];
            }
        }
    }
    let start = gen.int(0..=length - width);
    let mut design = match shape {
        Unrelated => gen.ints(width, 0..=most),
        _ => strand[start..start + width].to_vec(),
    };
    gen.shuffle(&mut design);
    let allowance = match shape {
        Wide | Unrelated => width / 4,
        FewColours => gen.int(0..=width.isqrt()),
        Flawed | Whole => 0,
        Everything => 1,
    };
    gen.line([length, width, allowance]);
    gen.line(strand);
    gen.line(design);
}

fn main() {
    testgen::run(generate);
}
