//! Stores pasted examples as samples.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::pasted::{Example, Pasted};
use super::{Imported, stage};
use crate::authoring::calls::NotationCase;
use crate::calls::{Signature, Type};
use crate::catalogue::cases::{self, Case, Data, Origin};
use crate::catalogue::pages::{Page, STATEMENT};
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::{self, AnyOrder, Mode, Settings};
use crate::catalogue::transaction::Transaction;
use crate::catalogue::workspace::Workspace;
use crate::judge::compare::Comparison;
use crate::support::files;
use crate::support::text::encoding::clean;

pub struct ImportedExamples {
    pub cases: Imported,
    /// The problem was made from a signature.
    pub as_calls: bool,
    pub wrote_statement: bool,
    /// Set if the text allows any order, and `any_order` was therefore added to problem.toml.
    pub order: Option<OrderSet>,
}

pub struct OrderSet {
    /// The answer has lists within its list, whose order may be free too.
    pub is_nested: bool,
}

/// An example as it is to be stored.
struct PastedSample {
    line: usize,
    input: String,
    answer: String,
}

/// Stores all the examples or none. `source` names the text in an error.
/// The caller holds the workspace's lock.
pub fn import_examples(
    workspace: &Workspace,
    slug: &str,
    pasted: &Pasted,
    source: &str,
) -> Result<ImportedExamples> {
    let mut problem = None;
    if workspace.has_solver(slug) {
        problem = Some(workspace.problem(slug)?);
    }
    let signature = problem.as_ref().and_then(Signature::of_notation_problem);
    let mut samples = Vec::new();
    for example in &pasted.examples {
        samples.push(sample(example, signature.as_ref(), source)?);
    }

    let mut order = None;
    if let (Some(problem), Some(signature)) = (&mut problem, &signature)
        && pasted.says_any_order
    {
        order = allow_any_order(problem, signature);
    }
    let comparison = problem.as_ref().map_or(Comparison::Lines, Comparison::of_problem);
    let dir = workspace.problem_dir(slug);
    let added = new_cases(&dir, &samples, signature.as_ref(), comparison, source)?;

    let mut transaction = Transaction::new(&workspace.root);
    let mut cases =
        stage(&mut transaction, workspace, slug, &Settings::titled_after(slug), &added)?;
    cases.unchanged += samples.len() - added.len();
    if order.is_some() {
        let path = dir.join(settings::FILE);
        let text = format!("{}\nany_order = true\n", files::read_text(&path)?.trim_end());
        transaction.replace(&path, text.as_bytes())?;
    }
    let wrote_statement = write_statement(&mut transaction, &dir, slug, pasted)?;
    transaction.commit()?;
    Ok(ImportedExamples { cases, as_calls: signature.is_some(), wrote_statement, order })
}

fn sample(example: &Example, signature: Option<&Signature>, source: &str) -> Result<PastedSample> {
    let Example { input, output } = example;
    let line = input.line;
    let Some(signature) = signature else {
        let [input, answer] = [input, output].map(|block| block.plain_text() + "\n");
        return Ok(PastedSample { line, input, answer });
    };
    let misfit_message = |line: usize, what: &str| {
        format!("{source}:{line}: this {what} does not fit the signature, so nothing was stored")
    };
    let case = NotationCase::read(signature, &input.values_in_place())
        .with_context(|| misfit_message(line, "input"))?;
    let answer = case
        .answer(&output.values_in_place())
        .with_context(|| misfit_message(output.line, "output"))?;
    Ok(PastedSample { line, input: case.input, answer })
}

