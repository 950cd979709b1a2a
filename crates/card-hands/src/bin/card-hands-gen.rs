//! From all cards equal to all different, and up to the greatest number of hands.

use testgen::Gen;

const MAX_HANDS: usize = 10_000;

#[derive(Clone, Copy)]
enum Shape {
    /// Many cards with at most three different numbers.
    FewNumbers,
    /// At the largest size, exactly 10,000 hands.
    MostHands,
    AllDifferent,
    AllEqual,
    /// One to three copies of each number.
    Random,
    Pairs,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[FewNumbers, MostHands, AllDifferent, AllEqual, Random, Pairs]);
    let count = gen.length(1, 6, 30);
    let highest: i32 = gen.scale(3, 11, 999);

    let mut cards = Vec::new();
    let mut hands = 1;
    for (index, number) in gen.distinct(count, -highest..=highest).into_iter().enumerate() {
        let wanted = match shape {
            FewNumbers => gen.int(count.div_ceil(3)..=count.div_ceil(2)),
            MostHands => [1, 4, 9][index % 3],
            AllDifferent => 1,
            AllEqual => count,
            Random => gen.int(1..=3),
            Pairs => 2,
        };
        let copies = wanted.min(count - cards.len()).min(MAX_HANDS / hands - 1);
        cards.extend(std::iter::repeat_n(number, copies));
        hands *= copies + 1;
    }
    gen.shuffle(&mut cards);
    gen.line([cards.len()]);
    gen.line(cards);
}

fn main() {
    testgen::run(generate);
}
