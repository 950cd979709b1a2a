//! The file that a TypeScript attempt starts from. Its values are those of JavaScript's.

use crate::calls::{Enum, Field, Method, NodeKind, Passing, Signature, Type};
use crate::language::function::prefixed;
use crate::language::javascript::starter::{
    BODY, comment, constant, declared_name, property, type_name, variable, variant_property,
};

const LIST_NODE: &str = "\
/** A node of a singly linked list. */
class ListNode {
  val: number;
  next: ListNode | null;

  constructor(val = 0, next: ListNode | null = null) {
    this.val = val;
    this.next = next;
  }
}
";

const TREE_NODE: &str = "\
/** A node of a binary tree. */
class TreeNode {
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;

  constructor(val = 0, left: TreeNode | null = null, right: TreeNode | null = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}
";

const GRAPH_NODE: &str = "\
/** A node of a graph. */
class Node {
  val: number;
  neighbors: Node[];

  constructor(val = 0, neighbors: Node[] = []) {
    this.val = val;
    this.neighbors = neighbors;
  }
}
";

const RANDOM_NODE: &str = "\
/** A node of a linked list. `random` is any node of that list, or null. */
class Node {
  val: number;
  next: Node | null;
  random: Node | null;

  constructor(val = 0, next: Node | null = null, random: Node | null = null) {
    this.val = val;
    this.next = next;
    this.random = random;
  }
}
";

pub fn starter(signature: &Signature) -> String {
    let mut parts: Vec<String> =
        signature.constants.iter().map(|it| constant(it, signature)).collect();
    parts.extend(signature.types().iter().filter_map(|ty| definition(ty, signature)));
    let methods: Vec<String> = signature.methods.iter().map(|it| method(it, signature)).collect();
    let methods = methods.join("\n");
    parts.push(match &signature.class {
        Some(class) => {
            let doc = comment(&signature.doc, &[], signature);
            format!("{doc}class {class} {{\n{}}}\n", prefixed("  ", &methods))
        }
        None => methods,
    });
    parts.join("\n")
}

fn method(method: &Method, signature: &Signature) -> String {
    let changed = method.parameters.iter().filter(|it| it.passing == Passing::Changed);
    let tags: Vec<String> =
        changed.map(|it| format!("@param {} Change it in place.", variable(&it.name))).collect();
    let doc = comment(&method.doc, &tags, signature);
    format!("{doc}{} {{\n  {BODY}\n}}\n", heading(method, signature))
}

pub fn heading(method: &Method, signature: &Signature) -> String {
    let typed = method.parameters.iter().map(|it| (variable(&it.name), type_name(&it.ty)));
    let parameters: Vec<String> = typed.map(|(name, ty)| format!("{name}: {ty}")).collect();
    let result = match &method.result {
        Some(ty) => format!(": {}", type_name(ty)),
        None if signature.class.is_some() && method.receiver.is_none() => String::new(),
        None => ": void".to_string(),
    };
    format!("{}({}){result}", declared_name(method, signature), parameters.join(", "))
}

/// Returns `None` for a type that TypeScript has already.
fn definition(ty: &Type, signature: &Signature) -> Option<String> {
    match ty {
        Type::LinkedList | Type::Nodes(NodeKind::Cycle) => Some(LIST_NODE.to_string()),
        Type::Nodes(NodeKind::Graph) => Some(GRAPH_NODE.to_string()),
        Type::Nodes(NodeKind::Random) => Some(RANDOM_NODE.to_string()),
        Type::Tree => Some(TREE_NODE.to_string()),
        Type::Record(it) => {
            let doc = comment(&it.doc, &[], signature);
            let fields = prefixed("  ", &fields(&it.fields, property, signature));
            Some(format!("{doc}interface {} {{\n{fields}}}\n", it.name))
        }
        Type::Enum(it) => Some(union(it, signature)),
        _ => None,
    }
}

fn fields(fields: &[Field], spell: fn(&str) -> String, signature: &Signature) -> String {
    let line = |it: &Field| {
        format!("{}{}: {};\n", comment(&it.doc, &[], signature), spell(&it.name), type_name(&it.ty))
    };
    fields.iter().map(line).collect()
}

fn union(it: &Enum, signature: &Signature) -> String {
    let mut choices = String::new();
    for variant in &it.variants {
        let name = format!("\"{}\"", variant.name);
        let choice = if it.is_plain() {
            name
        } else if variant.fields.is_empty() {
            format!("{{ kind: {name} }}")
        } else {
            let fields = fields(&variant.fields, variant_property, signature);
            format!("{{\n{}  }}", prefixed("    ", &format!("kind: {name};\n{fields}")))
        };
        choices += &format!("{}| {choice}\n", comment(&variant.doc, &[], signature));
    }
    let doc = comment(&it.doc, &[], signature);
    format!("{doc}type {} =\n{};\n", it.name, prefixed("  ", &choices).trim_end())
}
