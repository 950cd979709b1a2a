//! The arguments that tell a generator which input to make.

use std::fmt;
use std::ops::Range;

/// Up to this SIZE, an input can be traced by hand.
pub const SMALL: u8 = 20;
pub const LARGEST: u8 = 100;
/// With these seeds, `testgen` makes small inputs whose values are at their limits.
const EXTREME_SEEDS: Range<u64> = 4_000_000_000..4_001_000_000;

/// A generator's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub seed: u64,
    pub size: u8,
}

impl Recipe {
    pub fn is_extreme(self) -> bool {
        self.size <= SMALL && EXTREME_SEEDS.contains(&self.seed)
    }

    /// Returns the extreme recipe that corresponds to this small one.
    pub fn extreme(self) -> Recipe {
        let Range { start, end } = EXTREME_SEEDS;
        Recipe { seed: start + self.seed % (end - start), size: self.size }
    }

    /// Whether even a slow approach finishes this input in time.
    pub fn is_light(self) -> bool {
        self.size <= SMALL && !self.is_extreme()
    }

    pub fn case_name(self) -> String {
        format!("generated/seed-{}-size-{}", self.seed, self.size)
    }

    /// Returns `count` recipes for small inputs, from the smallest up.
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
