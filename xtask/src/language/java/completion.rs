//! Completes a function attempt into a file that every JDK compiles. No line number changes.

use super::names::dotted_name;
use crate::calls::Signature;
use crate::language::definitions::tokens;

/// What interview sites, and compact source files of Java 25, let a solution use with no import.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; \
                       import java.util.stream.*; import java.io.*; import java.math.*; ";

/// Whether the file imports a whole package that may have a class such as `List` too.
pub fn may_clash_with_imports(source: &str) -> bool {
    let tokens = tokens(source);
    let starts = (0..tokens.len()).filter(|&at| tokens[at] == "import");
    starts.map(|at| dotted_name(&tokens[at + 1..]).join(".")).any(|name| {
        name.ends_with('*') && !name.starts_with("java.util.") && !IMPORTS.contains(&name)
    })
}

/// Takes the supplied imports out of the lines that javac quotes, and moves its caret to match.
pub fn without_imports(messages: &str) -> String {
    let (mut text, mut is_shifted) = (String::new(), false);
    let shift = " ".repeat(IMPORTS.len());
    for line in messages.split_inclusive('\n') {
        text += &line.replacen(if is_shifted { &shift } else { IMPORTS }, "", 1);
        is_shifted = line.contains(IMPORTS);
    }
    text
}

/// Adds the imports. Also puts a class around methods that stand outside any, as Java 25 allows:
/// the class that Java 25 would make has no name, so a driver could not call it.
pub fn complete(source: &str, signature: &Signature) -> String {
    let offset = |token: &str| token.as_ptr() as usize - source.as_ptr() as usize;
    let tokens = tokens(source);
    let (mut depth, mut body_start, mut has_bare_method) = (0, 0, false);
    let (nodes, mut node_classes) = (signature.node_names(), Vec::new());
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["{", ..] => depth += 1,
            ["}", ..] => depth -= 1,
            _ if depth != 0 => {}
            ["package" | "import", ..] => {
                let end = tokens[at..].iter().find(|token| **token == ";");
                body_start = end.map_or(body_start, |end| offset(end) + 1);
            }
            [keyword @ "class", name, ..]
                if nodes.iter().any(|it| it == name) && !tokens[..at].ends_with(&["static"]) =>
            {
                node_classes.push(offset(keyword));
            }
            [name, "(", ..] if signature.is_entry_name(name) => has_bare_method = true,
            _ => {}
        }
    }
    let mut text = source.to_string();
    if has_bare_method {
        // The driver has to make nodes with no outer object.
        for &at in node_classes.iter().rev() {
            text.insert_str(at, "static ");
        }
        let class = if tokens.contains(&"Solution") { "Attempt" } else { "Solution" };
        text.insert_str(body_start, &format!("class {class} {{ "));
        text += "\n}\n";
    }
    text.insert_str(body_start, IMPORTS);
    text
}
