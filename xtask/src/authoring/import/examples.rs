//! Stores a pasted page: its examples as samples, its statement, and what it says of the problem.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::page::{Block, Example, Passage, PastedPage};
use super::{Imported, stage, statement};
use crate::authoring::calls::NotationCase;
use crate::calls::{Signature, Type, wire};
use crate::catalogue::cases::{self, Case, Data, Origin};
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::{self, AnyOrder, Mode, Settings};
use crate::catalogue::settings_file;
use crate::catalogue::transaction::Transaction;
use crate::catalogue::workspace::Workspace;
use crate::judge::compare::Comparison;
use crate::support::files;
use crate::support::text::encoding::clean;
use crate::support::text::escape::toml_string;

pub struct ImportedExamples {
    pub cases: Imported,
    /// The samples that were new.
    pub added: Vec<Case>,
    pub wrote_statement: bool,
    /// The keys that were set in problem.toml, with their values as TOML.
    pub keys: Vec<(&'static str, String)>,
    /// The answer has lists within its list, whose order may be free too.
    pub has_inner_lists: bool,
}

/// A page's examples as they are to be stored.
pub struct Samples {
    samples: Vec<Sample>,
    /// Set if the problem was made from a signature.
    pub signature: Option<Signature>,
    /// The lines after an answer that are no part of it.
    pub left_out: Vec<Passage>,
}

struct Sample {
    line: usize,
    input: String,
    answer: String,
}

impl Samples {
    /// `source` names the page in an error. Where an answer's end is in doubt, `is_part_of_answer`
    /// gets the block and the index of the first doubtful line.
    pub fn of(
        workspace: &Workspace,
        slug: &str,
        page: &PastedPage,
        source: &str,
        mut is_part_of_answer: impl FnMut(&Block, usize) -> Result<bool>,
    ) -> Result<Self> {
        let signature =
            existing(workspace, slug)?.as_ref().and_then(Signature::of_notation_problem);
        let has_bare_explanations = page.facts.site.is_some_and(|it| it.has_bare_explanations);
        let (mut samples, mut left_out) = (Vec::new(), Vec::new());
        for example @ Example { input, output } in &page.examples {
            let (sample, end) = if let Some(signature) = &signature {
                as_call(example, signature, source)?
            } else {
                let mut answer = output.extent();
                if let Some(doubtful) = output.first_doubtful()
                    && (has_bare_explanations || !is_part_of_answer(output, doubtful)?)
                {
                    answer.end = doubtful;
                }
                let texts = [input.text(input.extent()), output.text(answer.clone())];
                let [text, answer_text] = texts.map(|text| text + "\n");
                (Sample { line: input.line, input: text, answer: answer_text }, answer.end)
            };
            samples.push(sample);
            left_out.extend(Passage::rest_of(output, end));
        }
        Ok(Samples { samples, signature, left_out })
    }

    /// Stores all the samples or none. The caller holds the workspace's lock.
    pub fn store(
        &self,
        workspace: &Workspace,
        slug: &str,
        page: &PastedPage,
        source: &str,
    ) -> Result<ImportedExamples> {
        let (dir, mut problem) = (workspace.problem_dir(slug), existing(workspace, slug)?);
        let path = dir.join(settings::FILE);
        let mut settings = match path.is_file() || problem.is_some() {
            true => Settings::load(&dir)?,
            false => Settings { draft: true, ..Settings::titled_after(slug) },
        };
        let list = self.signature.as_ref().and_then(list_item);
        let keys = if settings.draft {
            learn(&mut settings, slug, page, list.is_some())
        } else {
            Vec::new()
        };
        if let Some(problem) = &mut problem {
            problem.settings = settings.clone();
        }
        let comparison = problem.as_ref().map_or(Comparison::Lines, Comparison::of_problem);
        let added = self.new_cases(&dir, comparison, source)?;

        let mut transaction = Transaction::new(&workspace.root);
        let mut cases = stage(&mut transaction, workspace, slug, &settings, &added)?;
        cases.unchanged += self.samples.len() - added.len();
        if path.is_file() && !keys.is_empty() {
            let text = settings_file::with_keys(&files::read_text(&path)?, &keys);
            transaction.replace(&path, text.as_bytes())?;
        }
        let title = settings.title.as_deref().unwrap_or(slug);
        let wrote_statement = statement::write(&mut transaction, &dir, title, page)?;
        transaction.commit()?;
        let has_inner_lists = matches!(list, Some(Type::List(_) | Type::Array(..)));
        Ok(ImportedExamples { cases, added, wrote_statement, keys, has_inner_lists })
    }

