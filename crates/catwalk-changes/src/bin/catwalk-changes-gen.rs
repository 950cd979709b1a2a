//! Times that defeat pruning and quick choices, with no wishes, many, or some that clash.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// No wishes, and every change takes nearly the longest: no order can be given up early.
    NearTies,
    /// No wishes, and any times.
    Free,
    /// A few wishes that agree, and any times.
    FewWishes,
    /// Many wishes that agree, some of them repeated, and many changes that take no time.
    ManyWishes,
    /// Two or three wishes make a circle, which leaves the other outfits free.
    Clash,
    /// Every change takes the longest: the greatest answer.
    Slowest,
    /// Quick changes within three collections, and slow ones between them, with a few wishes.
    Collections,
    /// No wishes, and no change takes any time: every subproblem has the answer 0.
    Instant,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[NearTies, Free, FewWishes, ManyWishes, Clash, Slowest, Collections, Instant]);
    let outfits = gen.length(2, 7, 14);
    let longest: u64 = gen.scale(3, 20, 1_000_000_000);
    let mut order: Vec<usize> = (0..outfits).collect();
    gen.shuffle(&mut order);

    let agreeing = match shape {
        FewWishes | Collections => gen.int(1..=outfits / 2),
        ManyWishes => 2 * outfits,
        _ => 0,
    };
    let mut wishes = Vec::new();
    for _ in 0..agreeing {
        let mut places = gen.distinct(2, 0..=outfits - 1);
        places.sort_unstable();
        wishes.push([order[places[0]], order[places[1]]]);
    }
    if let Clash = shape {
        let length = gen.int(2..=outfits.min(3));
        wishes.extend((0..length).map(|place| [order[place], order[(place + 1) % length]]));
    }

    gen.line([outfits, wishes.len()]);
    let collection: Vec<u8> = gen.ints(outfits, 0..=2);
    for off in 0..outfits {
        let time = |on: usize| match shape {
            _ if on == off => 0,
            NearTies => gen.int(longest - longest.div_ceil(50)..=longest),
            Slowest => longest,
            Instant => 0,
            ManyWishes if gen.chance(0.3) => 0,
            Collections if collection[on] == collection[off] => gen.int(0..=longest / 10),
            Collections => gen.int(longest / 2..=longest),
            _ => gen.int(0..=longest),
        };
        let row: Vec<u64> = (0..outfits).map(time).collect();
        gen.line(row);
    }
    for wish in wishes {
        gen.line(wish);
    }
}

fn main() {
    testgen::run(generate);
}
