//! Markets with loops, long chains and separate groups. Every thing has a hidden price, so that the
//! rates agree.

use testgen::{Gen, GraphShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A group with a rate for nearly every pair, and two things that it cannot reach.
    Dense,
    /// One group with no loops.
    Tree(GraphShape),
    /// Random pairs, which may repeat.
    Groups,
    /// No two rates share a name.
    Pairs,
}

/// Different names. Short ones from few letters are often parts of each other.
fn names(gen: &mut Gen, count: usize) -> Vec<String> {
    let longest = gen.grow(3, 3, 12);
    let mut names = Vec::new();
    if gen.chance(0.3) {
        // Every plain object in JavaScript has this key.
        names.push("constructor".to_string());
    }
    while names.len() < count {
        let length = gen.int(1..=longest);
        let name = gen.word(length, "abcyz");
        if !names.contains(&name) {
            names.push(name);
        }
    }
    gen.shuffle(&mut names);
    names
}

/// Prices from 1 to 10,000. Of any two, one divided by the other has at most four decimal places.
fn prices(gen: &mut Gen, count: usize) -> Vec<u32> {
    let (most_threes, most_tens) = gen.pick(&[(0, 4), (2, 3)]);
    let most_tens = gen.scale(1, 1, most_tens);
    let powers = [(2u32, most_tens), (3, most_threes), (5, most_tens)];
    let mut price = || powers.iter().map(|&(base, most)| base.pow(gen.int(0..=most))).product();
    (0..count).map(|_| price()).collect()
}

fn generate(gen: &mut Gen) {
    use GraphShape::*;
    use Shape::*;
    let shape = gen.shape(&[Dense, Tree(Chain), Groups, Tree(Star), Tree(Bushy), Pairs]);
    let (count, questions) = (gen.length(0, 8, 200), gen.length(1, 6, 200));

    let things = match shape {
        Dense => (2 * count).isqrt() + 2,
        Tree(_) => count + 1,
        Groups => count + 2,
        Pairs => 2 * count,
    };
    let mut edges = match shape {
        Dense if count > 0 => {
            let mut edges = Vec::new();
            gen.fill_edges(&mut edges, things - 2, count - 1);
            edges.push((things - 2, things - 1));
            edges
        }
        Dense => Vec::new(),
        Tree(shape) => gen.spanning_tree(shape, things),
        Groups => {
            let pairs = (0..count).map(|_| gen.distinct(2, 0..=things - 1));
            pairs.map(|pair| (pair[0], pair[1])).collect()
        }
        Pairs => (0..count).map(|pair| (2 * pair, 2 * pair + 1)).collect(),
    };
    gen.shuffle(&mut edges);
    // The last name is in no rate.
    let (names, prices) = (names(gen, things + 1), prices(gen, things));

    gen.line([edges.len(), questions]);
    for &(a, b) in &edges {
        let is_exact =
            |item: usize, unit: usize| (prices[item] * 10_000).is_multiple_of(prices[unit]);
        let is_turned = !is_exact(a, b) || (is_exact(b, a) && gen.chance(0.5));
        let (item, unit) = if is_turned { (b, a) } else { (a, b) };
        let value = f64::from(prices[item]) / f64::from(prices[unit]);
        gen.line([&names[item], &names[unit], &value.to_string()]);
    }
    for _ in 0..questions {
        let any = gen.int(0..=things);
        let mut pair = match gen.int(1..=12) {
            1 => [any, any],
            2 => [things, gen.pick(&[any, things])],
            3 => [0, things.saturating_sub(1)],
            4 if !edges.is_empty() => gen.pick(&edges).into(),
            _ => [any, gen.int(0..=things.saturating_sub(1))],
        };
        gen.shuffle(&mut pair);
        gen.line(pair.map(|thing| &names[thing]));
    }
}

fn main() {
    testgen::run(generate);
}
