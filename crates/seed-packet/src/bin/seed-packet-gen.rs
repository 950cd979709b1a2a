//! Packets whose main kind has as few seeds as it may, in every part of the list.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// The other seeds all differ, and come first.
    MainLast,
    /// The other seeds are of one kind, and come last.
    RivalLast,
    /// The other seeds are of one kind, and lie in the middle.
    RivalInside,
    /// Every second seed is of the main kind, so it has no long run.
    Alternating,
    /// The other seeds are of one kind, and lie anywhere.
    RivalShuffled,
    /// The main kind is 0.
    Zero,
    /// The main kind has any number of seeds over half.
    Random,
    OneKind,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        MainLast,
        RivalLast,
        RivalInside,
        Alternating,
        RivalShuffled,
        Zero,
        Random,
        OneKind,
    ]);
    let most = if matches!(shape, MainLast | RivalShuffled | OneKind) { 200_000 } else { 2_001 };
    let count = gen.length(1, 11, most);
    let greatest: u32 = gen.scale(3, 20, 1_000_000_000);
    let others = match shape {
        Random => gen.int(0..=(count - 1) / 2),
        OneKind => 0,
        _ => (count - 1) / 2,
    };

    let mut seeds = gen.distinct(others + 1, u32::from(shape == Zero)..=greatest);
    let main_kind = if shape == Zero { 0 } else { seeds[others] };
    if matches!(shape, RivalLast | RivalInside | RivalShuffled) {
        seeds = vec![seeds[0]; others];
    }
    seeds.truncate(others);
    if shape == Alternating {
        seeds = seeds.into_iter().flat_map(|other| [main_kind, other]).collect();
    }
    seeds.resize(count, main_kind);
    match shape {
        RivalLast => seeds.reverse(),
        RivalInside => seeds.rotate_right(count / 4),
        RivalShuffled | Zero | Random => gen.shuffle(&mut seeds),
        MainLast | Alternating | OneKind => {}
    }
    gen.line([count]);
    gen.line(seeds);
}

fn main() {
    testgen::run(generate);
}
