//! Running a problem's generator of inputs.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::catalogue::cases::recipe::{Recipe, SMALL};
use crate::language::Program;
use crate::process::{self, Limits, Run, Variable};
use crate::support::text::excerpt;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MEMORY_LIMIT_MB: u64 = 2048;

/// Only a short extreme input is useful, and a short input is cheap to make.
const EXTREME_TIME_LIMIT: Duration = Duration::from_millis(200);
const EXTREME_MEMORY_LIMIT_MB: u64 = 128;
const LONGEST_EXTREME_BYTES: usize = 1000;

/// With this variable set, `testgen` writes the number of shapes on standard error.
const ASK_FOR_SHAPES: &str = "TESTGEN_SHAPES";
const SHAPES_LABEL: &str = "testgen shapes: ";
/// A generator with fewer shapes, or one that does not tell, still gets this many seeds.
const FEWEST_SEEDS: u64 = 6;

#[derive(Clone)]
pub struct Generator {
    pub name: String,
    pub program: Program,
}

impl Generator {
    /// Asks the generator how many shapes of input it has. Returns `None` if it does not use
    /// `testgen`.
    pub fn shapes(&self) -> Result<Option<u64>> {
        let limits = Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB);
        let variables = [Variable::set(ASK_FOR_SHAPES, "1")];
        let run = self.run(Recipe { seed: 1, size: SMALL }, &variables, limits)?;
        for line in run.stderr.text().lines() {
            if let Some(count) = line.strip_prefix(SHAPES_LABEL) {
                return Ok(count.parse().ok());
            }
        }
        Ok(None)
    }

    /// Returns a recipe for every shape at each size. Consecutive seeds cycle through the shapes.
    pub fn each_shape(&self, sizes: &[u8]) -> Result<Vec<Recipe>> {
        let seeds = self.shapes()?.unwrap_or(0).max(FEWEST_SEEDS);
        let mut recipes = Vec::new();
        for &size in sizes {
            for seed in 1..=seeds {
                recipes.push(Recipe { seed, size });
            }
        }
        Ok(recipes)
    }

    /// Generates an input. Returns `None` for an extreme input that is long or cannot be made. That
    /// is no error, since a generator may use as a count what `testgen` takes for a value.
    pub fn usable_input(&self, recipe: Recipe) -> Result<Option<Vec<u8>>> {
        if !recipe.is_extreme() {
            return Ok(Some(self.input(recipe)?));
        }
        let limits = Limits::judged(EXTREME_TIME_LIMIT, EXTREME_MEMORY_LIMIT_MB);
        let run = self.run(recipe, &[], limits)?;
        let is_usable = run.succeeded() && run.stdout.len() <= LONGEST_EXTREME_BYTES;
        Ok(is_usable.then_some(run.stdout))
    }

    pub fn input(&self, recipe: Recipe) -> Result<Vec<u8>> {
        let Recipe { seed, size } = recipe;
        let run = self.run(recipe, &[], Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB))?;
        ensure!(
            run.succeeded(),
            "`{} {seed} {size}` failed ({}){}",
            self.name,
            run.ending,
            excerpt::stderr_beneath(&run.stderr)
        );
        Ok(run.stdout)
    }

    fn run(&self, recipe: Recipe, variables: &[Variable], limits: Limits) -> Result<Run> {
        let arguments = [recipe.seed.to_string().into(), recipe.size.to_string().into()];
        process::with_worker(|worker| {
            self.program.run_with(variables, worker, &arguments, None, limits)
        })
    }
}
