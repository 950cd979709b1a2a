//! Streets on which all the trucks can stay, or some, or only one.

use food_trucks::FURTHEST;
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Short trucks that often touch or overlap: many are kept, and many are sent away.
    Crowded,
    /// Each starts where the one before ends, so all stay.
    Touching,
    /// Any start with any later end.
    Random,
    /// A row of trucks that touch, and a short truck across each place where two meet.
    Bridges,
    /// Each lies within the one before: the greatest answer.
    Nested,
    /// Many copies of three trucks.
    Copies,
}

fn any_truck(gen: &mut Gen, furthest: i64) -> [i64; 2] {
    let ends = gen.distinct(2, -furthest..=furthest);
    [ends[0].min(ends[1]), ends[0].max(ends[1])]
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Crowded, Touching, Random, Bridges, Nested, Copies]);
    let count = gen.length(1, 9, 200_000) as i64;
    let furthest = gen.scale(2, 12, i64::from(FURTHEST)).max(2 * count);
    let step = furthest / count;
    let few = [(); 3].map(|()| any_truck(gen, furthest));

    let truck = |index: i64| match shape {
        Crowded => {
            let start = gen.int(-count / 2..=count / 2);
            [start, start + gen.int(1..=count.min(4))]
        }
        Touching => [index, index + 1].map(|place| 2 * place * step - furthest),
        Random => any_truck(gen, furthest),
        Bridges if index % 2 == 0 => [2 * index - count, 2 * index - count + 4],
        Bridges => [2 * index - count + 1, 2 * index - count + 3],
        Nested => [index * step - furthest, furthest - index * step],
        Copies => gen.pick(&few),
    };
    let mut trucks: Vec<_> = (0..count).map(truck).collect();
    gen.shuffle(&mut trucks);
    gen.line([count]);
    for truck in trucks {
        gen.line(truck);
    }
}

fn main() {
    testgen::run(generate);
}
