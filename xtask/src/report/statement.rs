//! A statement's Markdown, rewritten for someone who writes only the function.

use super::call;
use super::text::Text;
use crate::calls::notation::Notation;
use crate::calls::{Field, Method, Type, Variant};
use crate::catalogue::pages::{Statement, fenced};
use crate::catalogue::problem::Problem;
use crate::judge::function::Listing;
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

/// Adds the function's signature, and rewrites each example as calls. With no `calls`, returns the
/// statement unchanged.
pub fn with_calls(statement: &Statement, calls: Option<&ExampleCalls>) -> String {
    let Some(calls) = calls else { return statement.0.clone() };
    let as_block = |tag, lines: Vec<Text>| fenced(tag, &Text::join(lines, "\n").unstyled());
    // A statement with Constraints describes the function itself.
    if let Some(language) = calls.language.filter(|_| statement.has_constraints()) {
        let statement = Statement(calls.notation.reword(&statement.without_text_format().0));
        let signature = as_block("", declarations(language, calls));
        return rewritten(&statement, &signature, calls, |it| as_block("", call::example(it)));
    }
    rewritten(statement, &describe_signature(calls), calls, |it| {
        as_block("call", call::listing(it))
    })
}

fn rewritten(
    statement: &Statement,
    signature: &str,
    calls: &ExampleCalls,
    as_block: impl Fn(&Listing) -> String,
) -> String {
    let place = statement.end_of_story();
    let mut edits = vec![(place..place, format!("\n{signature}\n\n"))];
    for ((input, output), listing) in statement.examples().into_iter().zip(&calls.examples) {
        let Some(listing) = listing else { continue };
        let block = as_block(listing);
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

/// The first line of each function, and the fields of each type in their order.
fn declarations(language: Language, calls: &ExampleCalls) -> Vec<Text> {
    let (notation, methods) = (&calls.notation, calls.methods_to_write());
    let signature = &*notation.signature;
    let verb = if methods.len() < signature.methods.len() { "Add to " } else { "" };
    let mut lines = Vec::from_iter(signature.class.as_ref().map(|class| format!("{verb}{class}:")));
    let indent = if lines.is_empty() { "" } else { "  " };
    let headings = methods.into_iter().filter_map(|it| language.heading(it, signature));
    for heading in headings {
        let heading = format!("{indent}{}", heading.trim_end_matches(':'));
        lines.extend(call::folded(&heading, &[", ", ") "]));
    }
    for ty in signature.types() {
        let field = notation.spelling.field;
        match ty {
            Type::Record(it) => {
                lines.push(format!("{}({})", it.name, field_names(notation, &it.fields)))
            }
            Type::Enum(it) => {
                let variant = |Variant { name, fields, .. }: &Variant| match fields[..] {
                    [] => name.clone(),
                    _ => format!("{name}({})", field_names(notation, fields)),
                };
                let variants: Vec<String> = it.variants.iter().map(variant).collect();
                let line = format!("{} is one of {}", it.name, variants.join(", "));
                lines.extend(call::folded(&line, &["), "]));
            }
            _ if ty.is_node() => {
                let name =
                    if language == Language::Rust { ty.rust_name() } else { ty.defined_name() };
                let fields: Vec<String> = ty.node_fields().into_iter().map(field).collect();
                lines.push(format!("{}({})", name.unwrap_or_default(), fields.join(", ")))
            }
            _ => {}
        }
    }
    lines.into_iter().map(Text::from).collect()
}

fn field_names(notation: &Notation, fields: &[Field]) -> String {
    let names = fields.iter().map(|it| (notation.spelling.field)(&it.name));
    names.collect::<Vec<_>>().join(", ")
}

/// Describes the function from its doc comments.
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
        for method in calls.methods_to_write() {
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
                let (name, names) = (&record.name, field_names(notation, &record.fields));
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
