//! Days with long shifts from every start, with many soups or with few.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// No soup comes twice, and there are pots for half of them.
    AllDifferent,
    /// Long blocks of one soup, and two pots.
    Blocks,
    /// Each soup comes about twice, and there are pots for about half of them.
    Repeats,
    /// The soups come round in turn, and there is one pot too few.
    Cycle,
    /// Four soups at random.
    FewSoups,
    /// A pot for every order.
    SparePots,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[AllDifferent, Blocks, Repeats, Cycle, FewSoups, SparePots]);
    let count = gen.length(1, 10, 600_000);
    let menu: Vec<u32> = gen.distinct(count.max(4), 1..=gen.scale(4, 12, 10_000_000));

    let half = count.div_ceil(2);
    let (pots, orders): (usize, Vec<u32>) = match shape {
        AllDifferent => (half, menu[..count].to_vec()),
        Blocks => (2, (0..count).map(|order| menu[4 * order / count]).collect()),
        Repeats => (half.div_ceil(2), (0..count).map(|_| gen.pick(&menu[..half])).collect()),
        Cycle => (half - 1, (0..count).map(|order| menu[order % half]).collect()),
        FewSoups => (gen.int(1..=3), (0..count).map(|_| gen.pick(&menu[..4])).collect()),
        SparePots => (count, (0..count).map(|_| gen.pick(&menu)).collect()),
    };
    gen.line([count, pots.clamp(1, count)]);
    gen.line(orders);
}

fn main() {
    testgen::run(generate);
}
