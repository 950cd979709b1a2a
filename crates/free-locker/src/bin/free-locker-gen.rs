//! Claims that fill the first lockers, but for a gap, a repeat or a number that is no use.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The numbers 1 to n in any order: the greatest answer.
    Full,
    /// 2, 3, …, n, 1: every number is one place from where sorting would put it.
    Shifted,
    /// The numbers 1 to n, with one replaced by 0, by its negative or by a number over n.
    OneGap,
    /// The same, where the gap is at 1 or at n: the values that a solver might use as a marker.
    GapAtAnEnd,
    /// Up to 10,000 copies of each of the first numbers, so a mark added for each copy overflows.
    ManyCopies,
    /// Each of the first numbers twice.
    Repeats,
    /// The numbers 2 to n + 1.
    NoOne,
    NonePositive,
    /// Numbers from a little below 1 to a little over n.
    Near,
    /// The first numbers, among any others.
    Mixed,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        Full,
        Shifted,
        OneGap,
        GapAtAnEnd,
        ManyCopies,
        Repeats,
        NoOne,
        NonePositive,
        Near,
        Mixed,
    ]);
    let most = if matches!(shape, Full | Shifted | OneGap | ManyCopies) { 300_000 } else { 2_000 };
    let count = gen.length(0, 10, most);
    let greatest = gen.scale(3, 20, i32::MAX);
    let (least, last) = (-greatest - 1, count as i32);

    let mut claims: Vec<i32> = match shape {
        Full | OneGap | GapAtAnEnd => (1..=last).collect(),
        ManyCopies => (0..last).map(|index| index / 10_000 + 1).collect(),
        Shifted => (1..=last).map(|claim| claim % last + 1).collect(),
        Repeats => (0..last).map(|index| index / 2 + 1).collect(),
        NoOne => (2..=last + 1).collect(),
        NonePositive => gen.ints(count, least..=0),
        Near => gen.ints(count, -1..=last + 1),
        Mixed => (1..=last / 2).chain(gen.ints(count - count / 2, least..=greatest)).collect(),
    };
    if matches!(shape, OneGap | GapAtAnEnd) && count > 0 {
        let gap = if matches!(shape, OneGap) { gen.int(1..=last) } else { gen.pick(&[1, last]) };
        claims[gap as usize - 1] = gen.pick(&[0, -gap, last + 1]);
    }
    if !matches!(shape, Shifted) {
        gen.shuffle(&mut claims);
    }
    gen.line([count]);
    gen.line(claims);
}

fn main() {
    testgen::run(generate);
}
