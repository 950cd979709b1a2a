//! A statement's examples as calls of the problem's function.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::calls::notation::Notation;
use crate::calls::{Method, Signature};
use crate::catalogue::cases::Data;
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::function::{Listing, Recording};
use crate::judge::{Form, solution};
use crate::language::{Bridge, Language};

pub struct ExampleCalls {
    pub notation: Notation,
    /// The attempt's language. If `None`, the examples are for any reader, and are shown as text
    /// too.
    pub language: Option<Language>,
    /// The calls of each example. `None` for one that the problem's library cannot parse.
    pub examples: Vec<Option<Listing>>,
    /// The methods that the previous part of a task has too.
    earlier_methods: Vec<Method>,
}

impl ExampleCalls {
    /// Returns `None` if the problem has no function or its library does not build.
    pub fn of(
        workspace: &Workspace,
        problem: &Problem,
        statement: &Statement,
        language: Option<Language>,
    ) -> Option<Self> {
        let signature = Arc::new(Signature::of(problem).ok()?);
        let notation = Language::notation(language, &signature);
        let bridge = Bridge::build(workspace, problem, signature).ok()?;
        let mut examples = Vec::new();
        for (input, output) in statement.examples() {
            let mut recording = Recording::of(&bridge, &Data::Bytes(input.text.into_bytes()));
            if let (Ok(recording), Some(output)) = (&mut recording, output)
                && let Some(results) = recording.results_in(&bridge, output.text.as_bytes())
            {
                recording.results = Some(results);
            }
            examples.push(recording.and_then(|recording| recording.listing(&notation)).ok());
        }
        let previous = problem.previous_part().and_then(|slug| workspace.problem(slug).ok());
        let earlier = previous.and_then(|previous| Signature::of(&previous).ok());
        let earlier_methods = earlier.map(|it| it.methods).unwrap_or_default();
        Some(ExampleCalls { notation, language, examples, earlier_methods })
    }

    /// Returns the methods that a later part of a task adds or changes. Returns all the methods if
    /// there is none such.
    pub fn methods_to_write(&self) -> Vec<&Method> {
        let types = |method: &Method| {
            let parameters = method.parameters.iter().map(|it| it.ty.clone());
            (method.name.clone(), Vec::from_iter(parameters), method.result.clone())
        };
        let all = &self.notation.signature.methods;
        let is_new = |it: &&Method| self.earlier_methods.iter().all(|old| types(old) != types(it));
        let new: Vec<&Method> = all.iter().filter(is_new).collect();
        if new.is_empty() { all.iter().collect() } else { new }
    }

    /// Lists the calls for the attempt in the file at `path`. Returns `None` if it is a whole
    /// program.
    pub fn for_attempt(
        workspace: &Workspace,
        problem: &Problem,
        statement: &Statement,
        path: &Path,
    ) -> Result<Option<Self>> {
        if solution::intended_form(path, workspace, problem)? == Form::Program {
            return Ok(None);
        }
        Ok(ExampleCalls::of(workspace, problem, statement, Language::of(path)))
    }
}
