//! Price lists that allow from one bag to vastly many.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Prices of 1 to 3, often equal: the most work, and counts far past the modulus.
    Pennies,
    /// Middling prices, so that many large counts are added at the end.
    Middling,
    /// Any prices, some above the money.
    Noise,
    /// Prices with a common factor, which leave most totals out of reach.
    Multiples,
    /// One cheap kind among dear ones.
    OneCheap,
    /// Nothing can be bought.
    TooDear,
    /// A price of 1 amid even ones. The kinds on either side of it have no bag for an odd total.
    OneOdd,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Pennies, Middling, Noise, Multiples, OneCheap, TooDear, OneOdd]);
    let kinds = gen.length(1, 4, 60);
    let most: usize = gen.scale(3, 20, 5_000);
    let root = most.isqrt();
    let money = match shape {
        Pennies | Middling | OneCheap | OneOdd => most,
        Noise | Multiples => gen.int(most / 2..=most),
        TooDear => gen.int(0..=most - 1),
    };
    let mut prices = match shape {
        Pennies => gen.ints(kinds, 1..=3),
        Middling => gen.ints(kinds, root..=2 * root),
        Noise => gen.ints(kinds, 1..=most),
        Multiples => gen.ints(kinds, 1..=root).iter().map(|price| 3 * price).collect(),
        OneCheap => gen.ints(kinds, most / 3..=most),
        TooDear => gen.ints(kinds, money + 1..=most),
        OneOdd => gen.ints(kinds, 1..=root).iter().map(|price| 2 * price).collect(),
    };
    match shape {
        OneCheap => prices[gen.int(0..=kinds - 1)] = gen.int(1..=3),
        OneOdd => prices[kinds / 2] = 1,
        _ => {}
    }
    gen.line([kinds, money]);
    gen.line(prices);
}

fn main() {
    testgen::run(generate);
}
