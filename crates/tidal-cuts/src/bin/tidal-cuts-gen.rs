//! Orders of proposals that make a careless union-find deep, and mixes of dug and refused canals.

use testgen::{Gen, GraphShape};

#[derive(Clone, Copy)]
enum Shape {
    /// One town is named first in nearly every proposal, with a new town each time.
    HubFirst,
    /// The same, with the hub named second.
    HubSecond,
    /// Any two towns, and a few ports.
    Scattered,
    /// Half of the towns are ports.
    Coast,
    /// A ring in any order, so that only the last proposal closes it.
    Ring,
    /// Every town is a port, so that all are refused.
    AllPorts,
    /// The hub is town 0, and the new towns rise: deep if the greater root always goes on top.
    Rising,
    /// The mirror image: deep if the lesser root always goes on top.
    Falling,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[HubFirst, HubSecond, Scattered, Coast, Ring, AllPorts, Rising, Falling]);
    let towns = gen.length(2, 10, 80_000);
    let port_count = match shape {
        HubFirst | HubSecond | Ring | Rising | Falling => 0,
        Scattered => gen.int(0..=towns.isqrt()),
        Coast => towns / 2,
        AllPorts => towns,
    };
    let mut canals = match shape {
        HubFirst | HubSecond | Rising | Falling => {
            gen.spanning_tree(GraphShape::Star, towns - towns / 10)
        }
        Ring => (0..towns).map(|town| (town, (town + 1) % towns)).collect(),
        _ => Vec::new(),
    };
    if !matches!(shape, Rising | Falling) {
        gen.shuffle(&mut canals);
    }
    if let HubSecond = shape {
        canals = canals.into_iter().map(|(a, b)| (b, a)).collect();
    }
    while canals.len() < towns {
        let a = gen.int(0..=towns - 1);
        canals.push((a, (a + gen.int(1..=towns - 1)) % towns));
    }
    let numbers = match shape {
        Rising => (0..towns).collect(),
        Falling => (0..towns).rev().collect(),
        _ => gen.distinct(towns, 0..=towns - 1),
    };
    let ports = gen.distinct(port_count, 0..=towns - 1);
    gen.line([towns, port_count, canals.len()]);
    gen.line(ports);
    for (a, b) in canals {
        gen.line([numbers[a], numbers[b]]);
    }
}

fn main() {
    testgen::run(generate);
}
