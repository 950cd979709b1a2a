//! A statement's Markdown, rewritten for someone who writes only the function.

use super::call;
use super::text::Text;
use crate::calls::notation::Notation;
use crate::calls::{Method, Signature, Type};
use crate::catalogue::pages::{Statement, fenced};
use crate::catalogue::problem::Problem;
use crate::language::Language;
use crate::practice::statement::ExampleCalls;
use crate::support::syntax::edited;
use crate::support::text::escape::prose;

/// Returns the whole page, to save as a file. The topics are left out.
pub fn document(problem: &Problem, statement: &Statement, calls: Option<&ExampleCalls>) -> String {
    let text = with_calls(statement, calls);
    let limits = problem.settings.limits();
    let (title, time, memory) = (prose(problem.title()), limits.cpu.as_millis(), limits.memory_mb);
    format!("# {title}\n\nLimits: {time} ms, {memory} MiB.\n\n{}\n", text.trim())
}

/// Adds a section on the function, and rewrites each example as calls. With no `calls`, returns
/// the statement unchanged.
pub fn with_calls(statement: &Statement, calls: Option<&ExampleCalls>) -> String {
    let Some(calls) = calls else { return statement.0.clone() };
    let place = statement.end_of_story();
    let mut edits = vec![(place..place, format!("\n{}\n", describe_signature(calls)))];
    for ((input, output), listing) in statement.examples().into_iter().zip(&calls.examples) {
        let Some(listing) = listing else { continue };
        let block = fenced("call", &Text::join(call::listing(listing), "\n").unstyled());
        // Without results from the reference, the example's output has to stay.
        let has_results = listing.calls.iter().all(|call| call.outputs.is_some());
        if calls.language.is_none() {
            let end = output.unwrap_or(input).range.end;
            edits.push((end..end, format!("\n\n{block}")));
            continue;
        }
        edits.push((input.range, block));
        if has_results && let Some(output) = output {
            edits.push((output.range, String::new()));
        }
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    edited(&statement.0, edits)
}

fn describe_signature(calls: &ExampleCalls) -> String {
    let notation = &calls.notation;
    let signature = &*notation.signature;
    // The doc comments are written for Rust.
    let is_rust = calls.language == Some(Language::Rust);
    let reworded = |doc: &str| match is_rust {
        true => doc.replace("`solve`", &format!("`{}`", notation.name(&signature.methods[0]))),
        false => notation.reword(doc),
    };
    let mut text;
    if signature.class.is_some() {
        text = format!("## The class\n\n{}\n\n", reworded(&signature.doc));
        for method in &signature.methods {
            text += &item(&format!("`{}`", heading(notation, method)), &reworded(&method.doc));
        }
    } else {
        let solve = &signature.methods[0];
        let (heading, doc) = (heading(notation, solve), reworded(&solve.doc));
        text = format!("## The function: {heading}\n\n{doc}\n\n");
    }
    for ty in signature.types() {
        match ty {
            Type::Record(record) => {
                let names = record.fields.iter().map(|it| (notation.spelling.field)(&it.name));
                let (name, names) = (&record.name, names.collect::<Vec<_>>().join(", "));
                let subject = match calls.language {
                    Some(_) => format!("`{name}({names})`"),
                    None => format!("`{name}`, written `[{names}]`"),
                };
                text += &item(&subject, &reworded(&record.doc));
            }
            Type::Tree => {
                let no_node = notation.spelling.no_node;
                text += &format!("- A tree is written by levels, with `{no_node}` for no child.\n");
            }
            _ => {}
        }
    }
    if !signature.uses_notation {
        text +=
            "\nThe Input and Output sections describe the same data as text, and hold the limits.";
    }
    if counts_from_zero(signature) {
        text += "\n**The calls count from 0, where the text and the explanations count from 1.**";
    }
    text + "\n"
}

fn heading(notation: &Notation, method: &Method) -> String {
    let parameters = method.parameters.iter().map(|it| (notation.spelling.parameter)(&it.name));
    format!("{}({})", notation.name(method), parameters.collect::<Vec<_>>().join(", "))
}

fn item(subject: &str, doc: &str) -> String {
    let colon = if doc.is_empty() { "" } else { ": " };
    format!("- {subject}{colon}{}\n", doc.replace('\n', "\n  "))
}

/// Returns true if the doc comments say, for example, "counted from 0". "From 0 to 9" is a range.
fn counts_from_zero(signature: &Signature) -> bool {
    let docs = signature.all_docs().to_lowercase();
    let words: Vec<&str> = docs.split_whitespace().chain([""]).collect();
    words.windows(3).any(|run| {
        run[0] == "from"
            && run[1].trim_end_matches(['.', ',', ';', ':', ')']) == "0"
            && run[2] != "to"
    })
}
