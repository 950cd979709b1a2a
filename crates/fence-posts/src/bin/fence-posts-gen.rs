//! Posts on few lines, so that they make many squares, or spread over the whole field.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Many posts at three corners of one square, and then many counts at the fourth.
    Corners,
    /// The same with only one count, which has the greatest answer.
    Greatest,
    /// Posts anywhere, and then counts that are nearly all 0.
    Scattered,
    /// Posts on the row, the column and the diagonal of one spot, and then counts there.
    Rays,
    /// Any request, on a grid with even steps.
    Grid,
    /// Any request, on a grid of two or three lines each way.
    Tiny,
    /// Any request, at spots that a careless key mixes up: (0, 1000) and (1, 0), or (1, 11) and
    /// (11, 1).
    Alike,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Corners, Greatest, Scattered, Rays, Grid, Tiny, Alike]);
    let count = gen.length(1, 20, 4000);
    let most = gen.scale(2, 6, 1000usize);
    let lines: Vec<usize> = match shape {
        Corners | Greatest => vec![0, most],
        Scattered | Rays => (0..=most).collect(),
        Grid => (0..=most).step_by(most / gen.grow(1, 2, 20)).collect(),
        Tiny => (most - gen.int(1..=2)..=most).collect(),
        Alike => [0, 1, 11, 999, 1000][..gen.grow(2, 3, 5)].to_vec(),
    };
    let (home_x, home_y) = (gen.pick(&[0, most]), gen.pick(&[0, most]));

    gen.line([count]);
    for time in 0..count {
        let is_add = match shape {
            Corners | Rays => time < count * 3 / 4,
            Greatest => time + 1 < count,
            Scattered => time < count / 2,
            Grid | Tiny | Alike => time + 1 < count && gen.chance(0.7),
        };
        let (x, y) = match shape {
            Corners | Greatest | Rays if is_add => {
                let side = if matches!(shape, Rays) { most - time / 3 % most } else { most };
                let (far_x, far_y) = (home_x.abs_diff(side), home_y.abs_diff(side));
                [(home_x, far_y), (far_x, home_y), (far_x, far_y)][time % 3]
            }
            Corners | Greatest | Rays => (home_x, home_y),
            _ => (gen.pick(&lines), gen.pick(&lines)),
        };
        gen.line([format!("{} {x} {y}", if is_add { "add" } else { "count" })]);
    }
}

fn main() {
    testgen::run(generate);
}
