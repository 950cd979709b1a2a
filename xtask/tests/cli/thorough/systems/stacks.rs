//! Deep recursion where the main thread's stack is small: 1 MiB as on Windows, and 16 MiB as for
//! Python on macOS.

use std::process::Command;

use super::toolchains::{CPP, GO, JAVA, JAVASCRIPT, PYTHON, RUST, judge_all};
use crate::support::{Said, Sandbox, installed};

/// Runs `xtask` under a hard limit, which no process can raise again.
fn with_stack(kib: u32, sandbox: &Sandbox, arguments: &str) -> Said {
    let xtask = sandbox.command(arguments);
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("ulimit -s {kib} && exec \"$@\"")).arg("sh");
    shell.arg(xtask.get_program()).args(xtask.get_args()).current_dir(&sandbox.root);
    for (name, value) in xtask.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    Said::by(&mut shell)
}

#[test]
fn every_driver_has_a_stack_of_its_own() {
    for attempts in [RUST, PYTHON, JAVA, CPP, JAVASCRIPT, GO] {
        judge_all(&attempts, |sandbox, arguments| with_stack(1024, sandbox, arguments));
    }
}

#[test]
fn the_deep_problems_are_sound_and_can_be_submitted() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::with_problems(&["heritage-line", "wagon-blocks"]);
    with_stack(1024, &sandbox, "check").exits(0).says("2 problems sound");
    for (attempt, kib) in [(1, 1024), (2, 16 * 1024)] {
        sandbox.remove("target/xtask");
        with_stack(kib, &sandbox, "practice start heritage-line --lang python").exits(0);
        let answer = sandbox.read("problems/heritage-line/solution.py");
        sandbox.write(&format!("practice/heritage-line/attempt-{attempt}.py"), answer);
        with_stack(kib, &sandbox, "practice submit").exits(0).says("Accepted");
    }
}

#[test]
fn what_a_function_printed_before_it_hung_is_shown() {
    let sandbox = super::toolchains::workspace();
    for (tool, file, text) in [
        (
            "node",
            "mine.js",
            "function solve(n) { console.log(6); console.log(6 * 707); for (;;); }",
        ),
        ("python3", "mine.py", "def solve(n):\n    print(6 * 707)\n    while True: pass"),
    ] {
        if installed(tool) {
            sandbox.write(file, text);
            let test = format!("test depth --case sample-1 --time-limit-ms 500 --solution {file}");
            with_stack(1024, &sandbox, &test).exits(1).says("time limit").says("4242");
        }
    }
}
