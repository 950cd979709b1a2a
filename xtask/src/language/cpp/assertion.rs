//! Rewording the message that libstdc++ prints when one of its assertions fails.
//!
//! The message is one long line: `HEADER:LINE: SIGNATURE: Assertion 'CONDITION' failed.` Most of
//! it is template arguments, which would hide the function's name when the line is cut to fit.

/// Rewords the failed assertion in `stderr`. Returns `None` if there is no such line.
pub fn explain(stderr: &str) -> Option<String> {
    stderr.lines().find_map(|line| Some(stderr.replacen(line, &explain_line(line)?, 1)))
}

fn explain_line(line: &str) -> Option<String> {
    // The user's own `assert` opens its quote with a backtick, and so does not match.
    let (location, condition) = line.strip_suffix("' failed.")?.split_once(": Assertion '")?;
    // The user's program may have left its last line unfinished.
    let (start, signature) = location.rsplit_once(": ")?;
    let earlier_output = start.find('/').map_or("", |header| &start[..header]);

    let signature = without_template_arguments(signature);
    let function = signature.split('(').next()?.split_whitespace().last()?;
    let cause = if function.ends_with("operator[]") {
        "an index is out of range"
    } else if condition.contains("empty()") {
        "the container is empty"
    } else {
        "the call is not allowed"
    };
    Some(format!("{earlier_output}{function}: {cause}\nAssertion '{condition}' failed."))
}

fn without_template_arguments(signature: &str) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for character in signature.chars() {
        match character {
            '<' => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => text.push(character),
            _ => {}
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::explain;

    #[test]
    fn only_the_librarys_assertion_is_reworded() {
        let stderr = "step 1\n/usr/include/c++/12/bits/stl_stack.h:234: std::stack<_Tp, _Sequence>\
                      ::reference std::stack<_Tp, _Sequence>::top() [with _Tp = int]: \
                      Assertion '!this->empty()' failed.\ncrashed at a.cpp:3\n";
        let expected = "step 1\nstd::stack::top: the container is empty\n\
                        Assertion '!this->empty()' failed.\ncrashed at a.cpp:3\n";
        assert_eq!(explain(stderr).unwrap(), expected);
        assert_eq!(explain("a: a.cpp:3: int main(): Assertion `n > 0' failed.\n"), None);
    }
}
