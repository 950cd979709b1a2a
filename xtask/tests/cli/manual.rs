//! The manual, followed to the letter.

#![cfg(unix)]

use std::process::Command;

use crate::support::{Said, Sandbox, repository};

/// Runs each `$` line of a page's `console` blocks, and holds its output against the lines
/// under it. A `rust` or `text` block that opens with a path in a comment is written to that file.
fn follow(page: &str, sandbox: &Sandbox) -> usize {
    let text = std::fs::read_to_string(repository().join(page)).unwrap();
    // Times and memory differ from run to run, and the columns with them.
    let steady = |text: &str| {
        let words = text.split_whitespace().collect::<Vec<_>>();
        let is_figure =
            |at: usize| words.get(at + 1).is_some_and(|unit| ["ms", "s", "MiB"].contains(unit));
        let kept = (0..words.len()).filter(|&at| !is_figure(at)).map(|at| words[at]);
        kept.collect::<Vec<_>>().join(" ")
    };
    let mut commands = 0;
    for block in text.split("```").skip(1).step_by(2) {
        let file = block.strip_prefix("rust\n// ").or(block.strip_prefix("text\n# "));
        if let Some((path, contents)) = file.and_then(|rest| rest.split_once('\n')) {
            sandbox.write(path, contents);
        }
        for step in block.strip_prefix("console").unwrap_or_default().split("\n$ ").skip(1) {
            let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
            let mut shell = Command::new("sh");
            shell.arg("-c").arg(line.replace("cargo xtask", "\"$XTASK\"") + " 2>&1");
            shell.env("XTASK", env!("CARGO_BIN_EXE_xtask")).env_remove("CARGO_TARGET_DIR");
            let said = Said::by(shell.current_dir(&sandbox.root));
            assert_eq!(steady(&(said.stdout + &said.stderr)), steady(expected), "$ {line}");
            commands += 1;
        }
    }
    commands
}

#[test]
fn adding_problems() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    assert!(follow("docs/adding-problems.md", &sandbox) >= 12);
    sandbox.xtask("test --solution paste.rs --cases problems/widest-gap").exits(0);
}

#[test]
fn readme() {
    assert_eq!(follow("README.md", &Sandbox::for_small_inputs(&["gift-voucher"])), 1);
}
