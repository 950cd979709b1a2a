//! Shelves on which the pair comes late, comes many times over, or never comes.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Even prices and an odd voucher.
    NoPair,
    /// The same, but the last item completes a pair.
    LastItem,
    /// The same with three even prices, so that many earlier items would do.
    Repeats,
    /// One or two items cost half the voucher, and the others less.
    Halves,
    /// Any prices, some of them above the voucher's value.
    Random,
    /// Even prices in rising order, and a last item that goes with the dearest of them.
    Rising,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[NoPair, LastItem, Repeats, Halves, Random, Rising]);
    let count = gen.length(1, 10, 500_000);
    let dearest: u64 = gen.scale(2, 12, 1_000_000_000);

    let odd = dearest | 1;
    let even = |gen: &mut Gen| 2 * gen.int(1..=dearest / 2);
    let (voucher, mut prices): (u64, Vec<u64>) = match shape {
        NoPair | LastItem | Rising => (odd, (0..count).map(|_| even(gen)).collect()),
        Repeats => {
            let few = [even(gen), even(gen), even(gen)];
            (odd, (0..count).map(|_| gen.pick(&few)).collect())
        }
        Halves => (2 * dearest, gen.ints(count, 1..=dearest - 1)),
        Random => (gen.int(2..=dearest), gen.ints(count, 1..=dearest)),
    };
    match shape {
        LastItem | Repeats => prices[count - 1] = voucher - gen.pick(&prices),
        Halves => (0..gen.int(1..=2)).for_each(|_| prices[gen.int(0..=count - 1)] = dearest),
        Rising if count > 1 => {
            prices.sort_unstable();
            prices[count - 1] = voucher - prices[count - 2];
        }
        NoPair | Random | Rising => {}
    }
    gen.line([count as u64, voucher]);
    gen.line(prices);
}

fn main() {
    testgen::run(generate);
}