/// Returns the samples that are not stored yet, under the first free names.
fn new_cases(
    dir: &Path,
    samples: &[PastedSample],
    signature: Option<&Signature>,
    comparison: Comparison,
    source: &str,
) -> Result<Vec<Case>> {
    let mut known = cases::find(dir).cases;
    let present = known.len();
    for PastedSample { line, input, answer } in samples {
        let case = Case {
            name: free_name(dir, &known),
            input: Data::Bytes(input.clone().into_bytes()),
            answer: Data::Bytes(answer.clone().into_bytes()),
            origin: Origin::Own,
        };
        let calls = signature.and_then(|signature| signature.calls_of(&case));
        let has_the_input = |other: &&Case| match signature {
            Some(signature) => signature.calls_of(other) == calls,
            None => other.input.read().is_ok_and(|other| {
                Comparison::Lines.mismatch(&clean(&other), input.as_bytes()).is_none()
            }),
        };
        let Some(same) = known.iter().find(has_the_input) else {
            known.push(case);
            continue;
        };
        if comparison.mismatch(&clean(&same.answer.read()?), answer.as_bytes()).is_some() {
            bail!(
                "{source}:{line}: {} has this input with another answer, so nothing was stored; \
                 fix or remove one of the two",
                same.name
            );
        }
    }
    Ok(known.split_off(present))
}

fn free_name(dir: &Path, known: &[Case]) -> String {
    let mut number = 1;
    loop {
        let name = format!("sample-{number}");
        let has_file = ["in", "out"].iter().any(|side| dir.join(format!("{name}.{side}")).exists());
        if !has_file && known.iter().all(|case| case.name != name) {
            return name;
        }
        number += 1;
    }
}

/// Sets `any_order` in memory, if the problem is a draft that returns a list and does not set it.
fn allow_any_order(problem: &mut Problem, signature: &Signature) -> Option<OrderSet> {
    let settings = &mut problem.settings;
    if !settings.draft || settings.any_order.is_some() || settings.compare != Some(Mode::Values) {
        return None;
    }
    for ty in signature.methods.iter().flat_map(|method| method.outputs()) {
        if let Type::List(item) | Type::Array(item, _) = ty {
            settings.any_order = Some(AnyOrder::Outer);
            return Some(OrderSet { is_nested: matches!(**item, Type::List(_) | Type::Array(..)) });
        }
    }
    None
}

/// Writes statement.md, unless it already holds more than headings. Returns whether it did.
fn write_statement(
    transaction: &mut Transaction,
    dir: &Path,
    slug: &str,
    pasted: &Pasted,
) -> Result<bool> {
    let page = Page::load(dir, STATEMENT)?;
    let text = page.as_ref().map_or("", |page| &page.text);
    let is_blank = |line: &str| ["", "## Input", "## Output"].contains(&line.trim());
    let title = text.lines().next().filter(|line| line.starts_with("# "));
    let is_empty = text.lines().skip(title.iter().count()).all(is_blank);
    let (story, constraints) = (pasted.story.trim(), pasted.constraints.trim());
    if !is_empty || story.is_empty() && constraints.is_empty() {
        return Ok(false);
    }

    let problem_title = Settings::load(dir)?.title.or(Settings::titled_after(slug).title);
    let heading = format!("# {}", problem_title.unwrap_or_default());
    let mut statement = title.map_or(heading, String::from) + "\n";
    let is_markdown = [story, constraints].iter().any(|it| it.contains("**") || it.contains('`'));
    let written = |line: &str| if is_markdown { line.to_string() } else { escaped(line.trim()) };
    if !story.is_empty() {
        let lines: Vec<String> = story.lines().map(written).collect();
        statement += &format!("\n{}\n", lines.join("\n"));
    }
    if !constraints.is_empty() {
        statement += "\n## Constraints\n\n";
    }
    for line in constraints.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let item = ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet));
        statement += &format!("- {}\n", written(item.unwrap_or(line)));
    }
    let path = page.as_ref().map_or(dir.join(STATEMENT), |page| page.path.clone());
    transaction.replace(&path, statement.as_bytes())?;
    Ok(true)
}

/// Escapes plain text, such as `2*a*b` or `i<j`, so that Markdown shows it unchanged.
fn escaped(line: &str) -> String {
    let mut text = String::new();
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        let opens_tag = letter == '<' && letters.peek().is_some_and(|next| !" =".contains(*next));
        let opens_link = letter == '(' && text.ends_with(']');
        let opens_block = text.is_empty() && "#>".contains(letter);
        if "\\*_".contains(letter) || opens_tag || opens_link || opens_block {
            text.push('\\');
        }
        text.push(letter);
    }
    text
}
