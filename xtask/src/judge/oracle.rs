//! Cases made to order: a generator's input, with the reference's output as the answer.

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
    /// None if the problem has no generator.
    pub fn of(programs: &'a Programs) -> Result<Option<Self>> {
        let Some(generator) = &programs.generator else { return Ok(None) };
        let (name, reference) = (&programs.solvers[0].name, programs.reference()?);
        Ok(Some(Oracle { rules: &programs.rules, generator, name, reference }))
    }

    pub fn case(&self, recipe: Recipe) -> Result<Case> {
        let input = Data::Bytes(self.generator.input(recipe)?);
        let execution = self.rules.execute(self.reference, &input)?;
        if let Some(verdict) = execution.fault {
            return Err(self.no_answer(recipe, verdict, &execution));
        }
        let answer = Data::Bytes(execution.run.stdout);
        Ok(Case { name: recipe.case_name(), input, answer, origin: Origin::Generated(recipe) })
    }

    /// The error for an input on which the reference failed.
    pub fn no_answer(
        &self,
        recipe: Recipe,
        verdict: Verdict,
        execution: &Execution,
    ) -> anyhow::Error {
        let made = format!("`{} {} {}`", self.generator.name, recipe.seed, recipe.size);
        let said = excerpt::beneath(&excerpt::stderr(&execution.run.stderr));
        if execution.was_refused() {
            return anyhow!("{made} makes an illegal input, which {} refuses{said}", self.name);
        }
        anyhow!("{} has no answer for {made}: {}{said}", self.name, verdict.phrase())
    }
}
