//! The file that a Go attempt starts from, formatted as gofmt would format it.

use super::spelling::{self, SPELLING, TypeStyle, exported, has_nil, local};
use crate::calls::{Constant, Enum, Field, Method, NodeKind, Passing, Signature, Type};
use crate::language::function::prefixed;

const LIST_NODE: &str = include_str!("templates/list_node.go");
const TREE_NODE: &str = include_str!("templates/tree_node.go");
const GRAPH_NODE: &str = include_str!("templates/graph.go");
const RANDOM_NODE: &str = include_str!("templates/random.go");

pub fn starter(signature: &Signature) -> String {
    let mut parts = vec!["package main\n".to_string()];
    for it in &signature.constants {
        parts.push(constant(it, signature));
    }
    parts.extend(signature.types().iter().filter_map(|ty| definition(ty, signature)));
    if let Some(class) = &signature.class {
        let doc = comment("", &signature.doc, &[], signature);
        parts.push(format!("{doc}type {class} struct {{\n\t// Your fields go here.\n}}\n"));
    }
    for method in &signature.methods {
        let doc = comment("", &method_doc(method), &[], signature);
        parts.push(format!("{doc}{} {{\n\tpanic(\"TODO\")\n}}\n", heading(method, signature)));
    }
    parts.join("\n")
}

/// Returns the text of one of the runner's own Go files after its package clause.
pub fn declarations_in(file: &str) -> &str {
    file.split_once("package main\n\n").expect("the file has a package clause").1
}

/// A function's first line, without its brace.
pub fn heading(method: &Method, signature: &Signature) -> String {
    let (style, name) = (TypeStyle::of_starter(signature), spelling::method(signature, method));
    let mut parameters = Vec::new();
    for parameter in &method.parameters {
        let star = if style.is_passed_by_pointer(parameter) { "*" } else { "" };
        parameters.push(format!(
            "{} {star}{}",
            local(&parameter.name),
            style.type_name(&parameter.ty)
        ));
    }
    let parameters = parameters.join(", ");
    let result =
        method.result.as_ref().map(|ty| format!(" {}", style.type_name(ty))).unwrap_or_default();
    match &signature.class {
        None => format!("func {name}({parameters}){result}"),
        Some(class) if method.receiver.is_none() => {
            let star = if signature.is_from_site() { "" } else { "*" };
            format!("func {name}({parameters}) {star}{class}")
        }
        Some(class) => {
            let receiver = receiver(class, signature);
            format!("func ({receiver} *{class}) {name}({parameters}){result}")
        }
    }
}

/// The receiver's name: the class's initial, unless a parameter has that name.
fn receiver(class: &str, signature: &Signature) -> String {
    let initial: String = class.to_lowercase().chars().take(1).collect();
    let mut parameters = signature.methods.iter().flat_map(|method| &method.parameters);
    if parameters.any(|parameter| local(&parameter.name) == initial) {
        "self".to_string()
    } else {
        initial
    }
}

/// The method's documentation, with the rules that Go's types cannot express.
fn method_doc(method: &Method) -> String {
    let mut doc = method.doc.clone();
    for parameter in &method.parameters {
        if parameter.passing == Passing::Changed {
            doc += &format!("\nChange `{}` in place.", parameter.name);
        }
        if has_optional_slice(&parameter.ty) {
            doc += &nil_note(&format!("`{}`", parameter.name));
        }
    }
    if method.result.as_ref().is_some_and(has_optional_slice) {
        doc += &nil_note("the result");
    }
    doc
}

fn has_optional_slice(ty: &Type) -> bool {
    match ty {
        Type::Option(item) => has_nil(item) && !matches!(**item, Type::Enum(_)),
        Type::List(item) | Type::Array(item, _) | Type::Grid(item) => has_optional_slice(item),
        _ => false,
    }
}

