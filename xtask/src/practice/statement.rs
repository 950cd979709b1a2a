//! A statement as a function sees it: with each example as calls.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::calls::Signature;
use crate::catalogue::cases::Data;
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::function::{Listing, Recording};
use crate::judge::{Form, solution};
use crate::language::{Bridge, Language};

pub struct AsCalls {
    pub signature: Arc<Signature>,
    /// That of the attempt. With none, the examples are for anyone, and keep their text too.
    pub language: Option<Language>,
    /// One for each of the statement's examples. None if the library cannot read it.
    pub examples: Vec<Option<Listing>>,
}

impl AsCalls {
    /// None if the problem has no function, or its library does not build. The text serves then.
    pub fn of(workspace: &Workspace, problem: &Problem, statement: &Statement) -> Option<Self> {
        let signature = Arc::new(Signature::of(problem).ok()?);
        let bridge = Bridge::build(workspace, problem, signature.clone()).ok()?;
        let mut examples = Vec::new();
        for (input, output) in statement.examples() {
            let mut recording = Recording::of(&bridge, &Data::Bytes(input.text.into_bytes()));
            if let (Ok(recording), Some(output)) = (&mut recording, output)
                && let Some(results) = recording.results_in(&bridge, output.text.as_bytes())
            {
                recording.results = Some(results);
            }
            examples.push(recording.and_then(|recording| recording.listing(&bridge)).ok());
        }
        Some(AsCalls { signature, language: None, examples })
    }

    /// For the attempt in the file at `path`. None if that is a whole program.
    pub fn for_attempt(
        workspace: &Workspace,
        problem: &Problem,
        statement: &Statement,
        path: &Path,
    ) -> Result<Option<Self>> {
        if solution::intended_form(path, workspace, problem)? == Form::Program {
            return Ok(None);
        }
        let calls = AsCalls::of(workspace, problem, statement);
        Ok(calls.map(|calls| AsCalls { language: Language::of(path), ..calls }))
    }
}
