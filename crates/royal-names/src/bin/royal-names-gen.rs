//! From a ruler for each tablet to one ruler for all, joined in awkward orders.

use std::collections::BTreeSet;

use testgen::{Gen, GraphShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A different name on each tablet: the most rulers.
    Strangers,
    /// One to four names from a pool, so that rulers of every size form.
    Mixed,
    /// Pairs that make one long chain, in any order.
    Chain,
    /// One name comes first on every tablet, with a new name after it.
    FamousFirst,
    /// The same, with the famous name second.
    FamousLast,
    /// One tablet with all the names.
    OneTablet,
    /// The same name on every tablet.
    OneName,
    /// As `FamousFirst`, but the new names fall in dictionary order: each is the new heading.
    Falling,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[Strangers, Mixed, Chain, FamousFirst, FamousLast, OneTablet, OneName, Falling]);
    let total = gen.length(2, 16, 60_000);
    let longest = gen.grow(2, 3, 12);
    let alphabet = &"azbcdefghijklmnopqrstuvwxy"[..gen.grow(3, 3, 26)];
    let mut names = BTreeSet::new();
    while names.len() < total {
        let length = gen.int(1..=longest + usize::from(longest < 3));
        names.insert(gen.word(length, alphabet));
    }
    let mut names: Vec<String> = names.into_iter().collect();
    if !matches!(shape, Falling) {
        gen.shuffle(&mut names);
    }

    let mut tablets: Vec<Vec<usize>> = match shape {
        Strangers => (0..total).map(|name| vec![name]).collect(),
        Mixed => {
            let (mut tablets, mut left) = (Vec::new(), total);
            while left > 0 {
                let size = gen.int(1..=4).min(left);
                tablets.push(gen.ints(size, 0..=total - 1 - total / 4));
                left -= size;
            }
            tablets
        }
        Chain => {
            let links = gen.spanning_tree(GraphShape::Chain, total / 2 + 1);
            links.into_iter().map(|(a, b)| vec![a, b]).collect()
        }
        FamousFirst => (1..=total / 2).map(|name| vec![0, name]).collect(),
        FamousLast => (1..=total / 2).map(|name| vec![name, 0]).collect(),
        OneTablet => vec![(0..total).collect()],
        OneName => vec![vec![0]; total],
        Falling => (0..total / 2).rev().map(|name| vec![total - 1, name]).collect(),
    };
    if !matches!(shape, Falling) {
        gen.shuffle(&mut tablets);
    }
    gen.line([tablets.len()]);
    for tablet in tablets {
        let written = tablet.iter().map(|&name| names[name].clone());
        gen.line([tablet.len().to_string()].into_iter().chain(written));
    }
}

fn main() {
    testgen::run(generate);
}
