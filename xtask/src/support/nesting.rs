//! The limits on how deeply Rust code may nest, and a stack that is large enough for them.
//!
//! `syn` recurses to parse, print and drop a tree, and a stack overflow aborts the process. A tree
//! can be deep without brackets too, as in `- - - x` or `a + a + a`. But each level takes at least
//! one token, so counting tokens bounds the depth before anything is parsed.

use std::path::Path;

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use crate::support::files::shown;

const MAX_BRACKETS: usize = 256;
const MAX_TOKENS: usize = 5000;

/// The stack size of every thread that may parse Rust. In a debug build, `syn` takes up to 41 KB
/// for one token. Only the pages in use take memory.
pub const STACK_BYTES: usize = 256 << 20;

/// Code that is over a limit.
pub struct TooDeep {
    pub line: usize,
    /// The limit, and how to get under it.
    pub message: String,
}

impl TooDeep {
    fn brackets(span: Span) -> Self {
        let message = format!("brackets nest more than {MAX_BRACKETS} deep");
        TooDeep { line: span.start().line, message }
    }

    fn tokens(span: Span) -> Self {
        let message = format!("one expression or type is more than {MAX_TOKENS} tokens long");
        TooDeep { line: span.start().line, message }
    }
}

/// Refuses a Rust file that is over a limit. A file that cannot be split into tokens is accepted:
/// `syn` stops there too, and rustc explains the error.
pub fn check_file(path: &Path, code: &str) -> Result<()> {
    check(code.parse().unwrap_or_default()).map_err(|TooDeep { line, message }| {
        anyhow!("{}:{line}: {message}; split it into several statements or functions", shown(path))
    })
}

pub fn check(tokens: TokenStream) -> Result<(), TooDeep> {
    depth_bound(tokens, 0).map(drop)
}

/// Returns an upper bound on the depth of the tree: the longest run of tokens that can be one
/// expression, plus the bound of the deepest group among the tokens.
fn depth_bound(tokens: TokenStream, brackets: usize) -> Result<usize, TooDeep> {
    let (mut run, mut longest_run, mut deepest_group) = (0, 0, 0);
    // A comma does not end the expression in `A<B, C>` or in `|a, b| c`.
    let mut run_at_last_opener = 0;
    let mut previous = None;
    for token in tokens {
        if previous.is_some_and(|previous| ends_statement(&previous, &token)) {
            (run, run_at_last_opener) = (0, 0);
        }
        run += 1;
        longest_run = longest_run.max(run);
        match &token {
            TokenTree::Group(_) if brackets == MAX_BRACKETS => {
                return Err(TooDeep::brackets(token.span()));
            }
            TokenTree::Group(group) => {
                deepest_group = deepest_group.max(depth_bound(group.stream(), brackets + 1)?);
            }
            TokenTree::Punct(punct) => match punct.as_char() {
                '<' | '|' => run_at_last_opener = run,
                ',' => run = run_at_last_opener,
                _ => {}
            },
            _ => {}
        }
        if longest_run + deepest_group > MAX_TOKENS {
            return Err(TooDeep::tokens(token.span()));
        }
        previous = Some(token);
    }
    Ok(longest_run + deepest_group)
}

/// Whether no expression can continue from `token` to `next`.
fn ends_statement(token: &TokenTree, next: &TokenTree) -> bool {
    let is_punct =
        |token: &TokenTree, c| matches!(token, TokenTree::Punct(it) if it.as_char() == c);
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => match next {
            TokenTree::Ident(word) => word != "else" && word != "as" && word != "in",
            _ => is_punct(next, '#'),
        },
        _ => is_punct(token, ';') || is_punct(token, '=') && is_punct(next, '>'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::parallel;
    use crate::support::syntax::{RustFile, range_of};

    fn is_accepted(code: &str) -> bool {
        check(code.parse().unwrap()).is_ok()
    }

    /// Parses, prints, clones and drops the deepest accepted code of each shape.
    #[test]
    fn the_stack_is_large_enough_for_the_limits() {
        // The body of a function is `before`, `open` repeated, `middle`, and `close` repeated.
        for (before, open, middle, close) in [
            ("", "(", "1", ")"),
            ("", "{", "1", "}"),
            ("", "-", "1", ""),
            ("", "&", "1", ""),
            ("", ".. ", "1", ""),
            ("", "return ", "1", ""),
            ("", "|| ", "1", ""),
            ("", "|a, b| ", "1", ""),
            ("", "a = ", "1", ""),
            ("", "if a {} else ", "{}", ""),
            ("", "if ", "a", " {}"),
            ("", "match ", "a", " {}"),
            ("", "", "a", "+a"),
            ("", "", "a", ".b()"),
            ("", "", "a", "?"),
            ("a as ", "&", "T", ""),
            ("a as ", "fn() -> ", "T", ""),
            ("a as ", "A<B, ", "T", ">"),
            ("a as ", "Vec<", "T", ">"),
            ("a as ", "<", "T", ">::A"),
            ("a as ", "<", "", ""),
            ("a as ", "A<", "", ""),
            ("let ", "&", "a;", ""),
        ] {
            let code = move |n: usize| {
                format!("fn f() {{ {before}{}{middle}{} }}", open.repeat(n), close.repeat(n))
            };
            let counts = Vec::from_iter((0..=MAX_TOKENS + 125).step_by(125));
            let accepted = counts.partition_point(|&n| is_accepted(&code(n)));
            assert!((2..counts.len()).contains(&accepted), "{}", code(2));
            let deepest = code(counts[accepted - 1]);
            let parse = move || RustFile::parse(deepest).items.clone().first().map(range_of);
            let range = parallel::spawn(parse).join().unwrap();
            assert_eq!(range.is_some(), !middle.is_empty(), "{}", code(2));
        }
    }

    #[test]
    fn long_code_is_not_deep() {
        for line in ["let a = b < c;", "fn f() {}", "#[a] fn f() {}", "1 | 2 => {}", "(1, 2),"] {
            assert!(is_accepted(&line.repeat(MAX_TOKENS)), "{line}");
        }
    }
}
