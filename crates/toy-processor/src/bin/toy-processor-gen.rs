//! Every mix of signs, with carries that run a long way or never start.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A number and its negative, or nearly: the carry runs up to the sign bit.
    Opposite,
    /// Large numbers with these signs.
    Signs(i32, i32),
    /// A run of ones, and 1.
    Ripple,
    /// Each number is 0, 1, −1 or a limit.
    Corners,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[Opposite, Signs(1, 1), Signs(1, -1), Signs(-1, -1), Ripple, Corners, Random]);
    let top: i32 = gen.scale(1, 300, 1_000_000_000);
    let mut pair = match shape {
        Opposite => {
            let number = gen.int(0..=top - 1);
            [number, gen.int(-1..=1) - number]
        }
        Signs(first, second) => [first, second].map(|sign| sign * gen.int(top / 2..=top)),
        Ripple => [(1 << top.ilog2()) - 1, 1],
        Corners => [(); 2].map(|()| gen.pick(&[-top, -1, 0, 1, top])),
        Random => [(); 2].map(|()| gen.int(-top..=top)),
    };
    gen.shuffle(&mut pair);
    gen.line(pair);
}

fn main() {
    testgen::run(generate);
}
