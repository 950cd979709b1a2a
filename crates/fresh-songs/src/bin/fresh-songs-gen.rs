//! Songs that never repeat, repeat from far back, or repeat all the time.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The whole list is the answer.
    AllDifferent,
    /// One list of songs, played twice: a long window moves one step at a time.
    Twice,
    /// A list of songs and then its reverse: the earlier copies lie ever further before the window.
    Mirrored,
    /// All different, but for up to three copies.
    FewRepeats,
    /// Random songs from a short list.
    Random,
    OneSong,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[AllDifferent, Twice, Mirrored, FewRepeats, Random, OneSong]);
    let count = gen.length(1, 12, 200_000);
    let highest: u32 = gen.scale(2, 15, 1_000_000);

    let pool = gen.distinct(count, 0..=highest);
    let half = &pool[..count.div_ceil(2)];
    let songs: Vec<u32> = match shape {
        AllDifferent => pool,
        Twice => half.iter().cycle().take(count).copied().collect(),
        Mirrored => half.iter().chain(half.iter().rev()).take(count).copied().collect(),
        FewRepeats => {
            let mut songs = pool;
            for _ in 0..gen.int(1..=3) {
                let song = gen.pick(&songs);
                songs[gen.int(0..=count - 1)] = song;
            }
            songs
        }
        Random => (0..count).map(|_| gen.pick(&half[..half.len().min(500)])).collect(),
        OneSong => vec![0; count],
    };
    gen.line([count]);
    gen.line(songs);
}

fn main() {
    testgen::run(generate);
}
