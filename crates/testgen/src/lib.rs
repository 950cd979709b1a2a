//! What generators share. `SLUG-gen SEED SIZE` prints one input, the same every time.
//!
//! A small input from one of the [`EXTREME_SEEDS`] is extreme: it has few items, as any small
//! input does, but its values lie at and near their limits. So an overflow shows on a short input.
//!
//! The random numbers are SplitMix64, written out here so that no upgrade can change them.

mod array;
mod graph;
mod grid;
mod text;
mod tree;

use std::cell::Cell;
use std::fmt::{Display, Write as _};
use std::io::Write as _;
use std::ops::{Range, RangeInclusive};

pub use array::ArrayShape;
pub use graph::GraphShape;
pub use grid::GridShape;
pub use text::TextShape;
pub use tree::{Tree, TreeShape};

/// Up to this SIZE, an input can be traced by hand.
const SMALL: u32 = 20;
const LARGEST: u32 = 100;

/// Up to SIZE 20, these seeds make extreme inputs.
pub const EXTREME_SEEDS: Range<u64> = 4_000_000_000..4_001_000_000;
/// A narrower range is one of indices or of choices, and is always drawn from evenly.
const WIDE_RANGE: i128 = 64;
/// An extreme input that takes more has got a count from `scale`, and will not be short.
const MOST_EXTREME_DRAWS: u64 = 20_000;

/// The runner sets this variable to learn how many shapes there are.
const ASK_FOR_SHAPES: &str = "TESTGEN_SHAPES";

/// Reads the arguments, lets `generate` write an input, and prints it.
pub fn run(generate: impl FnOnce(&mut Gen) + Send) {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let parsed = match &args[..] {
        [seed, size] => seed.parse().ok().zip(size.parse().ok()),
        _ => None,
    };
    let Some((seed, size @ 1..=LARGEST)) = parsed else {
        eprintln!("expected SEED (a whole number) and SIZE (1 to {LARGEST})");
        std::process::exit(2)
    };
    let mut gen = Gen::new(seed, size);
    kit::with_large_stack(|| generate(&mut gen));
    if std::env::var_os(ASK_FOR_SHAPES).is_some() {
        eprintln!("\ntestgen shapes: {}", gen.shapes.get());
    }
    if std::io::stdout().write_all(gen.text.as_bytes()).is_err() {
        std::process::exit(1);
    }
}

/// One input in the making.
pub struct Gen {
    seed: u64,
    size: u32,
    state: u64,
    draws: u64,
    /// The length of the longest list that `shape` was given.
    shapes: Cell<usize>,
    text: String,
}

impl Gen {
    pub fn new(seed: u64, size: u32) -> Self {
        let state = seed ^ (u64::from(size) << 56);
        Gen { seed, size, state, draws: 0, shapes: Cell::new(1), text: String::new() }
    }

    /// Seeds take the shapes in turn, and seed 1 the first: put the worst case for time there.
    /// The runner makes the largest input of every shape, however many there are.
    pub fn shape<T: Copy>(&self, shapes: &[T]) -> T {
        self.shapes.set(self.shapes.get().max(shapes.len()));
        shapes[(self.seed.wrapping_sub(1) % shapes.len() as u64) as usize]
    }

    /// A bound for values: `least` at SIZE 1, `small` at SIZE 20 and `most` at SIZE 100, and
    /// geometric in between. In an extreme input it is usually `most`.
    pub fn scale<T: Integer>(&self, least: T, small: T, most: T) -> T {
        // Not always, so that the other bounds get their turn where one of them is a count.
        // Bounds with the same limit go together, since one may rely on the other.
        let is_held_back = mix(mix(self.seed) ^ most.widen() as u64) < u64::MAX / 5;
        if self.is_extreme() && !is_held_back {
            return most;
        }
        self.grow(least, small, most)
    }

