//! The file that a function attempt starts from. Its types are JSDoc, which editors complete.

use heck::ToLowerCamelCase;

use crate::calls::notation::Spelling;
use crate::calls::{Constant, Enum, Field, Method, NodeKind, Passing, Signature, Type, Variant};
use crate::language::function::{is_among, prefixed, unreserved, with_underscores};
use crate::support::text::names::camel_case;

const KEYWORDS: &str = "arguments await break case catch class const continue debugger default \
    delete do else enum eval export extends false finally for function if implements import in \
    instanceof interface let new null package private protected public return static super switch \
    this throw true try typeof undefined var void while with yield";

pub const SPELLING: Spelling = Spelling {
    has_characters: false,
    parameter: variable,
    field: property,
    method: method_name,
    variant: |_, _, variant| format!("\"{}\"", variant.name),
    compound: |it| match it.variant {
        None => format!("{{{}}}", it.labelled(|name| property(name) + ": ")),
        Some(_) if it.fields.is_empty() => format!("{{kind: {}}}", it.name),
        Some(_) => {
            format!("{{kind: {}, {}}}", it.name, it.labelled(|name| variant_property(name) + ": "))
        }
    },
    ..Spelling::CODE
};

pub const BODY: &str = "throw new Error(\"TODO\");";

const LIST_NODE: &str = "\
/** A node of a singly linked list. */
class ListNode {
  /**
   * @param {number} [val]
   * @param {ListNode | null} [next]
   */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}
";

const TREE_NODE: &str = "\
/** A node of a binary tree. */
class TreeNode {
  /**
   * @param {number} [val]
   * @param {TreeNode | null} [left]
   * @param {TreeNode | null} [right]
   */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}
";

const GRAPH_NODE: &str = "\
/** A node of a graph. */
class Node {
  /**
   * @param {number} [val]
   * @param {Node[]} [neighbors]
   */
  constructor(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
  }
}
";

const RANDOM_NODE: &str = "\
/** A node of a linked list. `random` is any node of that list, or null. */
class Node {
  /**
   * @param {number} [val]
   * @param {Node | null} [next]
   * @param {Node | null} [random]
   */
  constructor(val = 0, next = null, random = null) {
    this.val = val;
    this.next = next;
    this.random = random;
  }
}
";

pub fn starter(signature: &Signature) -> String {
    let mut parts = Vec::new();
    for it in &signature.constants {
        parts.push(constant(it, signature));
    }
    for ty in signature.types() {
        if ty.defined_name().is_some() {
            parts.push(definition(&ty, signature));
        }
    }
    let methods: Vec<String> = signature.methods.iter().map(|it| method(it, signature)).collect();
    let methods = methods.join("\n");
    if let Some(class) = &signature.class {
        let doc = comment(&signature.doc, &[], signature);
        parts.push(format!("{doc}class {class} {{\n{}}}\n", prefixed("  ", &methods)));
    } else {
        parts.push(methods);
    }
    parts.join("\n")
}

fn method(method: &Method, signature: &Signature) -> String {
    let mut tags = Vec::new();
    for parameter in &method.parameters {
        let mut tag =
            format!("@param {{{}}} {}", type_name(&parameter.ty), variable(&parameter.name));
        if parameter.passing == Passing::Changed {
            tag += " Change it in place.";
        }
        tags.push(tag);
    }
    if let Some(result) = &method.result {
        tags.push(format!("@returns {{{}}}", type_name(result)));
    }
    let doc = comment(&method.doc, &tags, signature);
    format!("{doc}{} {{\n  {BODY}\n}}\n", header(method, signature))
}

/// Returns a method's first line, such as `function solve(prices, budget)`.
pub fn header(method: &Method, signature: &Signature) -> String {
    let names: Vec<String> = method.parameters.iter().map(|it| variable(&it.name)).collect();
    format!("{}({})", declared_name(method, signature), names.join(", "))
}

/// What stands before a method's parameters.
pub fn declared_name(method: &Method, signature: &Signature) -> String {
    match (&signature.class, &method.receiver) {
        (None, _) => format!("function {}", method_name(signature, method)),
        (Some(_), None) => "constructor".to_string(),
        (Some(_), Some(_)) => property(&method.name),
    }
}

fn method_name(signature: &Signature, method: &Method) -> String {
    match (&signature.class, &method.receiver) {
        (None, _) => unreserved(camel_case(signature.entry_name()), KEYWORDS),
        (Some(class), None) => class.clone(),
        (Some(_), Some(_)) => property(&method.name),
    }
}

