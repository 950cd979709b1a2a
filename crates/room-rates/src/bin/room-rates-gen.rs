//! Offers long and short, and enquiries that fall on, beside and between their ends.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Cheap offers for one night, and dear ones for most nights. Many hold at once, and a search
    /// in order of price is long too.
    Teasers,
    /// Any offers.
    Noise,
    /// Short offers with gaps between them.
    Short,
    /// Two prices only: many ties.
    Ties,
    /// Each lies within the dearer ones, so that the answer keeps changing.
    Nested,
    /// The cheapest lasts longest, and all the others end unseen beneath it.
    Buried,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Teasers, Noise, Short, Ties, Nested, Buried]);
    let count = gen.length(1, 7, 80_000);
    let enquiries = gen.length(1, 7, 80_000);
    let most: u32 = gen.scale(3, 16, 1_000_000);
    let dearest: u32 = gen.scale(2, 9, 100_000);
    let step = most.div_ceil(count as u32);
    let mut offers = Vec::new();
    for index in 0..count {
        let (first, price) = (gen.int(0..=most), gen.int(1..=dearest));
        offers.push(match shape {
            Teasers if index % 3 > 0 => [first, first, price.div_ceil(2)],
            Teasers => [first / 4, most - gen.int(0..=most / 4), dearest - price / 2],
            Noise => [first, gen.int(first..=most), price],
            Short => [first, most.min(first + gen.int(0..=2 * step)), price],
            Ties => [first, gen.int(first..=most), dearest - price % 2],
            Nested => {
                let inset = u64::from(most / 2) * u64::from(dearest - price) / u64::from(dearest);
                [inset as u32, most - inset as u32, price]
            }
            Buried if index == 0 => [0, most - most / 4, 1],
            Buried => [first / 2, gen.int(first / 2..=most - most / 4), price],
        });
    }
    gen.shuffle(&mut offers);
    let night = |_| {
        let [first, last, _] = gen.pick(&offers);
        if matches!(shape, Teasers) || gen.chance(0.5) {
            return gen.int(0..=most);
        }
        gen.pick(&[first.saturating_sub(1), first, last, most.min(last + 1)])
    };
    let nights: Vec<u32> = (0..enquiries).map(night).collect();
    gen.line([count, enquiries]);
    for offer in offers {
        gen.line(offer);
    }
    gen.line(nights);
}

fn main() {
    testgen::run(generate);
}
