//! The file that a C++ function attempt starts from.

use super::prelude::{ALL_HEADERS, USING};
use super::spelling::{self, SPELLING, member, struct_name, type_name};
use crate::calls::{Constant, Enum, Field, Method, NodeKind, Parameter, Passing, Signature, Type};
use crate::language::function::prefixed;

const BODY: &str = "throw std::logic_error(\"TODO\");";
const LINE_WIDTH: usize = 100;

const LIST_NODE: &str = include_str!("templates/list_node.cpp");

const TREE_NODE: &str = include_str!("templates/tree_node.cpp");

pub fn starter(signature: &Signature) -> String {
    let mut parts = vec![[ALL_HEADERS, USING].concat()];
    for constant in &signature.constants {
        parts.push(constant_definition(constant, signature));
    }
    parts.extend(signature.types().iter().filter_map(|ty| definition(ty, signature)));
    let mut functions = Vec::new();
    for method in &signature.methods {
        let doc = comment(&method.doc, signature);
        functions.push(format!("{doc}{} {{\n    {BODY}\n}}\n", heading(method, signature)));
    }
    let doc = comment(&signature.doc, signature);
    parts.push(doc + &in_class(&functions.join("\n"), signature));
    unqualified(&parts.join("\n"))
}

/// Puts `members` in the class that the signature has, if it has one.
fn in_class(members: &str, signature: &Signature) -> String {
    match signature.class.as_deref().or(signature.has_solution_class().then_some("Solution")) {
        Some(class) => format!("class {class} {{\npublic:\n{}}};\n", prefixed("    ", members)),
        None => members.to_string(),
    }
}

/// A starter has `using namespace std`. The types that a driver supplies cannot count on that.
pub fn unqualified(code: &str) -> String {
    code.replace("std::", "")
}

pub fn constant_definition(constant: &Constant, signature: &Signature) -> String {
    let Constant { name, doc, ty, value } = constant;
    let ty = if i32::try_from(*value).is_ok() { type_name(ty) } else { "long long".into() };
    format!("{}constexpr {ty} {name} = {value};\n", comment(doc, signature))
}

/// Returns `None` for a type that C++ has already.
pub fn definition(ty: &Type, signature: &Signature) -> Option<String> {
    match ty {
        Type::LinkedList | Type::Nodes(NodeKind::Cycle) => Some(LIST_NODE.into()),
        Type::Nodes(NodeKind::Graph) => Some(include_str!("templates/graph.cpp").into()),
        Type::Nodes(NodeKind::Random) => Some(include_str!("templates/random.cpp").into()),
        Type::Tree => Some(TREE_NODE.into()),
        Type::Record(it) => Some(structure(&it.name, &it.doc, &it.fields, signature)),
        Type::Enum(it) if it.is_plain() => Some(enum_class(it, signature)),
        Type::Enum(it) => Some(variant_of_structs(it, signature)),
        _ => None,
    }
}

fn structure(name: &str, doc: &str, fields: &[Field], signature: &Signature) -> String {
    let mut body = String::new();
    for field in fields {
        body += &comment(&field.doc, signature);
        body += &format!("{} {};\n", type_name(&field.ty), member(&field.name));
    }
    if !body.is_empty() {
        body = format!("\n{}", prefixed("    ", &body));
    }
    format!("{}struct {name} {{{body}}};\n", comment(doc, signature))
}

fn enum_class(it: &Enum, signature: &Signature) -> String {
    let mut body = String::new();
    for variant in &it.variants {
        body += &format!("{}{},\n", comment(&variant.doc, signature), member(&variant.name));
    }
    let doc = comment(&it.doc, signature);
    format!("{doc}enum class {} {{\n{}}};\n", it.name, prefixed("    ", &body))
}

fn variant_of_structs(it: &Enum, signature: &Signature) -> String {
    let (mut text, mut names) = (String::new(), Vec::new());
    for variant in &it.variants {
        let name = struct_name(it, variant, signature);
        text += &structure(&name, &variant.doc, &variant.fields, signature);
        text += "\n";
        names.push(name);
    }
    text += &comment(&it.doc, signature);
    text + &format!("using {} = std::variant<{}>;\n", it.name, names.join(", "))
}

/// The declaration of the function, or of the class with its methods.
pub fn declarations(signature: &Signature) -> String {
    let methods = signature.methods.iter();
    let methods: String = methods.map(|method| heading(method, signature) + ";\n").collect();
    in_class(&methods, signature)
}

/// A function, a method or a constructor, up to its body.
pub fn heading(method: &Method, signature: &Signature) -> String {
    let start = match &signature.class {
        Some(class) if method.name == "new" && method.parameters.len() == 1 => {
            format!("explicit {class}")
        }
        Some(class) if method.name == "new" => class.clone(),
        _ => {
            let result = method.result.as_ref().map_or("void".into(), type_name);
            unqualified(&format!("{result} {}", spelling::method(signature, method)))
        }
    };
    let parameters: Vec<String> =
        method.parameters.iter().map(|it| parameter(it, signature)).collect();
    let one_line = format!("{start}({})", parameters.join(", "));
    if one_line.len() + " {".len() <= LINE_WIDTH {
        return one_line;
    }
    format!("{start}(\n    {}\n)", parameters.join(",\n    "))
}

fn parameter(parameter: &Parameter, signature: &Signature) -> String {
    let (ty, name) = (unqualified(&type_name(&parameter.ty)), spelling::parameter(&parameter.name));
    let is_small = parameter.ty.is_scalar() || ty.ends_with('*');
    match parameter.passing {
        // Sites pass every vector by reference, and every node by its pointer.
        _ if signature.is_from_site() && ty.ends_with('*') => format!("{ty} {name}"),
        Passing::Owned if signature.is_from_site() && ty.starts_with("vector") => {
            format!("{ty}& {name}")
        }
        Passing::Changed => format!("{ty}& {name}"),
        Passing::Borrowed if !is_small => format!("const {ty}& {name}"),
        _ => format!("{ty} {name}"),
    }
}

fn comment(doc: &str, signature: &Signature) -> String {
    let mut text = SPELLING.reword(doc, signature);
    let width = LINE_WIDTH - "/// ".len();
    if text.lines().any(|line| line.chars().count() > width) {
        let paragraphs: Vec<String> = text
            .split("\n\n")
            .map(|lines| textwrap::fill(&lines.replace('\n', " "), width))
            .collect();
        text = paragraphs.join("\n\n");
    }
    // A backslash at the end would make the next line part of the comment.
    prefixed("/// ", &text).replace("\\\n", "\\.\n")
}
