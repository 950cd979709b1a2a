//! Generated cases: a generator's input, with the reference's output as the answer.

use anyhow::{Result, anyhow};

use super::generator::Generator;
use super::programs::Programs;
use super::{Execution, Rules, Verdict};
use crate::catalogue::cases::recipe::Recipe;
use crate::catalogue::cases::{Case, Data, Origin};
use crate::language::Program;
use crate::support::text::excerpt;

pub struct Oracle<'a> {
    pub rules: &'a Rules,
    pub generator: &'a Generator,
    pub name: &'a str,
    pub reference: &'a Program,
}

impl<'a> Oracle<'a> {
    /// Returns `None` if the problem has no generator.
    pub fn of(programs: &'a Programs) -> Result<Option<Self>> {
        let Some(generator) = &programs.generator else { return Ok(None) };
        let (name, reference) = (&programs.solvers[0].name, programs.reference()?);
        Ok(Some(Oracle { rules: &programs.rules, generator, name, reference }))
    }

    pub fn case(&self, recipe: Recipe) -> Result<Case> {
        let input = Data::Bytes(self.generator.input(recipe)?);
        let execution = self.rules.execute(self.reference, &input)?;
        if let Some(verdict) = execution.failure {
            return Err(self.no_answer(recipe, verdict, &execution));
        }
        let answer = Data::Bytes(execution.run.stdout);
        Ok(Case { name: recipe.case_name(), input, answer, origin: Origin::Generated(recipe) })
    }

    /// Like [`Oracle::case`], but returns `None` for an extreme input that is long or has no
    /// answer.
    pub fn usable_case(&self, recipe: Recipe) -> Result<Option<Case>> {
        if !recipe.is_extreme() {
            return Ok(Some(self.case(recipe)?));
        }
        let Some(input) = self.generator.usable_input(recipe)? else { return Ok(None) };
        let input = Data::Bytes(input);
        let execution = self.rules.execute(self.reference, &input)?;
        let answer = Data::Bytes(execution.run.stdout.clone());
        if !self.rules.assess(&execution, &answer)?.passed() {
            return Ok(None);
        }
        let origin = Origin::Generated(recipe);
        Ok(Some(Case { name: recipe.case_name(), input, answer, origin }))
    }

    /// Extreme inputs need `testgen` to make them, and a parser to reject the illegal ones. A
    /// reference that accepts even an empty input has no such parser.
    pub fn has_extremes(&self) -> Result<bool> {
        if self.generator.shapes()?.is_none() {
            return Ok(false);
        }
        Ok(self.rules.execute(self.reference, &Data::Bytes(Vec::new()))?.was_refused())
    }

    /// Returns `count` extreme recipes, smallest first, or none if the problem cannot have any.
    pub fn extremes(&self, count: u64) -> Result<Vec<Recipe>> {
        if !self.has_extremes()? {
            return Ok(Vec::new());
        }
        Ok(Recipe::small(count).map(Recipe::extreme).collect())
    }

    /// The error for an input on which the reference failed.
    pub fn no_answer(
        &self,
        recipe: Recipe,
        verdict: Verdict,
        execution: &Execution,
    ) -> anyhow::Error {
        let made = format!("`{} {} {}`", self.generator.name, recipe.seed, recipe.size);
        let stderr = excerpt::stderr_beneath(&execution.run.stderr);
        if execution.was_refused() {
            return anyhow!("{made} makes an illegal input, which {} refuses{stderr}", self.name);
        }
        anyhow!("{} has no answer for {made}: {}{stderr}", self.name, verdict.phrase())
    }
}
