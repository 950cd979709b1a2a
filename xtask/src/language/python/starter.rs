//! The file that a Python attempt starts from, and how Python spells a signature.

use heck::{ToShoutySnakeCase, ToSnakeCase};

use crate::calls::notation::Spelling;
use crate::calls::{Enum, Field, Method, NodeKind, Signature, Type, Variant};
use crate::language::function::{is_name_taken, prefixed, unreserved};
use crate::support::text::names::camel_case;

const KEYWORDS: &str = "and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return self try \
    while with yield";
/// The capitalised names that Python or the starter needs for itself.
const TAKEN_CLASSES: &str = "None True False Enum NamedTuple Union NotImplementedError Solution";
const INDENT: &str = "    ";
/// The default line width of Black and Ruff.
const LINE_WIDTH: usize = 88;
const BODY: &str = "raise NotImplementedError  # TODO\n";

const LIST_NODE: &str = r#"class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next
"#;

const TREE_NODE: &str = r#"class TreeNode:
    """A node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right
"#;

const GRAPH_NODE: &str = r#"class Node:
    """A node of a graph."""

    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors
"#;

const RANDOM_NODE: &str = r#"class Node:
    """A node of a linked list. `random` is any node of that list, or `None`."""

    def __init__(
        self, val: int = 0, next: Node | None = None, random: Node | None = None
    ) -> None:
        self.val = val
        self.next = next
        self.random = random
"#;

pub const SPELLING: Spelling = Spelling {
    null: "None",
    no_node: "None",
    booleans: ["False", "True"],
    has_characters: false,
    parameter: member_name,
    field: member_name,
    method: method_name,
    variant: |signature, it, variant| match it.is_plain() {
        true => format!("{}.{}", class_name(&it.name), variant.name.to_shouty_snake_case()),
        false => variant_class(it, variant, signature),
    },
    compound: |it| {
        format!("{}({})", class_name(&it.name), it.brief(|name| member_name(name) + "="))
    },
    ..Spelling::CODE
};

pub fn starter(signature: &Signature) -> String {
    let entry = match &signature.class {
        Some(name) => class(&class_name(name), signature),
        None if signature.has_solution_class() => class("Solution", signature),
        None => function(&signature.methods[0], signature),
    };
    let mut blocks = definitions(signature);
    blocks.push(entry);
    module(signature, &blocks)
}

/// The starter's imports, constants and types, without the function or class to write.
pub fn types_only(signature: &Signature) -> String {
    module(signature, &definitions(signature))
}

/// Returns a file of the imports and the constants, and then `blocks`.
fn module(signature: &Signature, blocks: &[String]) -> String {
    let mut head = Vec::new();
    for paragraph in [future_import(signature), imports(signature), constants(signature)] {
        if !paragraph.is_empty() {
            head.push(paragraph);
        }
    }
    let body = blocks.join("\n\n");
    if head.is_empty() { body } else { format!("{}\n\n{body}", head.join("\n")) }
}

/// Before 3.10, `int | None` can be written only in a hint that is never evaluated.
fn future_import(signature: &Signature) -> String {
    if signature.types().iter().any(|ty| hint(ty).contains('|')) {
        "from __future__ import annotations\n".to_string()
    } else {
        String::new()
    }
}

fn imports(signature: &Signature) -> String {
    let (mut has_enum, mut has_record, mut has_union) = (false, false, false);
    for ty in signature.types() {
        match ty {
            Type::Record(_) => has_record = true,
            Type::Enum(it) if it.is_plain() => has_enum = true,
            Type::Enum(_) => has_union = true,
            _ => {}
        }
    }
    let mut text = String::new();
    if has_enum {
        text += "from enum import Enum, auto\n";
    }
    if has_union {
        text += "from typing import NamedTuple, Union\n";
    } else if has_record {
        text += "from typing import NamedTuple\n";
    }
    text
}

fn constants(signature: &Signature) -> String {
    let mut text = String::new();
    for constant in &signature.constants {
        text += &comment(&constant.doc, signature);
        text += &format!("{} = {}\n", constant.name, constant.value);
    }
    text
}

fn definitions(signature: &Signature) -> Vec<String> {
    let mut blocks = Vec::new();
    for ty in signature.types() {
        match ty {
            Type::LinkedList | Type::Nodes(NodeKind::Cycle) => blocks.push(LIST_NODE.to_string()),
            Type::Nodes(NodeKind::Graph) => blocks.push(GRAPH_NODE.to_string()),
            Type::Nodes(NodeKind::Random) => blocks.push(RANDOM_NODE.to_string()),
            Type::Tree => blocks.push(TREE_NODE.to_string()),
            Type::Record(it) => {
                blocks.push(named_tuple(&class_name(&it.name), &it.doc, &it.fields, signature));
            }
            Type::Enum(it) if it.is_plain() => blocks.push(plain_enum(&it, signature)),
            Type::Enum(it) => {
                let mut names = Vec::new();
                for variant in &it.variants {
                    let name = variant_class(&it, variant, signature);
                    blocks.push(named_tuple(&name, &variant.doc, &variant.fields, signature));
                    // Unquoted, linters ask for `A | B`, which fails before 3.10.
                    names.push(format!("\"{name}\""));
                }
                let (doc, name) = (comment(&it.doc, signature), class_name(&it.name));
                blocks.push(format!("{doc}{name} = Union[{}]\n", names.join(", ")));
            }
            _ => {}
        }
    }
    blocks
}

fn named_tuple(name: &str, doc: &str, fields: &[Field], signature: &Signature) -> String {
    let mut lines = String::new();
    for field in fields {
        let name = member_name(&field.name);
        lines += &comment(&field.doc, signature);
        lines += &format!("{name}: {}", hint(&field.ty));
        // Such a field hides the tuple's method of the same name.
        if name == "count" || name == "index" {
            lines += "  # type: ignore[assignment]";
        }
        lines += "\n";
    }
    class_of(&format!("{name}(NamedTuple)"), vec![docstring(doc, signature), lines])
}

fn plain_enum(it: &Enum, signature: &Signature) -> String {
    let mut lines = String::new();
    for variant in &it.variants {
        lines += &comment(&variant.doc, signature);
        lines += &format!("{} = auto()\n", variant.name.to_shouty_snake_case());
    }
    class_of(&format!("{}(Enum)", class_name(&it.name)), vec![docstring(&it.doc, signature), lines])
}

fn class(name: &str, signature: &Signature) -> String {
    let mut parts = vec![docstring(&signature.doc, signature)];
    for method in &signature.methods {
        parts.push(function(method, signature));
    }
    class_of(name, parts)
}

fn class_of(heading: &str, mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    let body = if parts.is_empty() { "pass".to_string() } else { parts.join("\n") };
    format!("class {heading}:\n{}", prefixed(INDENT, &body))
}

fn function(method: &Method, signature: &Signature) -> String {
    let mut heading = declaration(method, signature);
    let margin = if is_in_class(signature) { INDENT.len() } else { 0 };
    if margin + heading.len() > LINE_WIDTH {
        heading = heading.replacen('(', "(\n    ", 1).replacen(')', "\n)", 1);
    }
    let body = docstring(&method.doc, signature) + BODY;
    format!("{heading}\n{}", prefixed(INDENT, &body))
}

/// Returns a method's `def` line.
pub fn declaration(method: &Method, signature: &Signature) -> String {
    let is_constructor = signature.class.is_some() && method.receiver.is_none();
    let name = if is_constructor { "__init__".to_string() } else { method_name(signature, method) };
    let mut parameters = Vec::from_iter(is_in_class(signature).then(|| "self".to_string()));
    for parameter in &method.parameters {
        parameters.push(format!("{}: {}", member_name(&parameter.name), hint(&parameter.ty)));
    }
    let result = method.result.as_ref().map_or("None".to_string(), hint);
    format!("def {name}({}) -> {result}:", parameters.join(", "))
}

fn is_in_class(signature: &Signature) -> bool {
    signature.class.is_some() || signature.has_solution_class()
}

fn hint(ty: &Type) -> String {
    match ty {
        Type::Bool => "bool".to_string(),
        Type::Integer(_) => "int".to_string(),
        Type::Float => "float".to_string(),
        Type::Char | Type::Text => "str".to_string(),
        Type::List(item) | Type::Array(item, _) => format!("list[{}]", hint(item)),
        Type::Grid(item) => format!("list[list[{}]]", hint(item)),
        Type::Option(item) => format!("{} | None", hint(item)),
        Type::Record(record) => class_name(&record.name),
        Type::Enum(it) => class_name(&it.name),
        Type::LinkedList => "ListNode | None".to_string(),
        Type::Tree => "TreeNode | None".to_string(),
        Type::Nodes(kind) => format!("{} | None", kind.name()),
    }
}

fn comment(doc: &str, signature: &Signature) -> String {
    prefixed("# ", &SPELLING.reword(doc, signature))
}

fn docstring(doc: &str, signature: &Signature) -> String {
    let mut text = SPELLING.reword(doc.trim(), signature);
    // A docstring does not name its own function.
    let name = method_name(signature, &signature.methods[0]);
    if let Some(rest) = text.strip_prefix(&format!("`{name}` gets ")) {
        text = format!("Gets {}", rest.replace("It returns ", "Returns "));
    }
    let text = text.replace('\\', r"\\").replace(r#"""""#, r#"\"\"\""#);
    let text = rewrap(&text);
    if text.is_empty() {
        text
    } else if text.contains('\n') || text.ends_with('"') {
        format!("\"\"\"{text}\n\"\"\"\n")
    } else {
        format!("\"\"\"{text}\"\"\"\n")
    }
}

