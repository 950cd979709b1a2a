//! Routes from one stretch to as many as there are ropes.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// No two ropes meet, and they come in any order.
    Apart,
    /// Each rope ends just where the next starts.
    Chain,
    /// Short ropes anywhere, in clusters.
    Clusters,
    /// Each rope lies within the one before, and most are very long.
    Nested,
    /// No two ropes meet, and they come from the top down.
    Descending,
    /// Each rope touches the next, or misses it by one mark.
    NearMisses,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Apart, Chain, Clusters, Nested, Descending, NearMisses]);
    let count = gen.length(1, 9, 200_000);
    let top = gen.scale(1, 27, 1_000_000_000).max(2 * count - 1);
    let step = top / count;
    let marks = {
        let mut marks = gen.distinct(2 * count, 0..=top);
        marks.sort_unstable();
        marks
    };

    let rope = |index: usize| match shape {
        Apart | Descending => [marks[2 * index], marks[2 * index + 1]],
        Chain => [index * step, (index + 1) * step],
        Clusters => {
            let low = gen.int(0..=top - 1);
            [low, (low + gen.int(1..=2 * step)).min(top)]
        }
        Nested => [marks[index], marks[2 * count - 1 - index]],
        NearMisses => [index * step, index * step + gen.int(step - 1..=step).max(1)],
    };
    let mut ropes: Vec<_> = (0..count).map(rope).collect();
    match shape {
        Descending => ropes.reverse(),
        _ => gen.shuffle(&mut ropes),
    }
    gen.line([count]);
    for rope in ropes {
        gen.line(rope);
    }
}

fn main() {
    testgen::run(generate);
}
