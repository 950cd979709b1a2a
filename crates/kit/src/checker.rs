//! The frame of a checker, for problems with more than one right answer.

use crate::{with_large_stack, Input, Parsed};

/// Runs as a testlib checker: `checker INPUT OUTPUT ANSWER`.
///
/// `parse` reads the problem's input. `judge` gets what it returned, the stored answer, and a
/// reader on the solver's output. An error from `judge`, or output that it leaves unread, is a
/// wrong answer with that message.
pub fn check<T>(
    parse: impl FnOnce(&mut Input) -> Parsed<T> + Send,
    judge: impl FnOnce(T, &str, &mut Input) -> Parsed<()> + Send,
) {
    with_large_stack(|| judge_files(parse, judge));
}

fn judge_files<T>(
    parse: impl FnOnce(&mut Input) -> Parsed<T>,
    judge: impl FnOnce(T, &str, &mut Input) -> Parsed<()>,
) {
    let files: Result<Vec<_>, _> = std::env::args_os().skip(1).map(std::fs::read).collect();
    let (code, message) = match files.as_deref() {
        Ok([input, output, answer]) => match Input::parse_all(input, parse) {
            Ok(problem) => {
                let answer = String::from_utf8_lossy(answer);
                match Input::parse_all(output, |output| judge(problem, &answer, output)) {
                    Ok(()) => return,
                    Err(error) => (1, error.to_string()),
                }
            }
            Err(error) => (3, format!("the input is not legal: {error}")),
        },
        _ => (3, "expected three readable files: INPUT OUTPUT ANSWER".to_string()),
    };
    eprintln!("{message}");
    std::process::exit(code)
}
