//! Gaps at the front, in the middle and at the rear, from one float to all of them.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The middle third leaves, which punishes a walk along the parade for each float.
    Middle,
    /// The front float is among those that leave.
    Front,
    /// The last float is among those that leave.
    Rear,
    /// One float leaves, and the numbers repeat, so that it cannot be known by its number.
    Single,
    /// All leave, or all but one at either end.
    NearlyAll,
    /// Any gap.
    Any,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Middle, Front, Rear, Single, NearlyAll, Any]);
    let count = gen.length(1, 12, 100_000);
    let leaving = match shape {
        Middle => count.div_ceil(3),
        Single => 1,
        NearlyAll => (count - gen.int(0..=1)).max(1),
        Front | Rear | Any => gen.int(1..=count),
    };
    let rear = match shape {
        Middle => count / 3,
        Front => count - leaving,
        Rear => 0,
        Single | NearlyAll | Any => gen.int(0..=count - leaving),
    };
    let highest: i32 = match shape {
        Single => 2,
        _ => gen.scale(3, 30, 9999),
    };
    let numbers = gen.ints(count, 0..=highest);
    gen.line([count, leaving, rear]);
    gen.line(numbers);
}

fn main() {
    testgen::run(generate);
}
