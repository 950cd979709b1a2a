//! What generators share. `SLUG-gen SEED SIZE` prints one input, the same every time.
//!
//! The random numbers are SplitMix64, written out here so that no upgrade can change them.

mod tree;

use std::fmt::{Display, Write as _};
use std::io::Write as _;
use std::ops::RangeInclusive;

pub use tree::{Tree, TreeShape};

/// Up to this SIZE, an input can be traced by hand.
const SMALL: u32 = 20;
const LARGEST: u32 = 100;

/// Reads the arguments, lets `generate` write an input, and prints it.
pub fn run(generate: impl FnOnce(&mut Gen)) {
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
    generate(&mut gen);
    if std::io::stdout().write_all(gen.text.as_bytes()).is_err() {
        std::process::exit(1);
    }
}

/// One input in the making.
pub struct Gen {
    seed: u64,
    size: u32,
    state: u64,
    text: String,
}

impl Gen {
    pub fn new(seed: u64, size: u32) -> Self {
        Gen { seed, size, state: seed ^ (u64::from(size) << 56), text: String::new() }
    }

    /// Seeds take the shapes in turn, and seed 1 the first. The largest inputs are made from
    /// seeds 1 to 6, so have six shapes at most, and put the worst case for time first.
    pub fn shape<T: Copy>(&self, shapes: &[T]) -> T {
        shapes[(self.seed.wrapping_sub(1) % shapes.len() as u64) as usize]
    }

    /// `least` at SIZE 1, `small` at SIZE 20 and `most` at SIZE 100; geometric in between.
    pub fn scale<T: Integer>(&self, least: T, small: T, most: T) -> T {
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

    /// Like [`Gen::scale`], but a small input often gets less, so that its lengths vary.
    pub fn length(&mut self, least: usize, small: usize, most: usize) -> usize {
        let full = self.scale(least, small, most);
        match self.size <= SMALL && self.chance(0.5) {
            true => self.int(least..=full),
            false => full,
        }
    }

    pub fn int<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let (least, most) = (range.start().widen(), range.end().widen());
        assert!(least <= most, "no number lies from {least} to {most}");
        let offset = (u128::from(self.next()) * (most - least + 1) as u128) >> 64;
        T::narrow(least + offset as i128)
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

    fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }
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
