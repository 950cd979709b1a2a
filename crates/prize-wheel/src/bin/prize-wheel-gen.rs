//! Wheels of even and uneven sections, with steps that are mostly a section's first or last.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Every spin stops in the last tenth of the sections.
    Far,
    /// Every spin stops in the first tenth of the sections.
    Near,
    /// All the widths are the greatest.
    Widest,
    /// All the widths are 1.
    Narrowest,
    /// The narrowest sections lie between the widest.
    Uneven,
    /// The first section is most of the wheel, so a step says little about its section's index.
    Skewed,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Far, Near, Widest, Narrowest, Uneven, Skewed, Random]);
    let sections = gen.length(1, 8, 100_000);
    let is_for_time = matches!(shape, Far | Near | Skewed);
    let spins = gen.length(1, 8, if is_for_time { 100_000 } else { 20_000 });
    let (pattern, widest) = match shape {
        Far | Near | Skewed => (ArrayShape::Random, gen.grow(1, 5, 99)),
        Widest => (ArrayShape::AllMost, gen.scale(1, 5, 1_000_000_000)),
        Narrowest => (ArrayShape::AllLeast, 1),
        Uneven => (ArrayShape::BothEnds, gen.scale(2, 9, 1_000_000_000)),
        Random => (ArrayShape::Random, gen.scale(2, 9, 1_000_000_000)),
    };
    let mut widths: Vec<u64> = gen.array(pattern, sections, 1..=widest);
    if matches!(shape, Skewed) {
        widths[0] = gen.scale(2, 99, 1_000_000_000);
    }
    let mut starts = vec![0];
    for (section, width) in widths.iter().enumerate() {
        starts.push(starts[section] + width);
    }

    gen.line([sections, spins]);
    gen.line(widths);
    let last = sections - 1;
    for _ in 0..spins {
        let section = match shape {
            Far => gen.int(last - last / 10..=last),
            Near => gen.int(0..=last / 10),
            _ if gen.chance(0.1) => gen.pick(&[0, last]),
            _ => gen.int(0..=last),
        };
        let (start, end) = (starts[section], starts[section + 1] - 1);
        let inside = gen.int(start..=end);
        let step = gen.pick(&[start, inside, end]);
        gen.line([step]);
    }
}

fn main() {
    testgen::run(generate);
}