pub fn is_keyword(word: &str) -> bool {
    is_among(word, KEYWORDS)
}

pub fn constant(constant: &Constant, signature: &Signature) -> String {
    let doc = comment(&constant.doc, &[], signature);
    let mut literal = with_underscores(constant.value);
    if constant.value.unsigned_abs() >= 1 << 53 {
        literal.push('n');
    }
    format!("{doc}const {} = {literal};\n", constant.name)
}

/// Whether a type's definition is code, and not only a JSDoc comment.
pub fn exists_at_runtime(ty: &Type) -> bool {
    match ty {
        Type::Enum(it) => it.is_plain(),
        _ => ty.is_node(),
    }
}

pub fn definition(ty: &Type, signature: &Signature) -> String {
    match ty {
        Type::LinkedList | Type::Nodes(NodeKind::Cycle) => LIST_NODE.to_string(),
        Type::Nodes(NodeKind::Graph) => GRAPH_NODE.to_string(),
        Type::Nodes(NodeKind::Random) => RANDOM_NODE.to_string(),
        Type::Tree => TREE_NODE.to_string(),
        Type::Record(record) => {
            let mut tags = vec![format!("@typedef {{Object}} {}", record.name)];
            for field in &record.fields {
                tags.push(property_tag(field, property));
            }
            comment(&record.doc, &tags, signature)
        }
        Type::Enum(it) if it.is_plain() => plain_enum(it, signature),
        Type::Enum(it) => union(it, signature),
        _ => String::new(),
    }
}

fn plain_enum(it: &Enum, signature: &Signature) -> String {
    let mut members = String::new();
    for Variant { name, doc, .. } in &it.variants {
        members += &format!("{}{name}: \"{name}\",\n", comment(doc, &[], signature));
    }
    let doc = comment(&it.doc, &["@enum {string}".to_string()], signature);
    format!("{doc}const {} = Object.freeze({{\n{}}});\n", it.name, prefixed("  ", &members))
}

/// Defines a type for each variant, and then their union.
fn union(it: &Enum, signature: &Signature) -> String {
    let (mut parts, mut names) = (Vec::new(), Vec::new());
    for variant in &it.variants {
        let name = format!("{}{}", variant.name, it.name);
        let mut tags = vec![
            format!("@typedef {{Object}} {name}"),
            format!("@property {{\"{}\"}} kind", variant.name),
        ];
        for field in &variant.fields {
            tags.push(property_tag(field, variant_property));
        }
        parts.push(comment(&variant.doc, &tags, signature));
        names.push(name);
    }
    let choice = format!("@typedef {{{}}} {}", names.join(" | "), it.name);
    parts.push(comment(&it.doc, &[choice], signature));
    parts.join("\n")
}

fn property_tag(field: &Field, spell: fn(&str) -> String) -> String {
    let doc = field.doc.trim_end().replace('\n', "\n  ");
    let tag = format!("@property {{{}}} {} {doc}", type_name(&field.ty), spell(&field.name));
    tag.trim_end().to_string()
}

pub fn comment(doc: &str, tags: &[String], signature: &Signature) -> String {
    let text = format!("{}\n{}", doc.trim(), tags.join("\n"));
    let text = SPELLING.reword(text.trim(), signature).replace("*/", "*\\/");
    match text.lines().count() {
        0 => String::new(),
        1 => format!("/** {text} */\n"),
        _ => format!("/**\n{} */\n", prefixed(" * ", &text)),
    }
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Bool => "boolean".to_string(),
        Type::Integer(_) | Type::Float => "number".to_string(),
        Type::Char | Type::Text => "string".to_string(),
        Type::List(item) | Type::Array(item, _) => array_of(item),
        Type::Grid(item) => array_of(item) + "[]",
        Type::Option(item) => type_name(item) + " | null",
        Type::Record(record) => record.name.clone(),
        Type::Enum(it) => it.name.clone(),
        Type::LinkedList => "ListNode | null".to_string(),
        Type::Tree => "TreeNode | null".to_string(),
        Type::Nodes(kind) => format!("{} | null", kind.name()),
    }
}

fn array_of(item: &Type) -> String {
    let name = type_name(item);
    if name.ends_with(" | null") { format!("({name})[]") } else { name + "[]" }
}

pub fn variable(name: &str) -> String {
    unreserved(name.to_lower_camel_case(), KEYWORDS)
}

/// The name of a field or a method. JavaScript allows a keyword there.
pub fn property(name: &str) -> String {
    unreserved(name.to_lower_camel_case(), "constructor")
}

pub fn variant_property(name: &str) -> String {
    unreserved(property(name), "kind")
}