/// Wraps a docstring's text again. A line break stays where it ends a sentence or starts an item.
fn rewrap(text: &str) -> String {
    let mut joined = String::new();
    for line in text.lines() {
        if joined.ends_with(['.', ':', '\n']) || line.is_empty() || line.starts_with(['-', ' ']) {
            joined.push('\n');
        } else if !joined.is_empty() {
            joined.push(' ');
        }
        joined += line;
    }
    // The width leaves room for an indent and for the quotes.
    textwrap::fill(&joined, LINE_WIDTH - 2 * INDENT.len() - 3)
}

/// The name of the function, of a method, or of the class for its constructor.
pub fn method_name(signature: &Signature, method: &Method) -> String {
    match &signature.class {
        Some(class) if method.receiver.is_none() => class_name(class),
        _ if signature.is_from_site() => {
            unreserved(camel_case(signature.name_of(method)), KEYWORDS)
        }
        _ => member_name(&method.name),
    }
}

pub fn member_name(name: &str) -> String {
    unreserved(name.to_snake_case(), KEYWORDS)
}

pub fn class_name(name: &str) -> String {
    unreserved(name.to_string(), TAKEN_CLASSES)
}

/// The class for one variant of an enum with data. A name that would clash gets the enum's as a prefix.
pub fn variant_class(it: &Enum, variant: &Variant, signature: &Signature) -> String {
    let is_taken = is_name_taken(it, variant, signature);
    if is_taken { format!("{}{}", it.name, variant.name) } else { class_name(&variant.name) }
}
