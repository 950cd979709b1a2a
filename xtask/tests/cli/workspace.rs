//! Problems in a workspace: finding, building and running them.

use std::process::Stdio;

use crate::support::{SUM, Said, Sandbox};

#[test]
fn every_solver_is_judged_from_any_subfolder() {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/sum/src/bin/sum-brute.rs", SUM);
    sandbox.write("crates/sum/src/bin/sum-gen.rs", "fn main() { not built by test }");
    sandbox.write("crates/tools/Cargo.toml", "[package]\nname = \"tools\"\nedition = \"2021\"\n");
    sandbox.write("crates/tools/src/lib.rs", "");
    let said =
        Said::by(sandbox.command("test --json").current_dir(sandbox.root.join("crates/sum/src")));
    assert_eq!(said.exits(0).column("solver"), ["sum", "sum", "sum-brute", "sum-brute"]);
    assert_eq!(said.column("case")[..2], ["negative", "sample-1"]);
}

#[test]
fn a_compile_error_never_runs_yesterdays_binary() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("other", SUM);
    sandbox.xtask("test").exits(0);
    sandbox.write("crates/other/src/main.rs", "fn main() { let x: u8 = \"\"; }");
    let said = sandbox.xtask("test --json");
    said.exits(1).says("error[E0308]").says("--> crates/other/src/main.rs:1:25");
    assert_eq!(said.column("verdict"), ["CE", "AC", "AC"]);
    assert_eq!(said.column("case")[0], "null");

    sandbox.write("crates/other/src/main.rs", SUM);
    sandbox.write("crates/other/src/lib.rs", "oops");
    sandbox.xtask("test").exits(1).says("other: compile error").says("lib.rs").says("2 passed");
}

#[test]
fn an_overflow_is_a_runtime_error_with_its_place() {
    let sandbox = Sandbox::workspace();
    sandbox.case("problems/sum/big", "2147483647 1\n", "2147483648\n");
    sandbox
        .xtask("test")
        .exits(1)
        .says("attempt to add with overflow")
        .says("crates/sum/src/main.rs:3");
}

#[test]
fn a_crate_and_a_folder_need_each_other() {
    let sandbox = Sandbox::workspace();
    sandbox.case("problems/no-crate/1", "", "");
    sandbox.problem("no-folder", SUM);
    sandbox.remove("problems/no-folder");
    sandbox.write("problems/sum/negative.out", "0\n");
    let said = sandbox.xtask("test");
    said.exits(2).says("problems/no-crate has no crate").says("crates/no-folder has no cases");
    said.says("1 passed, 1 failed");
    sandbox.xtask("test smu").exits(2).says("the nearest is `sum`");
}

#[test]
fn a_binary_needs_a_name_of_its_own() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("sum-fast", SUM);
    sandbox.write("crates/sum/src/bin/sum-fast.rs", SUM);
    sandbox
        .xtask("test sum")
        .exits(2)
        .says("crates/sum/src/bin/sum-fast.rs")
        .says("crates/sum-fast/src/main.rs");
    sandbox.remove("crates/sum/src/bin");
    sandbox.write("crates/sum/src/bin/brute.rs", SUM);
    sandbox.xtask("test sum").exits(2).says("call it sum-brute");
}

#[test]
fn a_broken_problem_toml_names_the_line_and_the_fix() {
    let sandbox = Sandbox::workspace();
    for (text, complaint) in [
        (
            "level = 1\ntime_limit = 5",
            "problem.toml:2: unknown key `time_limit`; the nearest is `time_limit_ms`",
        ),
        ("\nlevel = 11", "problem.toml:2: `level` must be from 1 to 10"),
        ("time_limit_ms = \"1s\"", "a line reads like `time_limit_ms = 2000`"),
        ("compare = \"exact\"\ntolerance = 0.1", "problem.toml:2: `tolerance` cannot go with"),
        ("title = Sum", "problem.toml:1:"),
        ("title =\u{a0}“Sum”", "problem.toml:1: the line has a no-break space or a curly quote"),
        ("level = \"6\"", "expected a whole number"),
    ] {
        sandbox.write("problems/sum/problem.toml", text);
        sandbox.xtask("test").exits(2).says(complaint);
    }
}

#[test]
fn flags_override_problem_toml() {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/sum/problem.toml", "\u{feff}tolerance = 1e-3\r\n");
    sandbox.write("problems/sum/sample-1.out", "3.0001\n");
    sandbox.xtask("test").exits(0);
    sandbox.xtask("test --tolerance 1e-9").exits(1).says("--case sample-1 --tolerance 1e-9");
    sandbox.xtask("test --compare lines").exits(1);
}

#[test]
fn two_runs_at_once_are_both_right() {
    let sandbox = Sandbox::workspace();
    let start = || sandbox.command("test").stdout(Stdio::piped()).spawn().unwrap();
    for run in [start(), start()] {
        Said::from(run.wait_with_output().unwrap()).exits(0).says("2 passed");
    }
}

#[test]
fn run_passes_output_and_exit_code_through() {
    let sandbox = Sandbox::workspace();
    sandbox.write(
        "crates/sum/src/bin/sum-sulky.rs",
        "fn main() { print!(\"no\"); std::process::exit(7) }",
    );
    sandbox.write("mine.txt", "\u{feff}4 5\r\n");
    assert_eq!(sandbox.xtask("run sum mine.txt").exits(0).stdout, "9\n");
    assert_eq!(Said::given(&mut sandbox.command("run sum"), "1 1").exits(0).stdout, "2\n");
    assert_eq!(sandbox.xtask("run sum --solver sulky").exits(7).stdout, "no");
    sandbox.xtask("run sum --solver quick").exits(2).says("it has sum, sum-sulky");
    sandbox.xtask("run sum missing.txt").exits(2).says("missing.txt");
}
