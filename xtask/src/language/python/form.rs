//! Telling a Python attempt that is only a function from a whole program.

use super::driver::starter_names;
use super::starter::class_name;
use super::statements::{STRING, Statement, is_in_word, statements};
use crate::calls::Signature;
use crate::language::Form;
use crate::language::function::is_among;

/// Modules that read no input unasked. Any other may be a file of the user's that does.
const LIBRARIES: &str = "__future__ abc array bisect cmath collections contextlib copy dataclasses \
    datetime decimal doctest enum fractions functools gc graphlib heapq io itertools json logging \
    math numbers numpy operator os pdb pprint pytest queue random re sortedcontainers statistics \
    string struct sys threading time timeit types typing typing_extensions unittest";

/// Calls and decorators that only prepare something.
const PREPARATIONS: &str = "setrecursionlimit auto namedtuple field TypeVar dataclass cache \
    lru_cache total_ordering staticmethod classmethod property float int";

const WAYS_TO_READ: [&[&str]; 12] = [
    &["stdin"],
    &["__stdin__"],
    &["fileinput"],
    &["input", "("],
    &["=", "input"],
    &["iter", "(", "input"],
    &["open", "(", "0"],
    &["open", "(", "file", "=", "0"],
    &["fdopen", "(", "0"],
    &["read", "(", "0"],
    &["FileIO", "(", "0"],
    &["mmap", "(", "0"],
];

pub fn form_of(text: &str, signature: &Signature) -> Form {
    let file = statements(text);
    let entry = class_name(signature.entry_name());
    let does_work = file.iter().any(does_work);
    let has_helper = file.iter().any(imports_a_helper);
    if !defines(&file, &entry) {
        return if does_work || has_helper { Form::Program } else { Form::Neither };
    }
    if !does_work {
        return Form::Function;
    }
    let reads_input = file.iter().any(|it| WAYS_TO_READ.iter().any(|way| it.has(way)));
    let takes_nothing = file.iter().any(|it| it.starts_with(&["def", &entry, "(", ")"]))
        && !signature.methods[0].parameters.is_empty();
    if reads_input || takes_nothing || has_helper && !is_only_tried(&file, &entry, signature) {
        Form::Program
    } else {
        Form::Function
    }
}

/// The names that the file gives to a class or a value at its top level.
pub fn classes_and_constants(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    for statement in statements(text) {
        match statement.tokens.as_slice() {
            [class, name, ..] if statement.indent == 0 && class == "class" => {
                names.push(name.clone());
            }
            [name, sign, ..] if statement.indent == 0 && sign == "=" => names.push(name.clone()),
            _ => {}
        }
    }
    names
}

fn defines(file: &[Statement], entry: &str) -> bool {
    let mut is_in_solution = false;
    for statement in file {
        let is_top = statement.indent == 0;
        if is_top {
            is_in_solution = statement.starts_with(&["class", "Solution"]);
        }
        let binds_it = statement.starts_with(&["def", entry])
            || statement.starts_with(&["class", entry])
            || statement.starts_with(&[entry, "="])
            || statement.starts_with(&["from"]) && statement.has(&[entry]);
        if binds_it && (is_top || is_in_solution) {
            return true;
        }
    }
    false
}

/// Whether it may do something when the file is run, beyond defining a name.
fn does_work(statement: &Statement) -> bool {
    let tokens = &statement.tokens;
    if statement.is_in_function || ["import", "from", "class", "pass"].contains(&&*tokens[0]) {
        return false;
    }
    if tokens[0] == "@" {
        return !tokens.iter().any(|word| is_among(word, PREPARATIONS));
    }
    if statement.has(&["("]) {
        return tokens.windows(2).any(|pair| pair[1] == "(" && !is_among(&pair[0], PREPARATIONS));
    }
    // Whatever else is no assignment, hint or docstring may be a mistake for Python to explain.
    !(statement.has(&["="]) || statement.has(&[":"]) || tokens[0] == STRING)
}

fn imports_a_helper(statement: &Statement) -> bool {
    let is_helper = |path: &[String]| path.first().is_some_and(|it| !is_among(it, LIBRARIES));
    let (first, rest) = (&statement.tokens[0], &statement.tokens[1..]);
    first == "from" && is_helper(rest)
        || first == "import" && rest.split(|token| token == ",").any(is_helper)
}

/// Whether the file calls `entry`, and gives it nothing but values that are written out.
fn is_only_tried(file: &[Statement], entry: &str, signature: &Signature) -> bool {
    let mut harmless = starter_names(signature);
    harmless
        .extend([entry, "Solution", "print", "assert", "None", "True", "False"].map(String::from));
    let is_written_out = |token: &String| {
        harmless.contains(token) || !token.starts_with(|it| is_in_word(it) && !it.is_numeric())
    };
    let mut is_tried = false;
    for statement in file {
        if statement.has(&[entry, "("]) && !["def", "class"].contains(&&*statement.tokens[0]) {
            if statement.has(&[entry, "(", ")"]) || !statement.tokens.iter().all(is_written_out) {
                return false;
            }
            is_tried = true;
        }
    }
    is_tried
}
