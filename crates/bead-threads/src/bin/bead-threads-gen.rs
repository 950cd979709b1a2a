//! Long, short and empty threads.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Both threads are long, which punishes a walk along either for each bead.
    BothLong,
    /// The necklace is empty: a plain reversal.
    NewNecklace,
    /// The spare thread has at most two beads, and perhaps none.
    FewSpare,
    /// Only colours 0 and 1, so that most beads look alike.
    TwoColours,
    /// Any lengths, from 0.
    Any,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[BothLong, NewNecklace, FewSpare, TwoColours, Any]);
    let (spare, necklace) = (gen.length(1, 8, 50_000), gen.length(1, 6, 50_000));
    let counts = match shape {
        BothLong | TwoColours => [spare, necklace],
        NewNecklace => [spare, 0],
        FewSpare => [gen.int(0..=2), necklace],
        Any => [gen.int(0..=spare), gen.int(0..=necklace)],
    };
    let last_colour: i32 = match shape {
        TwoColours => 1,
        _ => gen.scale(3, 20, 999),
    };
    gen.line(counts);
    for count in counts {
        let colours = gen.ints(count, 0..=last_colour);
        gen.line(colours);
    }
}

fn main() {
    testgen::run(generate);
}
