//! Maps that are deep, wide, dense, or full of short cycles.

use testgen::{Gen, GraphShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A random tree, and half as many tunnels again.
    Sparse,
    /// One line with station 1 at its end: the deepest search.
    Line,
    /// One station has a tunnel to every other.
    Star,
    /// Every two stations have a tunnel.
    Complete,
    /// A square grid, where very many shortest paths lead to one station.
    Grid,
    /// One cycle through all the stations.
    Ring,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Sparse, Line, Star, Complete, Grid, Ring]);
    let count = match shape {
        Sparse | Line | Star => gen.length(0, 8, 100_000),
        Complete => gen.length(0, 5, 300),
        Grid | Ring => gen.length(0, 9, 10_000),
    };

    let mut edges: Vec<(usize, usize)> = match shape {
        Sparse => gen.spanning_tree(GraphShape::Bushy, count),
        Line | Ring => gen.spanning_tree(GraphShape::Chain, count),
        Star => gen.spanning_tree(GraphShape::Star, count),
        Complete => (0..count).flat_map(|b| (0..b).map(move |a| (a, b))).collect(),
        Grid => {
            let width = count.isqrt();
            let across = (0..count).filter(|b| b % width > 0).map(|b| (b - 1, b));
            across.chain((width..count).map(|b| (b - width, b))).collect()
        }
    };
    match shape {
        Sparse => gen.fill_edges(&mut edges, count, count * 3 / 2),
        Ring if count > 2 => edges.push((count - 1, 0)),
        _ => {}
    }

    let mut vals: Vec<usize> = (1..=count).collect();
    let fixed = usize::from(matches!(shape, Line)).min(count);
    gen.shuffle(&mut vals[fixed..]);
    gen.shuffle(&mut edges);
    gen.line([count, edges.len()]);
    for (a, b) in edges {
        gen.line([vals[a], vals[b]]);
    }
}

fn main() {
    testgen::run(generate);
}
