//! A statement's Markdown, rewritten for someone who writes only the function.

use super::call;
use super::text::Text;
use crate::calls::{Method, Signature, Type};
use crate::catalogue::pages::{Statement, fenced};
use crate::catalogue::problem::Problem;
use crate::language::doc_for_statement;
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
    let signature = &*calls.signature;
    let reworded = |doc: &str| doc_for_statement(doc, signature, calls.language);
    let mut text;
    if let Some(class) = &signature.class {
        text = format!("## The class\n\n{}\n\n", reworded(&signature.doc));
        for (index, method) in signature.methods.iter().enumerate() {
            let name = if index == 0 { class } else { &method.name };
            text += &item(&format!("`{}`", heading(name, method)), &reworded(&method.doc));
        }
    } else {
        let solve = &signature.methods[0];
        let (heading, doc) = (heading("solve", solve), reworded(&solve.doc));
        text = format!("## The function: {heading}\n\n{doc}\n\n");
    }
    for ty in signature.types() {
        match ty {
            Type::Record(record) => {
                let names: Vec<&str> = record.fields.iter().map(|it| it.name.as_str()).collect();
                let written = format!("`{}`, written `[{}]`", record.name, names.join(", "));
                text += &item(&written, &reworded(&record.doc));
            }
            Type::Tree => text += "- A tree is written by levels, with `null` for no child.\n",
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

fn heading(name: &str, method: &Method) -> String {
    let parameters: Vec<&str> = method.parameters.iter().map(|it| it.name.as_str()).collect();
    format!("{name}({})", parameters.join(", "))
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
