//! Telling a file that is only a function from a whole program.

use super::tokens::{Token, statements, tokens};
use crate::language::Form;
use crate::language::function::is_among;

const DECLARING: [&str; 5] = ["function", "class", "const", "let", "var"];
const READING: [&str; 5] = ["readFileSync", "readFile", "readSync", "createReadStream", "openSync"];
/// Modules through which input comes only by the names above, or as `stdin`.
const KNOWN_MODULES: &str =
    "assert assert/strict fs path perf_hooks process readline test url util";

/// `entry` is `solve`, or the name of the class.
pub fn form_of(text: &str, entry: &str) -> Form {
    // Node explains a file that does not parse.
    let Some(tokens) = tokens(text) else { return Form::Program };
    let statements = statements(&tokens);
    if reads_input(&tokens) {
        return Form::Program;
    }
    let imports = imports_other_code(&tokens);
    let works = statements.iter().any(|statement| !is_declaration(statement));
    if statements.iter().any(|statement| defines(statement, entry)) {
        // The other file may be what reads the input.
        let may_read = imports && works && !is_tried_on_literals(&statements, entry);
        return if may_read { Form::Program } else { Form::Function };
    }
    if imports || works || statements.iter().any(|statement| calls_to_initialise(statement)) {
        Form::Program
    } else {
        Form::Neither
    }
}

fn text_at(tokens: &[Token], index: usize) -> &str {
    tokens.get(index).map_or("", |token| &token.text)
}

fn reads_input(tokens: &[Token]) -> bool {
    for (index, token) in tokens.iter().enumerate() {
        let after = |distance| text_at(tokens, index + distance);
        let names_a_file = after(1) == "("
            && after(2).starts_with('"')
            && !after(2).starts_with("\"/dev/")
            && !after(2).starts_with("\"/proc/")
            && [",", ")"].contains(&after(3));
        if token.text == "stdin"
            || READING.contains(&&*token.text) && !names_a_file
            || token.text == "fs" && after(2) == "read"
            || token.text == "process" && after(2) == "\"stdin"
        {
            return true;
        }
    }
    false
}

fn imports_other_code(tokens: &[Token]) -> bool {
    for (index, token) in tokens.iter().enumerate() {
        let is_call = text_at(tokens, index + 1) == "(";
        let name = match token.text.as_str() {
            "require" | "import" if is_call => text_at(tokens, index + 2),
            "from" | "import" if text_at(tokens, index + 1).starts_with('"') => {
                text_at(tokens, index + 1)
            }
            _ => continue,
        };
        let name = name.trim_start_matches('"').trim_start_matches("node:");
        if !is_among(name, KNOWN_MODULES) {
            return true;
        }
    }
    false
}

fn is_export(statement: &[Token]) -> bool {
    ["export", "exports", "module"].contains(&text_at(statement, 0))
}

fn is_declaration(statement: &[Token]) -> bool {
    let first = text_at(statement, 0);
    DECLARING.contains(&first)
        || ["async", "import"].contains(&first) && text_at(statement, 1) != "("
        || is_export(statement)
        || statement[0].string().is_some()
        || text_at(statement, 2) == "prototype"
}

fn defines(statement: &[Token], entry: &str) -> bool {
    for (index, token) in statement.iter().enumerate() {
        if token.text != entry {
            continue;
        }
        let before = if index == 0 { "" } else { text_at(statement, index - 1) };
        let is_assigned = text_at(statement, index + 1) == "=" && ["", ","].contains(&before);
        if token.depth == 0 && (DECLARING.contains(&before) || is_assigned)
            || token.depth <= 1 && is_export(statement)
        {
            return true;
        }
    }
    false
}

/// Whether the top level has a call such as `solve([1, 2], 3)`, which no whole program makes.
fn is_tried_on_literals(statements: &[&[Token]], entry: &str) -> bool {
    for statement in statements.iter().filter(|statement| !is_declaration(statement)) {
        for (index, token) in statement.iter().enumerate() {
            if token.text != entry || text_at(statement, index + 1) != "(" {
                continue;
            }
            let inside = statement[index + 2..].iter().take_while(|it| it.depth > token.depth);
            let inside: Vec<&Token> = inside.collect();
            let is_name = |it: &&Token| it.is_word() && !it.text.starts_with(char::is_numeric);
            if inside.len() > 1 && !inside.iter().any(is_name) {
                return true;
            }
        }
    }
    false
}

/// Such as `const done = main()`.
fn calls_to_initialise(statement: &[Token]) -> bool {
    const HARMLESS: [&str; 4] = ["=", "async", "freeze", "require"];
    let mut is_value = false;
    for (index, token) in statement.iter().enumerate() {
        match token.text.as_str() {
            "=" if token.depth == 0 => is_value = true,
            "function" | "=>" | "class" if token.depth == 0 => return false,
            "(" if is_value && !HARMLESS.contains(&text_at(statement, index - 1)) => return true,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLVE: &str = "function solve(a, b) { return a / b; }\n";

    #[track_caller]
    fn assert_all(form: Form, start: &str, texts: &[&str]) {
        for text in texts {
            assert_eq!(form_of(&format!("{start}{text}"), "solve"), form, "{text}");
        }
    }

    #[test]
    fn a_function_may_be_declared_in_any_way() {
        let texts = [
            "const solve = (a) => a",
            "'use strict'\nvar solve = function (a) { return /['(]/.test(a) }",
            "export default function solve(a) { return `${a.map((x) => `}${x}`)} '`; }",
            "exports.solve = (a) => a;",
            "module.exports = { solve(a) {} };",
            "const LIMIT = 3, solve = (a) => a;",
        ];
        assert_all(Form::Function, "", &texts);
    }

    #[test]
    fn a_function_may_be_tried_out_beside_it() {
        let texts = [
            "console.log(solve(1, 2)); // not process.stdin",
            "/* readFileSync(0) */ console.log('process.stdin');",
            "function main() { solve(require('fs').readFileSync('mine.txt')); }\nmain();",
            "const { Heap } = require('./heap')\nconst MOD = BigInt(7)",
            "import { Heap } from './heap.js';\nconsole.log(solve([1, 2], 3));",
        ];
        assert_all(Form::Function, SOLVE, &texts);
    }

    #[test]
    fn whatever_may_read_input_is_a_program() {
        let texts = [
            "solve(require('fs').readFileSync(0));",
            "solve(fs.readFileSync('/dev/stdin', 'utf8'));",
            "console.log(`${solve(fs.readFileSync(fd))}`);",
            "const { stdin } = process;",
            "const io = require('./io')\nconsole.log(solve(io.next(), 2))",
            "import { run } from './io.js'\nrun(solve)",
        ];
        assert_all(Form::Program, SOLVE, &texts);
        let texts = ["console.log(3)", "import './main.js'", "const _ = main()", "function f( {"];
        assert_all(Form::Program, "", &texts);
    }

    #[test]
    fn a_file_that_can_do_nothing_is_neither() {
        let texts = [
            "",
            "// function solve() {}",
            "const Way = Object.freeze({});\nconst answer = (a) => f(a);",
            "function answer({ a }) { function solve() {} }",
        ];
        assert_all(Form::Neither, "", &texts);
    }
}
