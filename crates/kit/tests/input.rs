use std::fmt::Debug;

use kit::{Input, Parsed};

fn complaint<T: Debug>(bytes: &[u8], parse: fn(&mut Input) -> Parsed<T>) -> String {
    Input::parse_all(bytes, parse).unwrap_err().to_string()
}

fn digit(input: &mut Input) -> Parsed<u8> {
    input.number("a digit", 0..=9)
}

#[test]
fn any_blanks_separate_tokens() {
    for text in ["-1 0 1\n", "\u{feff}-1\r\n0\r\n1\r\n", "\n -1\t\t0  1"] {
        let numbers = Input::parse_all(text.as_bytes(), |input| input.numbers(3, "n", -1..=1));
        assert_eq!(numbers, Ok(vec![-1, 0, 1]), "{text:?}");
    }
}

#[test]
fn an_error_names_the_line_and_the_token() {
    let table: [(&[u8], &str); 7] = [
        (b"", "line 1: expected a digit (0 to 9), found the end of the input"),
        (b"\r\n\r\n10", "line 3: expected a digit (0 to 9), found `10`"),
        (b"256", "line 1: expected a digit (0 to 9), found `256`"),
        (b"one", "line 1: expected a digit (0 to 9), found `one`"),
        (b"\x1b\xff", r"line 1: expected a digit (0 to 9), found `\x1b\xff`"),
        (b"1\n2", "line 2: expected the end of the input, found `2`"),
        (b"\xff\xfe1\0", "line 1: expected UTF-8 text, found UTF-16"),
    ];
    for (bytes, message) in table {
        assert_eq!(complaint(bytes, digit), message);
    }
}

#[test]
fn a_long_token_is_cut_short() {
    let ending = format!("found `{}…` (1000 bytes)", "x".repeat(40));
    assert!(complaint(&[b'x'; 1000], digit).ends_with(&ending));
}

#[test]
fn a_word_has_a_length_and_an_alphabet() {
    let word = |input: &mut Input| input.word("a word", 2..=3, "ab");
    assert_eq!(Input::parse_all(b"aba", word), Ok("aba".to_string()));
    for bad in ["a", "abab", "abc"] {
        let message =
            format!("line 1: expected a word (2 to 3 of the characters ab), found `{bad}`");
        assert_eq!(complaint(bad.as_bytes(), word), message);
    }
}

#[test]
fn one_of_lists_the_choices() {
    let command = |input: &mut Input| input.one_of("a command", &["get", "put"]);
    assert_eq!(Input::parse_all(b"put", command), Ok("put"));
    assert_eq!(complaint(b"pu", command), "line 1: expected a command (get or put), found `pu`");
}

#[test]
fn accept_leaves_any_other_token_unread() {
    let parsed = Input::parse_all(b"null 7", |input| {
        Ok((input.accept("null"), input.accept("null"), digit(input)?))
    });
    assert_eq!(parsed, Ok((true, false, 7)));
}

#[test]
fn require_blames_the_last_token() {
    let rising = |input: &mut Input| {
        let (first, second) = (digit(input)?, digit(input)?);
        input.require(first < second, "a greater digit")
    };
    assert_eq!(Input::parse_all(b"3\n5\n", rising), Ok(()));
    assert_eq!(complaint(b"5\n3\n", rising), "line 2: expected a greater digit, found `3`");
}
