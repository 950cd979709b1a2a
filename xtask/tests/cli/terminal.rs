//! What a terminal of a given width shows.
#![cfg(unix)]
#![allow(unsafe_code)]

use std::fs::File;
use std::io::Read;
use std::os::fd::FromRawFd;
use std::ptr::null_mut;

use crate::support::{SUM, Sandbox};

/// A new pseudo-terminal: the end that reads the screen, and the end for a program.
pub fn open_terminal(columns: u16) -> (File, File) {
    let mut size = libc::winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    let (mut screen, mut program) = (0, 0);
    // SAFETY: the pointers are to live values, and nobody else owns the two new descriptors.
    unsafe {
        let code = libc::openpty(&mut screen, &mut program, null_mut(), null_mut(), &raw mut size);
        assert_eq!(code, 0, "no pseudo-terminal");
        // Or the children of other tests would hold it open.
        libc::fcntl(screen, libc::F_SETFD, libc::FD_CLOEXEC);
        libc::fcntl(program, libc::F_SETFD, libc::FD_CLOEXEC);
        (File::from_raw_fd(screen), File::from_raw_fd(program))
    }
}

/// The rows that a command leaves on the screen. As on a real one, a long line runs over.
fn screen(sandbox: &Sandbox, arguments: &str, columns: u16) -> String {
    let (mut screen, program) = open_terminal(columns);
    let mut command = sandbox.command(arguments);
    command.env("NO_COLOR", "1").env("TERM", "dumb");
    let mut child = command.stdout(program.try_clone().unwrap()).stderr(program).spawn().unwrap();
    drop(command);
    let mut bytes = Vec::new();
    // Linux reports the end as an error.
    _ = screen.read_to_end(&mut bytes);
    child.wait().unwrap();

    let mut rows = String::new();
    for line in String::from_utf8(bytes).unwrap().lines() {
        for (column, letter) in line.chars().enumerate() {
            if column > 0 && column % usize::from(columns) == 0 {
                rows += "⏎\n";
            }
            rows.push(letter);
        }
        rows.push('\n');
    }
    rows
}

#[test]
fn a_later_part_is_shown_only_to_one_who_asks_for_spoilers() {
    let sandbox = crate::parts::task();
    sandbox.write("problems/more/statement.md", "Now add more.\n");
    assert!(screen(&sandbox, "show more", 200).contains("more is hidden until"));
    assert!(screen(&sandbox, "show more --topics", 200).contains("Now add more."));
}

#[test]
fn no_word_is_cut_at_the_edge_of_the_screen() {
    let sandbox = Sandbox::whole_problem();
    let question = "How would you add numbers that arrive one at a time, ".repeat(3);
    sandbox.write("problems/sum/notes.md", format!("## Follow-up\n\n- {question}and why?\n"));
    let whole = |arguments: &str, word: &str| {
        let shown = screen(&sandbox, arguments, 80);
        assert!(shown.contains(word) && !shown.contains('⏎'), "{arguments}:\n{shown}");
    };
    whole("practice start sum", "submit");
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    whole("practice submit", "why?");
    whole("test --help", "--solution");
    whole("new Two_Sum", "lower-case");
}

#[test]
fn an_error_hangs_under_its_label_and_keeps_its_command_whole() {
    let sandbox = Sandbox::workspace();
    let shown = screen(&sandbox, "practice submit", 60);
    let expected =
        "error: there is no attempt yet; begin with\n       `cargo xtask practice start`\n";
    assert_eq!(shown, expected);
}

#[test]
fn a_diff_is_not_wrapped() {
    let sandbox = Sandbox::workspace();
    sandbox.case("problems/sum/sample-1", "1 2\n", "10 20 30 40 50 60 70 80 90\n");
    let shown = screen(&sandbox, "test sum", 30).replace("⏎\n", "");
    assert!(shown.contains("    1 - 10 20 30 40 50 60 70 80 90\n"), "{shown}");
}

#[test]
fn a_korean_title_keeps_its_row_in_line() {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/sum/problem.toml", "title = \"맥주 마시면서 걸어가기\"\nlevel = 1\n");
    // Ten letters of two columns and two blanks make 22.
    let heads = format!("problem  title{}  level", " ".repeat(22 - "title".len()));
    sandbox.xtask("list").says(&heads).says("sum      맥주 마시면서 걸어가기  easy");
}

#[test]
fn a_long_run_fits_the_screen_and_ends_in_its_failure() {
    let sandbox = Sandbox::workspace();
    for number in 1..=41 {
        sandbox
            .write(&format!("crates/sum/src/bin/sum-{number}.rs"), "fn main() { print!(\"3\") }");
    }
    sandbox.write("crates/sum/src/bin/sum-0.rs", "fn main() { print!(\"4\") }");
    sandbox.remove("problems/sum/negative.in");
    sandbox.remove("problems/sum/negative.out");
    let shown = screen(&sandbox, "test", 80);
    let rows: Vec<&str> = shown.lines().filter(|row| !row.trim().is_empty()).collect();
    assert!(rows.len() < 20, "{shown}");
    assert!(rows[5].starts_with("ok    and 37 quicker solvers"), "{shown}");
    assert!(rows[6].starts_with("FAIL  sum-0"), "{shown}");
    assert_eq!(sandbox.xtask("test").stdout.matches("ok    sum").count(), 42);

    sandbox.write("crates/sum/src/lib.rs", "broken");
    let broken = sandbox.xtask("test");
    broken.exits(1).says("and 32 more: compile error, the same as sum\n");
    assert_eq!(broken.stdout.matches("compile error").count(), 2);
}