fn nil_note(place: &str) -> String {
    format!("\nIn {place}, a nil slice means that there is none. An empty one is not nil.")
}

pub fn constant(constant: &Constant, signature: &Signature) -> String {
    let doc = comment("", &constant.doc, &[], signature);
    format!("{doc}const {} = {}\n", exported(&constant.name), constant.value)
}

/// Returns `None` for a type that Go has already.
pub fn definition(ty: &Type, signature: &Signature) -> Option<String> {
    match ty {
        Type::LinkedList | Type::Nodes(NodeKind::Cycle) => Some(declarations_in(LIST_NODE).into()),
        Type::Nodes(NodeKind::Graph) => Some(declarations_in(GRAPH_NODE).to_string()),
        Type::Nodes(NodeKind::Random) => Some(declarations_in(RANDOM_NODE).to_string()),
        Type::Tree => Some(declarations_in(TREE_NODE).to_string()),
        Type::Record(it) => Some(structure(&it.name, &it.doc, &it.fields, signature)),
        Type::Enum(it) if it.is_plain() => Some(typed_constants(it, signature)),
        Type::Enum(it) => Some(interface(it, signature)),
        _ => None,
    }
}

fn structure(name: &str, doc: &str, fields: &[Field], signature: &Signature) -> String {
    let mut text = comment("", doc, fields, signature);
    if fields.is_empty() {
        return format!("{text}type {name} struct{{}}\n");
    }
    text += &format!("type {name} struct {{\n");
    // gofmt lines up the types of fields that have no comment between them.
    for run in fields.chunk_by(|_, next| field_doc(next).is_empty()) {
        text += &comment("\t", &field_doc(&run[0]), fields, signature);
        let widths = run.iter().map(|field| exported(&field.name).chars().count());
        let width = widths.max().unwrap_or(0);
        for field in run {
            text += &format!(
                "\t{:width$} {}\n",
                exported(&field.name),
                TypeStyle::of_starter(signature).type_name(&field.ty)
            );
        }
    }
    text + "}\n"
}

fn field_doc(field: &Field) -> String {
    let mut doc = field.doc.clone();
    if has_optional_slice(&field.ty) {
        doc += &nil_note(&format!("`{}`", field.name));
    }
    doc
}

fn typed_constants(it: &Enum, signature: &Signature) -> String {
    let mut text = comment("", &it.doc, &[], signature);
    text += &format!("type {} int\n\nconst (\n", it.name);
    for (index, variant) in it.variants.iter().enumerate() {
        let value = if index == 0 { format!(" {} = iota", it.name) } else { String::new() };
        text += &comment("\t", &variant.doc, &[], signature);
        text += &format!("\t{}{value}\n", spelling::variant(it, variant));
    }
    text + ")\n"
}

fn interface(it: &Enum, signature: &Signature) -> String {
    let name = &it.name;
    let variants: Vec<String> =
        it.variants.iter().map(|each| spelling::variant(it, each)).collect();
    let doc = format!("{}\nIt is one of {}.", it.doc, variants.join(", "));
    let mut text = comment("", &doc, &[], signature);
    text += &format!("type {name} interface{{ is{name}() }}\n");
    for (variant, variant_name) in it.variants.iter().zip(&variants) {
        let definition = structure(variant_name, &variant.doc, &variant.fields, signature);
        text += &format!("\n{definition}\nfunc ({variant_name}) is{name}() {{}}\n");
    }
    text
}

/// Formats `doc` as a comment, with Go's names. A name that is both a parameter and one of
/// `own_fields` is written as the field.
fn comment(indent: &str, doc: &str, own_fields: &[Field], signature: &Signature) -> String {
    let mut doc = doc.trim().to_string();
    for Field { name, .. } in own_fields {
        doc = doc.replace(&format!("`{name}`"), &format!("`{}`", exported(name)));
    }
    prefixed(&format!("{indent}// "), &SPELLING.reword(&doc, signature))
}
