//! Clouds of rocks with ties, near ties and orders that trouble a careless quickselect.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Half of the rocks are wanted, and they come furthest first: each one enters the best k.
    Approaching,
    /// Any rocks, and any number of photographs.
    Cloud,
    /// Nearest first: the worst case for a pivot taken from an end.
    Receding,
    /// All are equally far away: the worst case for a two-way partition.
    AllTied,
    /// A far huddle, whose distances differ too little for single precision.
    Huddle,
    /// The probe in a corner and the rocks in corners: the greatest distance.
    Corners,
    /// Every rock is wanted.
    Everything,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Approaching, Cloud, Receding, AllTied, Huddle, Corners, Everything]);
    let count = gen.length(1, 9, 100_000);
    let most: i64 = gen.scale(1, 5, 100_000);
    let photographs = match shape {
        Approaching | Receding | AllTied => count.div_ceil(2),
        Everything => count,
        Cloud | Huddle | Corners => gen.int(1..=count),
    };
    let probe = match shape {
        AllTied => vec![0; 3],
        Huddle => vec![-most, 0, 0],
        Corners => vec![-most; 3],
        _ => gen.ints(3, -most..=most),
    };
    let rock = |_| match shape {
        AllTied | Corners => (0..3).map(|_| gen.pick(&[-most, most])).collect(),
        Huddle => vec![most, gen.int(-3..=3), gen.int(-3..=3)],
        _ => gen.ints(3, -most..=most),
    };
    let mut rocks: Vec<Vec<i64>> = (0..count).map(rock).collect();
    let away = |rock: &[i64]| rock.iter().zip(&probe).map(|(a, b)| (a - b).pow(2)).sum::<i64>();
    match shape {
        Approaching => rocks.sort_by_key(|rock| -away(rock)),
        Receding => rocks.sort_by_key(|rock| away(rock)),
        _ => {}
    }
    gen.line([count, photographs]);
    gen.line(probe);
    for rock in rocks {
        gen.line(rock);
    }
}

fn main() {
    testgen::run(generate);
}
