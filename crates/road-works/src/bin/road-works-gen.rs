//! Added sections that join nothing, everything, or just touch their neighbours.

use testgen::Gen;

const ROAD_END: u32 = 1_000_000_000;

#[derive(Clone, Copy)]
enum Shape {
    /// It joins nothing, and may be the first or the last: the longest answer.
    Apart,
    /// It is the whole road.
    Everything,
    /// It starts at the end of one section, and ends at the start of a later one.
    Touching,
    /// Its ends are within 1 of the ends of sections.
    Near,
    /// It covers the second half of the list.
    SecondHalf,
    /// It lies within one section.
    Inside,
    Random,
}

/// `count` sections in order, some of which are single points.
fn sections(gen: &mut Gen, count: usize, top: u32) -> Vec<[u32; 2]> {
    let mut marks = gen.distinct(2 * count, 0..=top);
    marks.sort_unstable();
    marks.chunks(2).map(|pair| [pair[usize::from(gen.chance(0.15))], pair[1]]).collect()
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Apart, Everything, Touching, Near, SecondHalf, Inside, Random]);
    let count = gen.length(0, 7, 150_000);
    let top = gen.scale(3, 30, ROAD_END).max(2 * count as u32 + 1);
    let mut closed = sections(gen, count + usize::from(matches!(shape, Apart)), top);

    let mut added = match shape {
        Apart => closed.remove(gen.pick(&[0, count / 2, count])),
        Everything => [0, top],
        Touching if count > 1 => {
            let first = gen.int(0..=count - 2);
            [closed[first][1], gen.pick(&closed[first + 1..])[0]]
        }
        Near if count > 0 => [(); 2].map(|()| {
            let section = gen.pick(&closed);
            (gen.pick(&section) + gen.int(0..=2)).saturating_sub(1).min(top)
        }),
        SecondHalf if count > 0 => [closed[count / 2][0], top],
        Inside if count > 0 => {
            let [start, end] = gen.pick(&closed);
            [(); 2].map(|()| gen.int(start..=end))
        }
        _ => [(); 2].map(|()| gen.int(0..=top)),
    };
    added.sort_unstable();
    gen.line([count]);
    closed.into_iter().for_each(|section| gen.line(section));
    gen.line(added);
}

fn main() {
    testgen::run(generate);
}
