//! What a failure looks like.

use std::process::Stdio;

use crate::support::{SUM, Said, Sandbox};

#[test]
fn the_smallest_failure_is_shown_in_full_with_a_way_to_repeat_it() {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/sum/src/main.rs", SUM.replace("a + b", "a - b"));
    sandbox.xtask("test").exits(1).says("FAIL  sum ").says("0 passed, 2 failed").says(
        "
sum: wrong answer on sample-1 (problems/sum/sample-1.in), line 1
  input      1 2
  - expected, + actual
    1 - 3
    1 + -3
  also WA on negative, line 1
  again: cargo xtask test sum --case sample-1
",
    );
}

#[test]
fn a_slip_in_a_huge_output_is_located_in_a_short_report() {
    let sandbox = Sandbox::empty();
    let lines: String = (1..=100_000).map(|n| format!("{n}\n")).collect();
    sandbox.case("cases/1", lines.replace("\n70000\n", "\n70O00\n"), &lines);
    let said = sandbox.puppet("echo", "");
    assert!(
        said.says("line 70000, column 3").says("70000 - 70000").says("70000 + 70O00").stdout.len()
            < 2000
    );

    let wide = "7 ".repeat(250_000);
    sandbox.case("cases/1", format!("{wide}8 {wide}"), format!("{wide}9 {wide}"));
    for flags in ["", "--compare tokens"] {
        let said = sandbox.puppet("echo", flags);
        assert!(said.says("line 1, column 500001").says("7 8 7").says("7 9 7").stdout.len() < 2000);
    }
}

#[test]
fn hostile_bytes_are_escaped_and_names_quoted() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/it's; $x", b"\x1b[2J\xFF\n", "1\n");
    sandbox
        .puppet("echo", "")
        .says(r"+ \x1b[2J\xff")
        .never_says("\x1b")
        .says(r#"--case "it's; "'$x'"#);
}

#[test]
fn colour_comes_only_where_it_is_wanted() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1\n", "1\n");
    sandbox.puppet("echo", "").never_says("\x1b").never_says("\r");
    Said::by(sandbox.puppet_command("echo", "").env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"))
        .says("\x1b[32mok");
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1\n", "2\n");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let said = Said::by(sandbox.puppet_command("echo", "").stdout(Stdio::from(writer)));
    assert_eq!(said.exits(1).stderr, "");
}

#[test]
fn json_is_one_document_even_when_nothing_can_be_judged() {
    for arguments in ["test --json", "test --json --tolerance=-1"] {
        let document = Sandbox::empty().xtask(arguments).exits(2).json();
        assert_eq!(document["results"], serde_json::json!([]));
        assert!(document["errors"][0].is_string());
    }
}
