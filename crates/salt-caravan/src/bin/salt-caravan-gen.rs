//! Deserts where the limit on the days decides the journey, with and without profits.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Any trails and any costs, so that rings make a profit.
    Tangle,
    /// Forward trails. The long ones are much dearer, but there are too few days without them.
    Hurry,
    /// One chain of the dearest trails, with just enough days: the greatest answer.
    Chain,
    /// The same chain, and one day too few.
    TooLate,
    /// Every trail makes the greatest profit: the least answer.
    Bonanza,
    /// No trail leaves the half with the start, and the other half is full of profits.
    Apart,
    /// Any trails, none of which makes a profit.
    Tolls,
    /// Every trail costs 0, which a memo may take for "not computed".
    Free,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Tangle, Hurry, Chain, TooLate, Bonanza, Apart, Tolls, Free]);
    let oases = gen.length(2, 6, 500);
    let most: i64 = gen.scale(2, 9, 1_000_000_000);
    let days = match shape {
        Hurry => oases / 2,
        Chain => oases - 1,
        TooLate => (oases - 2).max(1),
        _ => gen.length(1, 6, 500),
    };
    let mut trails = Vec::new();
    if let Hurry | Chain | TooLate = shape {
        let cost = if let Hurry = shape { most / 25 } else { most };
        trails.extend((1..oases).map(|to| (to - 1, to, cost)));
    }
    let count = if let Chain | TooLate = shape { 0 } else { gen.length(0, 12, 2000) };
    for _ in trails.len()..count {
        let from = gen.int(0..=oases - 1);
        let to = (from + gen.int(1..=oases - 1)) % oases;
        trails.push(match shape {
            Hurry => {
                let from = from.min(oases - 2);
                let to = (from + gen.int(1..=5)).min(oases - 1);
                let dearest = most * (to - from).pow(2) as i64 / 25;
                (from, to, gen.int(dearest / 2..=dearest))
            }
            Bonanza => (from, to, -most),
            Apart if from < oases / 2 && to >= oases / 2 => (to, from, -most),
            Apart => (from, to, gen.int(-most..=0)),
            Tolls => (from, to, gen.int(0..=most)),
            Free => (from, to, 0),
            _ => (from, to, gen.int(-most..=most)),
        });
    }
    if gen.chance(0.5) {
        gen.shuffle(&mut trails);
    }
    gen.line([oases, trails.len(), days]);
    for (from, to, cost) in trails {
        gen.line([from as i64, to as i64, cost]);
    }
}

fn main() {
    testgen::run(generate);
}
