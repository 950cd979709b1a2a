//! Adds or replaces one case, and gets its answer from the problem's solvers.

use anyhow::{Result, bail};

use crate::catalogue::cases::store::{self, Stored};
use crate::catalogue::cases::{self, Case, Data};
use crate::catalogue::problem::Problem;
use crate::catalogue::transaction::Transaction;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::judge::{Outcome, Verdict};
use crate::language::CompileError;
use crate::support::text::encoding::clean;

/// The result of running a problem's solvers on a new input.
pub enum Answer {
    /// The reference's output, with which every solver agrees.
    Agreed(Vec<u8>),
    Uncompiled {
        solver: String,
        error: CompileError,
    },
    Failed {
        solver: String,
        outcome: Box<Outcome>,
    },
}

pub struct Added {
    pub name: String,
    pub stored: Stored,
}

pub fn ask_solvers(problem: &Problem, programs: &Programs, input: &[u8]) -> Result<Answer> {
    let input = Data::Bytes(input.to_vec());
    let mut answer = Data::Bytes(Vec::new());
    for (index, solver) in programs.solvers.iter().enumerate() {
        let name = solver.name.clone();
        let program = match &solver.program {
            Ok(program) => program,
            Err(error) => return Ok(Answer::Uncompiled { solver: name, error: error.clone() }),
        };
        let execution = programs.rules.execute(program, &input)?;
        if index == 0 {
            answer = Data::Bytes(execution.run.stdout.clone());
        }
        let outcome = programs.rules.assess(&execution, &answer)?;
        if outcome.verdict == Verdict::TimeLimit && problem.is_too_slow(&name) {
            bail!(
                "{name} times out on this input, and stored cases have to pass with every solver; \
                 leave large inputs to the generator"
            );
        }
        if !outcome.passed() {
            return Ok(Answer::Failed { solver: name, outcome: Box::new(outcome) });
        }
    }
    Ok(Answer::Agreed(answer.read()?.into_owned()))
}

pub fn case(
    workspace: &Workspace,
    problem: &Problem,
    name: Option<String>,
    input: &[u8],
    answer: &[u8],
) -> Result<Added> {
    let _lock = workspace.lock()?;
    let present = cases::find(&problem.dir).cases;
    let name = name.unwrap_or_else(|| default_name(problem, &present, input));
    let stored = store::check(&problem.dir, &present, &name, input, answer)?;
    if stored == Stored::New {
        let mut transaction = Transaction::new(&workspace.root);
        store::add(&mut transaction, &problem.dir, &name, input, answer)?;
        transaction.commit()?;
    }
    Ok(Added { name, stored })
}

pub fn replace_case(
    workspace: &Workspace,
    problem: &Problem,
    name: &str,
    input: &[u8],
    answer: &[u8],
) -> Result<()> {
    let _lock = workspace.lock()?;
    let mut transaction = Transaction::new(&workspace.root);
    store::replace(&mut transaction, &problem.dir, name, input, answer)?;
    transaction.commit()
}

/// Returns the name of the case that has this input, or else `case-N` with the first free number.
fn default_name(problem: &Problem, present: &[Case], input: &[u8]) -> String {
    for case in present {
        if case.input.read().is_ok_and(|other| clean(&other) == clean(input)) {
            return case.name.clone();
        }
    }
    let mut number = 1;
    loop {
        let name = format!("case-{number}");
        let has_file = problem.dir.join(format!("{name}.in")).exists();
        if !has_file && present.iter().all(|case| case.name != name) {
            return name;
        }
        number += 1;
    }
}
