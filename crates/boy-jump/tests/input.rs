//! How a real solver treats its standard input. Every problem reads through `kit::read`, so
//! this one stands for them all.

use std::io::Write;
use std::process::{Command, Stdio};

/// The solver's exit code, standard output and standard error.
fn run(input: &[u8]) -> (Option<i32>, String, String) {
    let mut solver = Command::new(env!("CARGO_BIN_EXE_boy-jump"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    solver.stdin.take().unwrap().write_all(input).unwrap();
    let output = solver.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn bad_input_gives_one_line_and_exit_code_1() {
    let table: [(&[u8], &str); 4] = [
        (b"", "line 1: expected the number of rows (2 to 100), found the end of the input"),
        (b"2 \xff", r"line 1: expected the number of columns (2 to 100), found `\xff`"),
        (b"2 2\n00\n00\n9 1\n", "line 4: expected a pursuer's row (1 to 2), found `9`"),
        (b"2 2\n00\n00\n1 1\n1 2\n2 1\nx\n", "line 7: expected the end of the input, found `x`"),
    ];
    for (input, message) in table {
        assert_eq!(run(input), (Some(1), String::new(), format!("{message}\n")));
    }
}

#[test]
fn layout_changes_nothing() {
    let tidy = "3 4\n0000\n0110\n0000\n1 1\n1 4\n3 1\n";
    for input in [
        tidy.to_string(),
        tidy.replace('\n', "\r\n"),
        format!("\u{feff}{tidy}"),
        tidy.replace(' ', "\t"),
        tidy.replace('\n', "  \n\n "),
        tidy.trim_end().to_string(),
    ] {
        assert_eq!(run(input.as_bytes()), (Some(0), "3\n2\n".into(), String::new()), "{input:?}");
    }
}
