//! Caves where the widest way to a chamber is not the one to take, and where many widths fail.

use testgen::{Gen, GraphShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A tangle, from which only the narrowest passage leads to the camp.
    Neck,
    /// Any passages and any widths.
    Tangle,
    /// A long, thin cave with short cuts.
    Gallery,
    /// One chain of the widest passages: the greatest answers.
    Chain,
    /// Ever wider ways into one hall with many exits, which a careless search goes through again.
    Hall,
    /// Few passages and few widths, so that the camp may be cut off.
    Sparse,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Neck, Tangle, Gallery, Chain, Hall, Sparse]);
    let chambers = gen.length(2, 9, 25_000).max(gen.grow(2, 4, 4));
    let (camp, total) = (chambers - 1, chambers * 8 / 5);
    let most: u32 = gen.scale(3, 9, 1_000_000_000);
    let mut links = match shape {
        Neck => gen.spanning_tree(GraphShape::Bushy, camp),
        Tangle => gen.spanning_tree(GraphShape::Bushy, chambers),
        Gallery | Chain => gen.spanning_tree(GraphShape::Chain, chambers),
        Hall | Sparse => Vec::new(),
    };
    match shape {
        Neck => gen.fill_edges(&mut links, camp, total - 1),
        Tangle => gen.fill_edges(&mut links, chambers, total),
        Sparse => gen.fill_edges(&mut links, chambers, chambers * 2 / 3),
        Gallery => {
            while links.len() < total {
                let near = gen.int(0..=camp - 1);
                links.push((near, (near + gen.int(1..=4)).min(camp)));
            }
        }
        Chain | Hall => {}
    }
    let widen = |(a, b)| match shape {
        Chain => (a, b, most),
        Sparse => (a, b, gen.int(most - 2..=most)),
        _ => (a, b, gen.int(1..=most)),
    };
    let mut passages: Vec<(usize, usize, u32)> = links.into_iter().map(widen).collect();
    if let Neck = shape {
        passages.push((camp - 1, camp, 1));
    }
    if let Hall = shape {
        let hall = camp / 2;
        passages.extend((1..hall).map(|chamber| (chamber - 1, chamber, most)));
        passages.extend((0..hall).map(|chamber| (chamber, hall, most.min(chamber as u32 + 2))));
        passages.extend((hall + 1..camp).map(|chamber| (hall, chamber, most)));
        passages.push((hall, camp, 3));
    }

    let mut numbers: Vec<usize> = (0..chambers).collect();
    gen.shuffle(&mut numbers[1..camp]);
    gen.shuffle(&mut passages);
    gen.line([chambers, passages.len()]);
    for (a, b, width) in passages {
        let (a, b) = if gen.chance(0.5) { (a, b) } else { (b, a) };
        gen.line([numbers[a], numbers[b], width as usize]);
    }
}

fn main() {
    testgen::run(generate);
}
