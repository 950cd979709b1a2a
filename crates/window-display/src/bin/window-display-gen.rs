//! Loans with many ties, and from one stand to more than there are titles.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every title is lent once and is on display: the longest answer.
    AllDifferent,
    /// A few loans for each title, so that the last stand is decided by a tie.
    Ties,
    /// The titles are lent once, twice, three times and so on: the most different counts.
    Staircase,
    /// Every title is lent twice, so that first and latest loans give different orders.
    Pairs,
    /// One favourite takes half of the loans, above a long run of empty buckets.
    Favourite,
    /// One title only: the greatest count.
    OneTitle,
    /// Each title has half the loans of the one above it: counts of every size must be compared.
    Halving,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[AllDifferent, Ties, Staircase, Pairs, Favourite, OneTitle, Halving]);
    let count = gen.length(1, 12, 200_000);
    let most: usize = gen.scale(2, 15, 1_000_000_000);
    let titles = gen.distinct(count, 0..=most.max(count));
    let loan = |index: usize| match shape {
        AllDifferent => titles[index],
        Ties => titles[gen.int(0..=count / 3)],
        Staircase => titles[((8 * index + 1).isqrt() - 1) / 2],
        Pairs => titles[index / 2],
        Favourite if index.is_multiple_of(2) => titles[0],
        Favourite => gen.pick(&titles),
        OneTitle => most,
        Halving => titles[(index + 1).trailing_zeros() as usize],
    };
    let mut loans: Vec<usize> = (0..count).map(loan).collect();
    gen.shuffle(&mut loans);
    let stands = match shape {
        AllDifferent | Halving => count,
        Ties | Pairs | Favourite => gen.int(1..=count / 3 + 1),
        Staircase => gen.int(1..=2 * count.isqrt()),
        OneTitle => gen.scale(1, 5, 200_000),
    };
    gen.line([count, stands]);
    gen.line(loans);
}

fn main() {
    testgen::run(generate);
}
