//! Numbers of presses near to and far from a whole number of rounds.

use testgen::Gen;

const MOST_PRESSES: usize = 1_000_000_000;

#[derive(Clone, Copy)]
enum Shape {
    /// One press short of a whole number of rounds.
    AlmostRound,
    /// Half a round, which is slow in both directions, and splits the list into the most cycles.
    Half,
    Random,
    WholeRounds,
    NoPress,
    /// Fewer presses than songs, and only the songs 0 and 1.
    TwoSongs,
    MostPresses,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[AlmostRound, Half, Random, WholeRounds, NoPress, TwoSongs, MostPresses]);
    let most = if matches!(shape, AlmostRound | Half) { 200_000 } else { 2_003 };
    let count = gen.length(1, 10, most);
    let greatest: u32 = gen.scale(9, 30, 1_000_000);
    let most_presses = gen.scale(3, 30, MOST_PRESSES);
    let rounds = (most_presses / count).max(1);

    let presses = match shape {
        AlmostRound => rounds * count - 1,
        Half => count / 2,
        Random => gen.int(0..=most_presses),
        WholeRounds => gen.int(1..=rounds) * count,
        NoPress => 0,
        TwoSongs => gen.int(0..=count - 1),
        MostPresses => most_presses,
    };
    let songs = match shape {
        TwoSongs => gen.ints(count, 0..=1),
        _ => gen.distinct(count, 0..=greatest),
    };
    gen.line([count, presses]);
    gen.line(songs);
}

fn main() {
    testgen::run(generate);
}
