//! Long ways home, and maps on which the way with the fewest lanes is not the cheapest.

use testgen::{Gen, GraphShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A long, thin map with short cuts, and winds either way.
    Straggly,
    /// A long free way beside a short dear one, with rungs: a plain queue improves masts often.
    Ladder,
    /// A chain with every wind blowing away from home: the greatest answer.
    Headwind,
    /// Any lanes, some repeated, and some masts cut off.
    Scattered,
    /// A square mesh with winds either way.
    Mesh,
    /// Half of the masts have a lane to one hub.
    Hub,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Straggly, Ladder, Headwind, Scattered, Mesh, Hub]);
    let mut masts = gen.length(1, 10, 70_000).max(gen.grow(1, 4, 4));
    let most_lanes = masts * 9 / 7;
    let mut lanes = Vec::new();
    match shape {
        Straggly => {
            lanes = gen.spanning_tree(GraphShape::Straggly, masts);
            while masts > 2 && lanes.len() < most_lanes {
                let near = gen.int(0..=masts - 3);
                lanes.push((near, (near + gen.int(2..=6)).min(masts - 1)));
            }
        }
        Ladder => {
            let rungs = masts / 4;
            let free = masts - rungs;
            lanes.extend((1..free).map(|mast| (mast, mast - 1)));
            lanes.extend((free + 1..masts).map(|mast| (mast - 1, mast)));
            lanes.extend((0..rungs).map(|rung| (free + rung, 3 * rung)));
        }
        Headwind => lanes = gen.spanning_tree(GraphShape::Chain, masts),
        Scattered => {
            while masts > 1 && lanes.len() < most_lanes {
                let from = gen.int(0..=masts - 1);
                lanes.push((from, (from + gen.int(1..=masts - 1)) % masts));
            }
        }
        Mesh => {
            let side = masts.isqrt().min(210);
            masts = side * side;
            lanes.extend((1..masts).filter(|mast| mast % side > 0).map(|mast| (mast - 1, mast)));
            lanes.extend((side..masts).map(|mast| (mast - side, mast)));
        }
        Hub => {
            lanes = gen.spanning_tree(GraphShape::Broom, masts);
            gen.fill_edges(&mut lanes, masts, most_lanes);
        }
    }
    let mut numbers: Vec<usize> = (0..masts).collect();
    gen.shuffle(&mut numbers[1..]);
    gen.shuffle(&mut lanes);
    gen.line([masts, lanes.len()]);
    for (a, b) in lanes {
        let is_turned = !matches!(shape, Ladder | Headwind) && gen.chance(0.5);
        let (from, to) = if is_turned { (b, a) } else { (a, b) };
        gen.line([numbers[from], numbers[to]]);
    }
}

fn main() {
    testgen::run(generate);
}
