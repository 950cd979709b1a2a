//! Inputs made to order.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::language::Program;
use crate::process::{self, Limits, Request};
use crate::support::text::excerpt;

/// Up to this SIZE, an input can be traced by hand.
pub const SMALL: u8 = 20;
pub const LARGEST: u8 = 100;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MEMORY_LIMIT_MB: u64 = 2048;

#[derive(Clone)]
pub struct Generator {
    pub name: String,
    pub program: Program,
}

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

    pub fn of_case(name: &str) -> Option<Recipe> {
        let (seed, size) = name.strip_prefix("generated/seed-")?.split_once("-size-")?;
        Some(Recipe { seed: seed.parse().ok()?, size: size.parse().ok()? })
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

impl Generator {
    pub fn input(&self, Recipe { seed, size }: Recipe) -> Result<Vec<u8>> {
        let mut argv = self.program.argv(MEMORY_LIMIT_MB);
        argv.extend([seed.to_string().into(), size.to_string().into()]);
        let limits = Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB);
        let run = process::run(&Request { argv: &argv, stdin: None, cwd: None, limits })?;
        ensure!(
            run.succeeded(),
            "`{} {seed} {size}` failed ({}){}",
            self.name,
            run.ending,
            excerpt::beneath(&excerpt::stderr(&run.stderr))
        );
        Ok(run.stdout)
    }
}
