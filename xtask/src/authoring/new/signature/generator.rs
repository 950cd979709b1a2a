//! Writes a generator of random calls, which the user then adapts to the statement's limits.

use super::types::RustType;
use super::{Function, Outline, plain};
use crate::calls::NodeKind;
use crate::support::syntax::words;

/// Each variable that a random value may use, with the statement that makes it.
const VARIABLES: [(&str, &str); 3] = [
    ("length", "let length = gen.length(1, 8, LONGEST);"),
    ("side", "let side = gen.length(1, 4, SIDE);"),
    ("most", "let most: i64 = gen.scale(1, 9, 10_000);"),
];

const TREE: &str = "
/// The slots of a tree by levels. A slot is left empty only while another is still open.
fn tree(gen: &mut Gen, nodes: usize, most: i64) -> Vec<Option<i64>> {
    let (mut slots, mut made) = (Vec::new(), 0);
    while made < nodes {
        if slots.len() < 2 * made && gen.chance(0.3) {
            slots.push(None);
        } else {
            slots.push(Some(gen.int(-most..=most)));
            made += 1;
        }
    }
    slots
}
";

const GRAPH: &str = "
/// The neighbours in a connected graph. Each node is joined to one or two earlier ones.
fn graph(gen: &mut Gen, nodes: usize) -> Vec<Vec<usize>> {
    let mut neighbors = vec![Vec::new(); nodes];
    for node in 1..nodes {
        let count = gen.int(1..=node.min(2));
        for other in gen.distinct(count, 0..=node - 1) {
            neighbors[node].push(other + 1);
            neighbors[other].push(node + 1);
        }
    }
    neighbors
}
";

impl Outline {
    pub fn generator(&self) -> String {
        let body = match self.class {
            Some(_) => self.random_calls(),
            None => random_call(&self.functions[0]),
        };
        // A class gets many calls, so each is kept short.
        let (longest, side) = if self.class.is_some() { ("20", "5") } else { ("10_000", "100") };
        let words = words(&body);
        let mut variables = String::new();
        for (name, statement) in VARIABLES {
            if words.contains(&name) {
                let statement = statement.replace("LONGEST", longest).replace("SIDE", side);
                variables += &format!("    {statement}\n");
            }
        }
        let helpers = [("tree(gen", TREE), ("graph(gen", GRAPH)].into_iter();
        let helper: String = helpers.filter(|it| body.contains(it.0)).map(|it| it.1).collect();
        format!(
            "//! Random calls of the right types. Fit them to the statement's limits and promises.\n\n\
             use kit::written;\nuse testgen::Gen;\n\n\
             fn generate(gen: &mut Gen) {{\n{variables}{body}}}\n{helper}\n\
             fn main() {{\n    testgen::run(generate);\n}}\n"
        )
    }

    fn random_calls(&self) -> String {
        let call = |function: &Function| {
            let values: Vec<String> =
                function.parameters.iter().map(|it| written(&it.ty)).collect();
            format!("(\"{}\", vec![{}])", self.called(function), values.join(", "))
        };
        let methods = &self.functions[1..];
        let mut arms = String::new();
        for (index, method) in methods.iter().enumerate() {
            let pattern =
                if index + 1 == methods.len() { "_".to_string() } else { index.to_string() };
            arms += &format!("            {pattern} => {},\n", call(method));
        }
        let mut next = call(&methods[0]);
        if methods.len() > 1 {
            next = format!("match gen.int(0..={}) {{\n{arms}        }}", methods.len() - 1);
        }
        include_str!("../templates/calls.rs.in")
            .replace("$FIRST", &call(&self.functions[0]))
            .replace("$NEXT", &next)
    }
}

fn random_call(solve: &Function) -> String {
    if solve.parameters.is_empty() {
        return "    gen.line([\"solve()\"]);\n".to_string();
    }
    let mut body = String::from("    let arguments = [\n");
    for parameter in &solve.parameters {
        let (name, value) = (plain(&parameter.name), written(&parameter.ty));
        body += &format!("        (\"{name}\", {value}),\n");
    }
    body + "    ];\n    gen.line([arguments.map(|(name, value)| format!(\"{name} = {value}\")).join(\", \")]);\n"
}

fn written(ty: &RustType) -> String {
    let text = format!("written(&{})", random(ty, "length"));
    if *ty == RustType::Nodes(NodeKind::Cycle) {
        return format!("format!(\"{{}}, pos = {{}}\", {text}, gen.int(-1..=length as i64 - 1))");
    }
    text
}

/// Returns Rust code for a random value that prints like one of type `ty`. A list gets `length`
/// items.
fn random(ty: &RustType, length: &str) -> String {
    let list = |item: &RustType, length: &str| {
        format!("(0..{length}).map(|_| {}).collect::<Vec<_>>()", random(item, "side"))
    };
    match &ty.to_variable() {
        RustType::Plain(name) => match name.as_str() {
            "bool" => "gen.chance(0.5)".to_string(),
            "char" => "gen.pick(&['a', 'b', 'c'])".to_string(),
            "String" => format!("gen.word({length}, \"abc\")"),
            "f32" | "f64" => "(gen.int(-most..=most) as f64 / 4.0)".to_string(),
            "i8" | "u8" => "gen.int(0..=most.min(100))".to_string(),
            _ if name.starts_with('u') => "gen.int(0..=most)".to_string(),
            _ => "gen.int(-most..=most)".to_string(),
        },
        RustType::Vec(item) if item.is("u8") => format!("gen.word({length}, \"abc\")"),
        RustType::Vec(item) if item.is("i32") || item.is("i64") => {
            format!("gen.ints({length}, -most..=most)")
        }
        RustType::Vec(item) | RustType::Slice(item) => {
            // Nested lists would make the input too long at the full length.
            let has_lists = item.has_part(&|part| match part {
                RustType::Plain(_) => part.is("String"),
                RustType::Array(..) | RustType::Tuple(_) | RustType::Option(_) => false,
                _ => true,
            });
            list(item, if has_lists { "side" } else { length })
        }
        RustType::Array(item, length) => list(item, &length.to_string()),
        RustType::Tuple(fields) => {
            let fields: Vec<String> = fields.iter().map(|field| random(field, length)).collect();
            format!("({})", fields.join(", "))
        }
        RustType::Option(item) => format!("gen.chance(0.8).then(|| {})", random(item, length)),
        RustType::LinkedList | RustType::Nodes(NodeKind::Cycle) => {
            format!("gen.ints({length}, -most..=most)")
        }
        RustType::Nodes(NodeKind::Graph) => format!("graph(gen, {length})"),
        RustType::Nodes(NodeKind::Random) => format!(
            "(0..{length}).map(|_| (gen.int(-most..=most), gen.chance(0.8).then(|| gen.int(0..={length} - 1)))).collect::<Vec<_>>()"
        ),
        RustType::Tree => format!("tree(gen, {length}, most)"),
    }
}
