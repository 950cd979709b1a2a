//! A failure of each verdict, for people and in JSON.

use super::transcript::Transcript;
use crate::support::{Sandbox, puppet};

/// Judges the puppet on the folder `cases`.
fn judge(transcript: &mut Transcript, sandbox: &Sandbox, behaviour: &str, flags: &str) {
    if !sandbox.has("puppet") {
        std::os::unix::fs::symlink(puppet(), sandbox.root.join("puppet")).unwrap();
    }
    let arguments = format!("test --cases cases --solution puppet {}", flags.trim_start());
    let mut command = sandbox.command(&arguments);
    command.env("PUPPET", behaviour);
    transcript.comment(&format!("The solver's behaviour: {behaviour}."));
    transcript.run_command(&arguments, command);
}

#[test]
fn limits_and_crashes() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/one", "1\n", "1\n");
    let mut transcript = Transcript::new(&sandbox);
    for (behaviour, flags) in [
        ("echo", ""),
        ("exit", ""),
        ("abort", ""),
        ("spin", "--time-limit-ms 100"),
        ("hog", "--memory-limit-mb 32"),
        ("flood", ""),
    ] {
        judge(&mut transcript, &sandbox, behaviour, flags);
        judge(&mut transcript, &sandbox, behaviour, &format!("{flags} --json"));
    }
    judge(&mut transcript, &sandbox, "sleep", "--time-limit-ms 100");
    transcript.assert_matches("verdicts-limits");
}

#[test]
fn wrong_answers() {
    let sandbox = Sandbox::empty();
    let mut transcript = Transcript::new(&sandbox);
    let many_lines: String = (1..=60).map(|number| format!("{number}\n")).collect();
    let long_line = many_lines.replace('\n', " ").repeat(5);
    // The puppet prints its input.
    for (input, answer, flags) in [
        ("1\n2 3\n4\n", "1\n2 5\n4\n", ""),
        ("1\n2 3\n4\n", "1\n2 5\n4\n", "--json"),
        ("", "1\n", ""),
        ("1\n2\n", "1\n", ""),
        ("1 \n", "1\n", "--compare exact"),
        ("0.5\n0.26\n", "0.5 0.25\n", "--tolerance 0.001"),
        ("연습\t\x1b[2J\n", "연습\n", ""),
        (&many_lines, &many_lines.replace("40", "forty"), ""),
        (&many_lines, &many_lines.replace('\n', "0\n"), ""),
        (&long_line, &long_line.replacen("55", "fifty-five", 1), ""),
    ] {
        sandbox.case("cases/one", input, answer);
        judge(&mut transcript, &sandbox, "echo", flags);
    }
    for number in 10..23 {
        sandbox.case(&format!("cases/more-{number}"), format!("{number}\n"), "0\n");
    }
    judge(&mut transcript, &sandbox, "echo", "");
    transcript.assert_matches("verdicts-wrong-answer");
}

#[test]
fn compile_error() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/one", "1\n", "1\n");
    sandbox.write("mine.rs", "compile_error!(\"not yet\");\nfn main() {}\n");
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("test --cases cases --solution mine.rs");
    transcript.run("test --cases cases --solution mine.rs --json");
    transcript.assert_matches("verdicts-compile-error");
}

#[test]
fn a_checkers_word() {
    let sandbox = Sandbox::workspace();
    let checker = "fn main() { eprintln!(\"the sum is off\"); std::process::exit(1) }";
    sandbox.write("crates/sum/src/bin/sum-check.rs", checker);
    sandbox.write("crates/sum/src/main.rs", "fn main() { println!(\"0\") }");
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("test");
    sandbox.write("crates/sum/src/bin/sum-check.rs", "fn main() { std::process::exit(2) }");
    sandbox.xtask("test").exits(1).says("says the checker");
    transcript.comment("The checker itself crashes.");
    sandbox.write("crates/sum/src/bin/sum-check.rs", "fn main() { std::process::abort() }");
    transcript.run("test --case sample");
    transcript.run("test --case sample --json");
    transcript.assert_matches("verdicts-checker");
}
