//! Archipelagos that make one group grow island by island, or fall into very many groups.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Cheap cables from one island to all the others, written either way round: a union-find
    /// that links its roots blindly grows a chain.
    Star,
    /// One line of cables, dearer and dearer along it.
    Line,
    /// Cables at random, priced as the turbines are.
    Random,
    /// Few cables, so that there are many groups, and everything is dear.
    Scattered,
    /// Few islands and many cables, which often join the same islands.
    Dense,
    /// Cables at random, and only two prices.
    Ties,
    /// Cables from the first island to the second, the third and so on, dearer and dearer: a
    /// union-find that puts the lesser root under the greater grows a chain.
    FromFirst,
    /// The same from the last island down, for one that puts the greater root under the lesser.
    FromLast,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Star, Line, Random, Scattered, Dense, Ties, FromFirst, FromLast]);
    let islands = match shape {
        Dense => gen.length(1, 4, 500),
        _ => gen.length(1, 7, 150_000),
    };
    let cables = match shape {
        _ if islands == 1 => 0,
        Scattered => islands / 3,
        _ => gen.length(0, 9, 200_000),
    };
    let dearest = gen.scale(1, 9, 10_000_000usize);
    let prices = match shape {
        Star | Line | Scattered | FromFirst | FromLast => dearest.div_ceil(2)..=dearest,
        Random | Dense => 1..=dearest,
        Ties => (dearest - 1).max(1)..=dearest,
    };

    let mut numbers: Vec<usize> = (1..=islands).collect();
    match shape {
        FromFirst => {}
        FromLast => numbers.reverse(),
        _ => gen.shuffle(&mut numbers),
    }
    let mut offers = Vec::new();
    for index in 1..=cables {
        let (mut ends, price) = match shape {
            Star | FromFirst | FromLast if index < islands => (vec![0, index], index.min(dearest)),
            Line if index < islands => (vec![index - 1, index], index.min(dearest)),
            _ => (gen.distinct(2, 0..=islands - 1), gen.int(prices.clone())),
        };
        if shape == Star {
            gen.shuffle(&mut ends);
        }
        offers.push([numbers[ends[0]], numbers[ends[1]], price]);
    }
    gen.shuffle(&mut offers);

    let turbines = gen.ints(islands, prices);
    gen.line([islands, cables]);
    gen.line(turbines);
    for offer in offers {
        gen.line(offer);
    }
}

fn main() {
    testgen::run(generate);
}
