//! A problem: a crate and a folder of cases with the same name.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::package::{Binary, Package, Role};
use crate::settings::Settings;

#[derive(Clone)]
pub struct Problem {
    pub slug: String,
    /// Its folder under `problems/`.
    pub dir: PathBuf,
    pub package: Package,
    pub settings: Settings,
}

impl Problem {
    pub fn reference(&self) -> &Binary {
        self.package.binary(&Role::Reference).expect("checked when the problem was loaded")
    }

    /// The solver with this binary's name or bare approach; the reference by default.
    pub fn solver(&self, name: Option<&str>) -> Result<&Binary> {
        let Some(name) = name else { return Ok(self.reference()) };
        let role = Role::Approach(name.to_string());
        let found =
            self.package.solvers().find(|solver| solver.name == name || solver.role == role);
        found.with_context(|| {
            let names: Vec<&str> =
                self.package.solvers().map(|solver| solver.name.as_str()).collect();
            format!("{} has no solver `{name}`; it has {}", self.slug, names.join(", "))
        })
    }
}
