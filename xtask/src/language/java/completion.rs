//! Completes a function attempt into a file that every JDK compiles. No line number changes.

use super::names::tokens;

/// What a compact source file of Java 25 may use with no import, as far as solutions need it.
const COMPACT_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
                               import java.util.stream.*; import java.io.*; import java.math.*;";

/// Puts a class around methods that stand outside any, as Java 25 allows. The class that Java 25
/// would make has no name, so a driver could not call it.
pub fn complete(source: &str, entry: &str) -> String {
    let offset = |token: &str| token.as_ptr() as usize - source.as_ptr() as usize;
    let tokens = tokens(source);
    let (mut depth, mut body_start, mut has_bare_method) = (0, 0, false);
    let mut node_classes = Vec::new();
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["{", ..] => depth += 1,
            ["}", ..] => depth -= 1,
            _ if depth != 0 => {}
            ["package" | "import", ..] => {
                let end = tokens[at..].iter().find(|token| **token == ";");
                body_start = end.map_or(body_start, |end| offset(end) + 1);
            }
            [keyword @ "class", "ListNode" | "TreeNode", ..]
                if !tokens[..at].ends_with(&["static"]) =>
            {
                node_classes.push(offset(keyword));
            }
            [name, "(", ..] if name == entry => has_bare_method = true,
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
        text.insert_str(body_start, &format!("{COMPACT_IMPORTS} class {class} {{ "));
        text += "\n}\n";
    }
    text
}
