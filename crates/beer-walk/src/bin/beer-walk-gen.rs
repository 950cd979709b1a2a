//! Cities in which the answer hangs on one metre, on one detour, or on the size of a number.

use beer_walk::Point;
use testgen::Gen;

const MAP: std::ops::RangeInclusive<i32> = -32768..=32767;

#[derive(Clone, Copy)]
enum Shape {
    /// Every store is within reach of every other, and the festival of none or all.
    Crowded,
    /// A random walk in legs of exactly 1000 m; one of them may be 1001 m.
    Walk,
    /// The same in legs that turn only half way, so that the route really is that long.
    Chain,
    /// Anywhere on a coarse lattice, so that places coincide.
    Lattice,
    /// At the map's edges, whose distance overflows 16 bits.
    Edges,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Crowded, Walk, Chain, Lattice, Edges]);
    let tests = gen.length(1, 2, 50);
    gen.line([tests]);
    for _ in 0..tests {
        let stores = gen.length(0, 6, 100);
        let mut places = places(gen, shape, stores + 2);
        gen.shuffle(&mut places[1..=stores]);
        gen.line([stores]);
        for Point { x, y } in places {
            gen.line([x, y].map(|metres| metres.clamp(*MAP.start(), *MAP.end())));
        }
    }
}

/// Home, the stores and the festival.
fn places(gen: &mut Gen, shape: Shape, count: usize) -> Vec<Point> {
    let odd_one = gen.chance(0.5).then(|| gen.int(1..=count - 1));
    let side = (count as f64).sqrt().ceil() as i32 + 1;
    let mut here = Point { x: 0, y: 0 };
    let mut places = Vec::new();
    for index in 0..count {
        let leg = if Some(index) == odd_one { 1001 } else { 1000 };
        here = match shape {
            Shape::Crowded if index == count - 1 && odd_one.is_some() => Point { x: 2000, y: 2000 },
            Shape::Crowded => Point { x: gen.int(0..=500), y: gen.int(0..=500) },
            Shape::Walk | Shape::Chain if index == 0 => here,
            Shape::Walk => {
                let across = 100 * gen.int(-10..=10i32);
                Point { x: here.x + across, y: here.y + gen.pick(&[-1, 1]) * (leg - across.abs()) }
            }
            Shape::Chain => {
                let across = gen.pick(&[400, 500, 600]);
                Point { x: here.x + across, y: here.y + leg - across }
            }
            Shape::Lattice => Point { x: 500 * gen.int(0..=side), y: 500 * gen.int(0..=side) },
            Shape::Edges => {
                let edges = [*MAP.start(), MAP.end() - 500, *MAP.end()];
                Point { x: gen.pick(&edges), y: gen.pick(&edges) }
            }
        };
        places.push(here);
    }
    if let Shape::Chain = shape {
        // Centred, so that a hundred legs stay on the map.
        let shift = |place: &Point| Point { x: place.x - here.x / 2, y: place.y - here.y / 2 };
        places = places.iter().map(shift).collect();
    }
    places
}

fn main() {
    testgen::run(generate);
}
