//! A path through shuffled cards, which ends in a loop of any length or in a stop.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every card is read, and about half of them are in the loop.
    Lasso,
    /// Every card is in the loop: the greatest length.
    Ring,
    /// Every card is read, and the loop has only one or two: the longest lead-in.
    Knot,
    /// The loom stops after all the cards, or all but one, so that both parities occur.
    Stops,
    /// Some cards are never read. They point anywhere, and so make loops and stops of their own.
    Decoys,
    /// Any number on any card.
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Lasso, Ring, Knot, Stops, Decoys, Random]);
    let cards = gen.length(1, 12, 250_000);
    let mut after = gen.ints(cards, 0..=cards);
    let mut path: Vec<usize> = (0..cards).collect();
    gen.shuffle(&mut path);
    path.truncate(match shape {
        Lasso | Ring | Knot => cards,
        Stops => (cards - gen.int(0..=1)).max(1),
        Decoys => gen.int(1..=cards),
        Random => 1,
    });
    for pair in path.windows(2) {
        after[pair[0]] = pair[1];
    }
    let last = path.len() - 1;
    after[path[last]] = match shape {
        Lasso => path[gen.int(last / 3..=last * 2 / 3)],
        Ring => path[0],
        Knot => path[last.saturating_sub(gen.int(0..=1))],
        Stops => cards,
        Decoys => gen.pick(&path),
        Random => after[path[last]],
    };
    gen.line([cards, path[0]]);
    gen.line(after);
}

fn main() {
    testgen::run(generate);
}
