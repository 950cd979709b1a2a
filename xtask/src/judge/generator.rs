//! Inputs made to order.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::catalogue::cases::recipe::Recipe;
use crate::language::Program;
use crate::process::{self, Limits};
use crate::support::text::excerpt;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MEMORY_LIMIT_MB: u64 = 2048;

#[derive(Clone)]
pub struct Generator {
    pub name: String,
    pub program: Program,
}

impl Generator {
    pub fn input(&self, Recipe { seed, size }: Recipe) -> Result<Vec<u8>> {
        let arguments = [seed.to_string().into(), size.to_string().into()];
        let limits = Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB);
        let run =
            process::with_worker(|worker| self.program.run(worker, &arguments, None, limits))?;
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
