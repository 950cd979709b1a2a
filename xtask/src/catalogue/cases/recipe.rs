//! What a generator is told to make.

use std::fmt;

/// Up to this SIZE, an input can be traced by hand.
pub const SMALL: u8 = 20;
pub const LARGEST: u8 = 100;

/// A generator's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub seed: u64,
    pub size: u8,
}

impl Recipe {
    /// The largest input of each shape, since seeds take a generator's shapes in turn.
    pub fn largest() -> impl Iterator<Item = Recipe> {
        Recipe::each_shape(LARGEST)
    }

    pub fn each_shape(size: u8) -> impl Iterator<Item = Recipe> {
        (1..=6).map(move |seed| Recipe { seed, size })
    }

    pub fn case_name(self) -> String {
        format!("generated/seed-{}-size-{}", self.seed, self.size)
    }

    /// `count` small inputs, from the smallest up.
    pub fn small(count: u64) -> impl Iterator<Item = Recipe> {
        (0..count)
            .map(move |n| Recipe { seed: n + 1, size: (1 + n * u64::from(SMALL) / count) as u8 })
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "seed {}, size {}", self.seed, self.size)
    }
}