    /// What [`Gen::scale`] gives in an ordinary input, and never more: for a count or a capacity
    /// that has to stay in step with the input's length.
    pub fn grow<T: Integer>(&self, least: T, small: T, most: T) -> T {
        let (from, to, step, steps) = match self.size {
            ..=SMALL => (least.widen(), small.widen(), self.size - 1, SMALL - 1),
            _ => (small.widen(), most.widen(), self.size - SMALL, LARGEST - SMALL),
        };
        // Shifted by one, so that a range may start at 0.
        let ratio = (to + 1) as f64 / (from + 1) as f64;
        let value = (from + 1) as f64 * ratio.powf(f64::from(step) / f64::from(steps));
        T::narrow(match step {
            0 => from,
            _ if step == steps => to,
            _ => (value.round() as i128 - 1).clamp(from, to),
        })
    }

    /// A count: like [`Gen::grow`], but a small input often gets less, so that its lengths vary.
    pub fn length(&mut self, least: usize, small: usize, most: usize) -> usize {
        let full = self.grow(least, small, most);
        if self.size <= SMALL && self.chance(0.5) {
            return self.int(least..=full);
        }
        full
    }

    /// Any number of the range. In an extreme input, one from a wide range leans to its ends.
    pub fn int<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let (least, most) = (range.start().widen(), range.end().widen());
        assert!(least <= most, "no number lies from {least} to {most}");
        if !self.is_extreme() || most - least < WIDE_RANGE {
            return T::narrow(self.evenly(least, most));
        }
        T::narrow(match self.evenly(1, 10) {
            1..=3 => most,
            4..=5 => most - self.evenly(1, 3),
            6 => least,
            7 => least + self.evenly(0, 3),
            _ => self.evenly(least, most),
        })
    }

    pub fn ints<T: Integer>(&mut self, count: usize, range: RangeInclusive<T>) -> Vec<T> {
        (0..count).map(|_| self.int(range.clone())).collect()
    }

    /// `count` different numbers, in random order.
    pub fn distinct<T: Integer>(&mut self, count: usize, range: RangeInclusive<T>) -> Vec<T> {
        // Sorted numbers from a range that is `count - 1` shorter differ once each gains its index.
        let (least, most) = (range.start().widen(), range.end().widen());
        let shorter = T::narrow(least)..=T::narrow(most - (count as i128 - 1).max(0));
        assert!(count as i128 <= most - least + 1, "the range has fewer than {count} numbers");
        let mut sorted = self.ints(count, shorter);
        sorted.sort_unstable();
        let spread =
            sorted.into_iter().zip(0..).map(|(value, index)| T::narrow(value.widen() + index));
        let mut numbers: Vec<T> = spread.collect();
        self.shuffle(&mut numbers);
        numbers
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        ((self.next() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.int(0..=items.len() - 1)].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.int(0..=last));
        }
    }

    /// `length` characters from the ASCII `alphabet`.
    pub fn word(&mut self, length: usize, alphabet: &str) -> String {
        (0..length).map(|_| char::from(self.pick(alphabet.as_bytes()))).collect()
    }

    /// Adds a line to the input, with a space between each two items.
    pub fn line<T: Display>(&mut self, items: impl IntoIterator<Item = T>) {
        for (index, item) in items.into_iter().enumerate() {
            let space = if index > 0 { " " } else { "" };
            write!(self.text, "{space}{item}").expect("a string takes any text");
        }
        self.text.push('\n');
    }

    fn is_extreme(&self) -> bool {
        self.size <= SMALL && EXTREME_SEEDS.contains(&self.seed)
    }

    fn evenly(&mut self, least: i128, most: i128) -> i128 {
        let offset = (u128::from(self.next()) * (most - least + 1) as u128) >> 64;
        least + offset as i128
    }

    fn next(&mut self) -> u64 {
        self.draws += 1;
        assert!(
            !self.is_extreme() || self.draws <= MOST_EXTREME_DRAWS,
            "this extreme input is not short; take counts from `length` or `grow`, not `scale`"
        );
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.state)
    }
}

fn mix(bits: u64) -> u64 {
    let mixed = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ (mixed >> 31)
}

/// The whole-number types that can be drawn.
pub trait Integer: Copy + Ord {
    fn widen(self) -> i128;
    fn narrow(value: i128) -> Self;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Integer for $type {
            fn widen(self) -> i128 {
                self as i128
            }

            fn narrow(value: i128) -> Self {
                value as Self
            }
        }
    )*};
}

integers!(u8, i32, u32, i64, u64, usize);
