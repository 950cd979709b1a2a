//! The rules of Windows for locks and open files, enforced by tests/fixtures/windows_rules.c.

#![cfg(target_os = "linux")]

use std::process::Command;

use crate::support::{SUM, Said, Sandbox, installed, repository};

/// Returns a function that runs a command under the rules, if its program's name starts with `name`.
fn enforcer(sandbox: &Sandbox, name: &'static str) -> impl Fn(&mut Command) -> Said + use<> {
    let library = sandbox.root.with_file_name("rules.so");
    let source = repository().join("xtask/tests/fixtures/windows_rules.c");
    Said::by(Command::new("gcc").args(["-shared", "-fPIC", "-o"]).arg(&library).arg(source))
        .exits(0);
    move |command| Said::by(command.env("LD_PRELOAD", &library).env("WINDOWS_RULES_FOR", name))
}

#[test]
fn each_breach_is_caught() {
    if !installed("gcc") || !installed("python3") {
        return;
    }
    let sandbox = Sandbox::empty();
    let enforce = enforcer(&sandbox, "python");
    for (code, breach) in [
        ("flock(open('d/a', 'a'), LOCK_EX)", "locking a handle that appends"),
        ("flock(held, LOCK_SH); open('d/a', 'wb', 0).write(b'x')", "writing the locked file"),
        ("flock(held, LOCK_EX); open('d/a').read()", "reading the locked file"),
        ("os.rename('d', 'e')", "renaming the open file"),
        ("os.rename('b', 'd/a')", "replacing the open file"),
        ("os.remove('d/a')", "removing the open file"),
    ] {
        sandbox.write("d/a", "text");
        sandbox.write("b", "text");
        let code = format!("import os; from fcntl import *; held = open('d/a'); {code}");
        enforce(Command::new("python3").args(["-c", &code]).current_dir(&sandbox.root))
            .says(breach);
    }
}

#[test]
fn no_command_breaks_a_rule() {
    if !installed("gcc") {
        return;
    }
    let sandbox = Sandbox::whole_problem();
    let enforce = enforcer(&sandbox, "xtask");
    let run = |arguments: &str| _ = enforce(&mut sandbox.command(arguments)).exits(0);
    sandbox.write("mine.rs", SUM);
    sandbox.case("given/case", "4 5\n", "9\n");
    run("test");
    run("test sum --solution mine.rs");
    // A damaged cache entry is removed and made again.
    for (path, _) in sandbox.snapshot("target/xtask/solutions") {
        if path.ends_with("solution.exe") {
            sandbox.write(&format!("target/xtask/solutions/{path}"), "damaged");
        }
    }
    run("test sum --solution mine.rs");
    run("add sum --input given/case.in --output given/case.out --name negative --replace");
    run("import sum given");
    run("stress sum --solution mine.rs --runs 3");
    run("practice plan --minutes 30");
    run("practice start sum");
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    for command in ["test", "submit", "stats", "today"] {
        run(&format!("practice {command}"));
    }
}
