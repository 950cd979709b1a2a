//! Benches made from a hidden plan, with drip lines that forbid nothing, a little or a great deal.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every pot has its own line: the most plans, and the most work.
    Free,
    /// Short lines, which leave many plans.
    ShortLines,
    /// Every line has each herb once, which leaves few.
    FullLines,
    /// More pots are planted already, on short lines.
    Planted,
    /// One more pot is planted, with any herb, so there may be no plan.
    Stray,
    /// The last pot shares a line with one of each herb, which shows only at the very end.
    LateClash,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Free, ShortLines, FullLines, Planted, Stray, LateClash]);
    let side = gen.grow(3, 5, 6);
    let pots = side * side;
    // An addition table, with its rows and columns shuffled, has each herb once in each.
    let (rows, columns) = (gen.distinct(side, 0..=side - 1), gen.distinct(side, 0..=side - 1));
    let plan: Vec<usize> =
        (0..pots).map(|pot| (rows[pot / side] + columns[pot % side]) % side + 1).collect();

    let mut lines: Vec<usize> = (0..pots).collect();
    match shape {
        Free => {}
        LateClash => lines[..side].fill(pots - 1),
        _ => {
            let count = if let FullLines = shape { side } else { gen.int(2 * side..=pots) };
            for herb in 1..=side {
                let with_herb = (0..pots).filter(|&pot| plan[pot] == herb);
                for (pot, line) in with_herb.zip(gen.distinct(side, 0..=count - 1)) {
                    lines[pot] = line;
                }
            }
        }
    }
    let shown = |pot: usize| match shape {
        _ if pot < side || pot.is_multiple_of(side) => plan[pot],
        Planted if gen.chance(0.15) => plan[pot],
        _ => 0,
    };
    let mut herbs: Vec<usize> = (0..pots).map(shown).collect();
    if let Stray = shape {
        herbs[gen.int(side..=pots - 1)] = gen.int(1..=side);
    }
    gen.line([side]);
    for row in herbs.chunks(side).chain(lines.chunks(side)) {
        gen.line(row);
    }
}

fn main() {
    testgen::run(generate);
}
