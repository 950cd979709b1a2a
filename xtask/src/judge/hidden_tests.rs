//! The hidden tests: stored cases, small and extreme generated inputs, and the largest ones.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use super::compare::Comparison;
use super::oracle::Oracle;
use super::programs::Programs;
use crate::catalogue::cases::recipe::{LARGEST, Recipe};
use crate::catalogue::cases::{self, Case, Data, Origin};
use crate::catalogue::package::{Binary, Role};
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::support::cache::{Cache, Entry};
use crate::support::files;
use crate::support::parallel;

const SMALL_INPUTS: u64 = 100;
const EXTREME_INPUTS: u64 = 60;
const LARGE_SIZES: [u8; 3] = [40, 70, LARGEST];

#[derive(Default)]
pub struct HiddenTests {
    /// All the cases, shortest input first.
    pub cases: Vec<Case>,
    /// Holding the cache entry keeps the generated cases on disk.
    _files: Option<Entry>,
}

impl HiddenTests {
    pub fn of(workspace: &Workspace, problem: &Problem, programs: &Programs) -> Result<Self> {
        let mut tests = HiddenTests { cases: cases::all_in(&problem.dir)?, _files: None };
        if !problem.is_unwritten()
            && let Some(oracle) = Oracle::of(programs)?
        {
            tests.add_generated(&oracle, &workspace.cache("generated"))?;
        }
        tests.cases.sort_by_cached_key(|case| case.input.len());
        Ok(tests)
    }

    /// Adds the generated cases, which are cached for each build of the generator and the
    /// reference.
    fn add_generated(&mut self, oracle: &Oracle, cache: &Cache) -> Result<()> {
        let mut recipes: Vec<Recipe> = Recipe::small(SMALL_INPUTS).collect();
        recipes.extend(oracle.extremes(EXTREME_INPUTS)?);
        recipes.extend(oracle.generator.each_shape(&LARGE_SIZES)?);
        let fill = |stage: &Path| {
            let mut seen = HashSet::new();
            for case in parallel::map(parallel::cores(), &recipes, |&it| oracle.usable_case(it)) {
                let Some(Case { name, input, answer, .. }) = case? else { continue };
                if seen.insert(input.read()?.into_owned()) {
                    files::create(&stage.join(format!("{name}.in")), &input.read()?)?;
                    files::create(&stage.join(format!("{name}.out")), &answer.read()?)?;
                }
            }
            Ok(())
        };
        let is_exact = oracle.rules.comparison == Comparison::Exact;
        let key =
            (oracle.generator.program.digest(), oracle.reference.digest(), is_exact, &recipes);
        let entry = cache.entry(&key, fill)?;
        for &recipe in &recipes {
            let name = recipe.case_name();
            let [input, answer] =
                ["in", "out"].map(|side| entry.dir.join(format!("{name}.{side}")));
            // Duplicate and unusable inputs were not stored.
            if input.exists() {
                let (input, answer) = (Data::File(input), Data::File(answer));
                self.cases.push(Case { name, input, answer, origin: Origin::Generated(recipe) });
            }
        }
        self._files = Some(entry);
        Ok(())
    }
}

pub fn makes_hidden_tests(binary: &Binary) -> bool {
    matches!(binary.role, Role::Reference | Role::Generator)
}