    /// Returns the samples that are not stored yet, under the first free names.
    fn new_cases(&self, dir: &Path, comparison: Comparison, source: &str) -> Result<Vec<Case>> {
        let mut known = cases::find(dir).cases;
        let present = known.len();
        let mut by_input = HashMap::new();
        for (index, case) in known.iter().enumerate() {
            by_input.entry(self.key_of(case)).or_insert(index);
        }
        let taken: HashSet<String> = known.iter().map(|case| case.name.clone()).collect();
        let has_file = |name: &String| {
            ["in", "out"].iter().any(|it| dir.join(format!("{name}.{it}")).exists())
        };
        let mut names = (1..)
            .map(|it| format!("sample-{it}"))
            .filter(|it| !taken.contains(it) && !has_file(it));

        for Sample { line, input, answer } in &self.samples {
            let [input, data] = [input, answer].map(|text| Data::Bytes(text.clone().into_bytes()));
            let case = Case { name: String::new(), input, answer: data, origin: Origin::Own };
            let index = *by_input.entry(self.key_of(&case)).or_insert(known.len());
            let Some(same) = known.get(index) else {
                known.push(Case { name: names.next().expect("the names have no end"), ..case });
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

    /// A case's input in a form that is equal however it is spaced.
    fn key_of(&self, case: &Case) -> Option<Vec<u8>> {
        if let Some(signature) = &self.signature {
            return Some(wire::write_calls(signature, &signature.calls_of(case)?));
        }
        let input = case.input.read().ok()?;
        let input = clean(&input);
        let lines: Vec<&[u8]> = input
            .trim_ascii_end()
            .split(|&byte| byte == b'\n')
            .map(<[u8]>::trim_ascii_end)
            .collect();
        Some(lines.join(&b'\n'))
    }
}

fn existing(workspace: &Workspace, slug: &str) -> Result<Option<Problem>> {
    workspace.has_solver(slug).then(|| workspace.problem(slug)).transpose()
}

/// Also returns the index after the answer's last line.
fn as_call(
    Example { input, output }: &Example,
    signature: &Signature,
    source: &str,
) -> Result<(Sample, usize)> {
    let ((call, _), (answer, end)) = (input.values(), output.values());
    let case = in_place(input, &call, source, "input", |text| NotationCase::read(signature, text))?;
    let answer = in_place(output, &answer, source, "output", |text| case.answer(text))?;
    Ok((Sample { line: input.line, input: case.input, answer }, end))
}

/// Reads a block's `text`. After an error it is read again at its own line, for the message.
fn in_place<T>(
    block: &Block,
    text: &str,
    source: &str,
    what: &str,
    read: impl Fn(&str) -> Result<T>,
) -> Result<T> {
    let line = block.line;
    read(text).or_else(|_| read(&("\n".repeat(line - 1) + text))).with_context(|| {
        format!("{source}:{line}: this {what} does not fit the signature, so nothing was stored")
    })
}

/// The type of the items of the first list that a signature returns.
fn list_item(signature: &Signature) -> Option<&Type> {
    signature.methods.iter().flat_map(|method| method.outputs()).find_map(|ty| match ty {
        Type::List(item) | Type::Array(item, _) => Some(&**item),
        _ => None,
    })
}

/// Fills in the settings that the user has not chosen, and returns their keys.
fn learn(
    settings: &mut Settings,
    slug: &str,
    page: &PastedPage,
    returns_list: bool,
) -> Vec<(&'static str, String)> {
    let (facts, mut keys) = (&page.facts, Vec::new());
    if settings.title == Settings::titled_after(slug).title && facts.title.is_some() {
        settings.title = None;
    }
    for (key, own, stated) in [
        ("title", &mut settings.title, &facts.title),
        ("number", &mut settings.number, &facts.number),
        ("source", &mut settings.source, &facts.source),
    ] {
        if let (None, Some(stated)) = (&own, stated) {
            *own = Some(stated.clone());
            keys.push((key, toml_string(stated)));
        }
    }
    for (key, own, stated) in [
        ("time_limit_ms", &mut settings.time_limit_ms, facts.limits.time_limit_ms()),
        ("memory_limit_mb", &mut settings.memory_limit_mb, facts.limits.memory_limit_mb()),
    ] {
        if let (None, Some(stated)) = (&own, stated) {
            *own = Some(stated);
            keys.push((key, stated.to_string()));
        }
    }
    let may_be_unordered = returns_list && settings.compare == Some(Mode::Values);
    if page.remarks.free_order.is_some() && may_be_unordered && settings.any_order.is_none() {
        settings.any_order = Some(AnyOrder::Outer);
        keys.push(("any_order", "true".to_string()));
    }
    if page.remarks.several_answers.is_some() && settings.several_answers.is_none() {
        settings.several_answers = Some(true);
        keys.push(("several_answers", "true".to_string()));
    }
    keys
}
