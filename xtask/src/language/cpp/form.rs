//! Telling a C++ attempt that is only a function from a whole program.

use super::outline::Outline;
use crate::calls::Signature;
use crate::language::Form;
use crate::language::function::INPUT_PATHS;

/// `cin.tie(nullptr)` reads nothing, and is often written by habit.
const READS_INPUT: &str = r"(?x)
    \bw?cin\b\s*([^.\s]|\.\s*[^t\s])
    | \b(stdin|STDIN_FILENO|v?w?scanf(_s)?|getw?char(_unlocked)?|_getchar_nolock|gets|mmap|syscall)\b
    | \b(_?read|readv|pread|fdopen)\s*\(\s*0\s*,";

pub fn of(text: &str, signature: &Signature) -> Form {
    let file = Outline::of(text);
    let has_main = file.has(r"\bmain\b");
    // Such a header may read the input, or hold `main`.
    let has_own_header = !file.own_headers.is_empty();
    let reads_input = file.has(READS_INPUT)
        || file.strings.iter().any(|text| INPUT_PATHS.contains(&text.as_str()));

    if !has_entry(&file, signature) {
        if has_main || has_own_header || reads_input {
            return Form::Program;
        }
        // The driver's complaint says what the signature has to be.
        return if file.has(r"\bsolve\s*\(") { Form::Function } else { Form::Neither };
    }
    if has_main && (reads_input || has_own_header) || reads_input && has_own_header {
        Form::Program
    } else {
        Form::Function
    }
}

/// A `solve()` that is given nothing cannot be the function of a problem with arguments.
fn has_entry(file: &Outline, signature: &Signature) -> bool {
    match &signature.class {
        Some(class) => file.defines_type(class),
        None if signature.methods[0].parameters.is_empty() => file.has(r"\bsolve\s*[(=]"),
        None => file.has(r"\bsolve\s*(=|\(\s*[^)\s])"),
    }
}
