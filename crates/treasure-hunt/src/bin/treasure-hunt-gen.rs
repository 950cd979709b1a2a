//! Hunts that end, and hunts with a cycle of every length. Values repeat.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    Ends,
    /// The last clue leads to the first: the longest cycle.
    ToFirst,
    /// The last clue leads to itself: the longest way to a cycle.
    ToItself,
    /// The hunt ends, and all values are equal. At full size, the count is odd.
    EndsAllEqual,
    /// The last clue leads to any clue.
    ToAny,
    /// The hunt ends, and its values take turns as if it were a cycle of two.
    EndsInTurns,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Ends, ToFirst, ToItself, EndsAllEqual, ToAny, EndsInTurns]);
    let count = match shape {
        Ends | ToFirst | ToItself => gen.length(0, 10, 200_000),
        EndsAllEqual | ToAny | EndsInTurns => gen.length(0, 10, 20_001),
    };
    let largest = gen.scale(1, 9, 999);

    let last = count as i32 - 1;
    let pos = match shape {
        ToFirst if count > 0 => 0,
        ToItself => last,
        ToAny if count > 0 => gen.int(0..=last),
        _ => -1,
    };
    let values = match shape {
        EndsAllEqual => gen.array(ArrayShape::AllLeast, count, 0..=largest),
        EndsInTurns => (0..count).map(|index| index % 2 * largest).collect(),
        _ => gen.ints(count, 0..=largest),
    };
    gen.line([count as i32, pos]);
    gen.line(values);
}

fn main() {
    testgen::run(generate);
}
