//! A tool that is too old, or that fails on our own code, is never the user's failure.

use std::os::unix::fs::PermissionsExt;

use super::toolchains::{CPP, GO, JAVA, PYTHON, workspace};
use crate::support::{Said, Sandbox, installed};

/// Judges a right attempt with the tool in `variable` replaced by a shell script.
fn judge_with(sandbox: &Sandbox, variable: &str, script: &str, file: &str, text: &str) -> Said {
    sandbox.write("tool", format!("#!/bin/sh\n{script}\n"));
    let tool = sandbox.root.join("tool");
    std::fs::set_permissions(&tool, PermissionsExt::from_mode(0o755)).unwrap();
    sandbox.write(file, text);
    Said::by(sandbox.command(&format!("test depth --solution {file}")).env(variable, tool))
}

#[test]
fn a_compiler_that_refuses_our_code_gives_no_verdict() {
    if !installed("g++") {
        return;
    }
    let sandbox = workspace();
    let refusing = |word: &str, text: &str| {
        let script = format!(
            r#"for file; do if grep -qsF '{word}' -- "$file"; then
                echo '<whetstone-driver>:7:1: error: not supported here' >&2; exit 1
            fi; done; exec g++ "$@""#
        );
        judge_with(&sandbox, "CXX", &script, "mine.cpp", text)
    };
    let program = "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }";
    // The first word is in the guard, and the second in the driver.
    for (word, text) in
        [("sigaltstack", program), ("sigaltstack", CPP.right[0]), ("make_calls", CPP.right[0])]
    {
        let said = refusing(word, text);
        said.exits(2).says("the runner's own code").says("not supported here").never_says("fits");
    }
    // Homebrew's GCC refuses a constructor that has a priority.
    refusing("constructor(", CPP.right[0]).exits(0);
}

#[test]
fn an_old_tool_is_named_with_both_versions() {
    let sandbox = workspace();
    let python_2 = r#"[ "$1" = --version ] && echo Python 2.7.18 >&2 || exit 1"#;
    let python_3 = r"printf 'python\0003.8.10 (default)\000'";
    for (variable, script, file, text, found, wanted) in [
        (
            "CXX",
            "echo 'x86_64-g++ (Ubuntu 9.4.0-1) 9.4.0'",
            "a.cpp",
            CPP.right[0],
            "GCC 9.4.0",
            "GCC 11",
        ),
        ("GO", "echo go version go1.17.8 linux/amd64", "a.go", GO.right[0], "Go 1.17.8", "Go 1.18"),
        ("PYTHON", python_2, "a.py", PYTHON.right[0], "Python 2.7.18", "Python 3.9"),
        ("PYTHON", python_3, "a.py", PYTHON.right[0], "Python 3.8.10", "Python 3.9"),
    ] {
        let said = judge_with(&sandbox, variable, script, file, text);
        said.exits(2).says(&format!("{found} is too old; install {wanted} or later"));
    }
    for (path, text) in
        [("bin/java", ""), ("bin/javac", ""), ("release", "JAVA_VERSION=\"11.0.2\"")]
    {
        sandbox.write(&format!("jdk/{path}"), text);
    }
    sandbox.write("a.java", JAVA.right[0]);
    let said = Said::by(sandbox.command("test depth --solution a.java").env("JAVA_HOME", "jdk"));
    said.exits(2).says("JDK 11.0.2 is too old; install JDK 17 or later");
}

#[test]
fn a_practice_folder_inside_the_problems_is_refused_however_it_is_spelt() {
    let sandbox = Sandbox::workspace();
    std::os::unix::fs::symlink("problems", sandbox.root.join("link")).unwrap();
    for path in ["problems/mine", "new/../problems/mine", "link/mine/deeper"] {
        let said = Said::by(sandbox.command("practice start sum").env("XTASK_PRACTICE_DIR", path));
        said.exits(2).says("overlaps the workspace");
    }
}
