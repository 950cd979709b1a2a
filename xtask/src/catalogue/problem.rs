//! A problem: a crate and a folder of cases with the same name.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::catalogue::package::{Binary, Package, Role};
use crate::catalogue::settings::Settings;
use crate::support::files::{self, shown};
use crate::support::syntax::tokens;

#[derive(Clone)]
pub struct Problem {
    pub slug: String,
    /// The problem's folder under `problems/`.
    pub dir: PathBuf,
    pub package: Package,
    pub settings: Settings,
    /// The slugs of all the parts of this problem's task, first to last. Empty if it stands alone.
    pub parts: Vec<String>,
}

impl Problem {
    pub fn reference(&self) -> &Binary {
        self.package.binary(&Role::Reference).expect("checked when the problem was loaded")
    }

    /// Whether the problem is a draft whose reference still has a `todo!()`.
    pub fn is_unwritten(&self) -> bool {
        let has_todo = |text: String| {
            tokens(&text).windows(2).any(|pair| pair[0].text == "todo" && pair[1].text == "!")
        };
        self.settings.draft && files::read_text(&self.reference().source).is_ok_and(has_todo)
    }

    pub fn title(&self) -> &str {
        self.settings.title.as_deref().unwrap_or(&self.slug)
    }

    /// Returns the path for the source of the binary `SLUG-suffix`.
    pub fn binary_path(&self, suffix: &str) -> PathBuf {
        self.package.dir.join(format!("src/bin/{}-{suffix}.rs", self.slug))
    }

    pub fn require_generator(&self) -> Result<()> {
        ensure!(
            self.package.binary(&Role::Generator).is_some(),
            "{} has no generator; write {}, which prints an input for `SEED SIZE`",
            self.slug,
            shown(&self.binary_path("gen"))
        );
        Ok(())
    }

    /// Whether problem.toml says that this solver has to time out on the largest inputs.
    pub fn is_too_slow(&self, solver: &str) -> bool {
        let mut named = self.settings.too_slow.iter();
        named.any(|name| self.solver(Some(name)).is_ok_and(|binary| binary.name == solver))
    }

    /// Finds a solver by its binary's name or by its approach. With no name, returns the reference.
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
