//! ICPC packages, and checkers in other languages than Rust.

use serde_json::{Value, json};

use crate::support::{Running, Sandbox, installed};

const NEW_FORMAT: &str = "problem_format_version: 2023-07-draft\n";

/// An ICPC validator that accepts any output with its first flag in it.
const VALIDATOR: &str = r#"#include <fstream>
#include <iostream>
#include "codes.h"
int main(int, char** argv) {
    std::string word;
    while (std::cin >> word) if (word == argv[4]) return accepted();
    std::ofstream(std::string(argv[3]) + "judgemessage.txt") << "no " << argv[4];
    return 43;
}
"#;

/// A workspace with a package in `pkg`, whose two cases have this answer.
fn package(metadata: &str, answer: &str) -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write("pkg/problem.yaml", metadata);
    for name in ["sample/1", "secret/1"] {
        sandbox.write(&format!("pkg/data/{name}.in"), "1 2\n");
        sandbox.write(&format!("pkg/data/{name}.ans"), answer);
    }
    sandbox
}

fn settings(sandbox: &Sandbox) -> Value {
    toml::from_str(&sandbox.read("problems/fresh/problem.toml")).unwrap()
}

/// A program that prints `output` gets this exit code, imported and in place alike.
#[track_caller]
fn judged(sandbox: &Sandbox, output: &str, code: i32) {
    sandbox.write("a.py", format!("print({output:?})"));
    sandbox.xtask("test fresh --solution a.py").exits(code);
    sandbox.xtask("test --solution a.py --cases pkg").exits(code);
}

#[test]
fn a_legacy_package_keeps_its_name_limits_and_comparison() {
    let metadata = "source: Cup\r\nsource_url: https://example.com\r\nlimits:\r\n  memory: 512\r\n";
    let sandbox = package(&format!("\u{feff}{metadata}"), "Yes 3\n");
    sandbox.write("pkg/problem_statement/problem.de.tex", "\\problemname{Salz}");
    let statement = "% \\problemname{Old}\n\\problemname{Salt \\& \"Pepper\"}";
    sandbox.write("pkg/problem_statement/problem.en.tex", statement);
    sandbox.write("pkg/.timelimit", "3.5\n");
    sandbox.write("pkg/domjudge-problem.ini", "timelimit='7'\n");
    sandbox.xtask("import fresh pkg").exits(0).never_says("problem.yaml").never_says("keeps");
    let expected = json!({
        "title": "Salt & \"Pepper\"", "source": "Cup, https://example.com", "time_limit_ms": 3500,
        "memory_limit_mb": 512, "compare": "tokens", "ignore_case": true, "draft": true,
    });
    assert_eq!(settings(&sandbox), expected);
    sandbox.remove("pkg/.timelimit");
    sandbox.xtask("import fresh pkg").exits(0).says("`time_limit_ms = 7000`");
    if installed("python3") {
        judged(&sandbox, "yES\n  3", 0);
        judged(&sandbox, "Yes 3.0", 1);
    }
}

#[test]
fn a_new_package_gives_its_statement_and_constants() {
    let metadata = "name: {de: Salz, en: Salt}\nsource: [{name: Cup}, Open]\n\
                    limits: {time_limit: 1.5}\nconstants: {eps: 1e-4}\n";
    let sandbox = package(&format!("{NEW_FORMAT}{metadata}"), "3\n");
    sandbox.write("pkg/statement/problem.en.md", "Within {{eps}}.\n");
    let flags = "output_validator_args: [case_sensitive, float_tolerance, '{{eps}}']";
    sandbox.write("pkg/data/test_group.yaml", flags);
    sandbox.write("pkg/data/sample/1.out", "3.00\n");
    sandbox.xtask("import fresh pkg").exits(0).says("added 2 cases");
    let expected = json!({
        "title": "Salt", "source": "Cup; Open", "time_limit_ms": 1500, "memory_limit_mb": 2048,
        "compare": "tokens", "tolerance": 1e-4, "draft": true,
    });
    assert_eq!(settings(&sandbox), expected);
    assert_eq!(sandbox.read("problems/fresh/statement.md"), "# Salt\n\nWithin 1e-4.\n");
}

#[test]
fn each_flag_of_the_default_validator_is_honoured() {
    if !installed("python3") {
        return;
    }
    for (flags, right, wrong) in [
        ("case_sensitive", "a  1000 0", "A 1000 0"),
        ("case_sensitive space_change_sensitive", "a 1000 0", "a  1000 0"),
        ("float_tolerance 0.01", "A 1009 0.009", "a 1011 0"),
        ("float_absolute_tolerance 0.01", "a 1000.009 0.009", "a 1001 0"),
        ("float_relative_tolerance 0.01", "a 1009 0.0", "a 1000 0.001"),
    ] {
        let sandbox = package(&format!("validator_flags: {flags}"), "a 1000 0\n");
        sandbox.xtask("import fresh pkg").exits(0);
        judged(&sandbox, right, 0);
        judged(&sandbox, wrong, 1);
    }
}

#[test]
fn a_validator_comes_with_its_headers_sources_and_flags() {
    if !installed("g++") || !installed("python3") {
        return;
    }
    let sandbox = package("validation: custom\nvalidator_flags: seven\n", "3\n");
    sandbox.write("pkg/output_validators/v/validate.cc", VALIDATOR);
    sandbox.write("pkg/output_validators/v/codes.h", "inline int accepted() { return 42; }");
    sandbox.xtask("import fresh pkg").exits(0).never_says("codes.h");
    assert_eq!(sandbox.read("problems/fresh/checker.cc"), VALIDATOR);
    judged(&sandbox, "six seven", 0);
    judged(&sandbox, "3", 1);
    sandbox.xtask("test fresh --solution a.py").says("no seven");

    let sandbox = package(NEW_FORMAT, "3\n");
    sandbox.write("pkg/data/testdata.yaml", "output_validator_flags: eight");
    sandbox.write("pkg/output_validator/validate.cpp", VALIDATOR);
    sandbox.write("pkg/output_validator/codes.h", "int accepted();");
    sandbox.write("pkg/output_validator/codes.cpp", "int accepted() { return 42; }");
    sandbox.write("pkg/output_validator/example.in", "no case\n");
    sandbox.xtask("import fresh pkg").exits(0);
    judged(&sandbox, "eight", 0);
    sandbox.edit("problems/fresh/checker/codes.cpp", "42", "43");
    sandbox.xtask("test fresh --solution a.py").exits(1);
}

#[test]
fn what_cannot_be_honoured_is_named_and_not_judged_in_place() {
    for (metadata, file, text, named) in [
        ("", "include/cpp/lib.h", "", "pkg/include is not supported"),
        ("", "graders/g.py", "", "no grader is run"),
        ("", "data/sample/testdata.yaml", "output_validator_flags: case_sensitive", "sample/1"),
        ("", "data/secret/1.yaml", "args: [x]", "`args`"),
        ("", "data/secret/1.files/x.in", "", "1.files"),
        ("limts: {memory: 9}", "x.md", "", "the nearest is `limits`"),
        ("validator_flags: loosely", "x.md", "", "`loosely` is unknown"),
        ("validator_flags: space_change_sensitive", "x.md", "", "case counts too"),
        ("validation: custom", "x.md", "", "there is no output validator"),
        ("validation: custom", "output_validators/v/build", "", "v/build is not run"),
        ("validation: custom", "output_validators/v.kt", "", "v.kt is in no language"),
    ] {
        let sandbox = package(metadata, "3\n");
        sandbox.write(&format!("pkg/{file}"), text);
        sandbox.xtask("import fresh pkg").exits(0).says(named);
        let in_place = "test --solution crates/sum/src/main.rs --cases pkg";
        sandbox.xtask(in_place).exits(2).says(named).says("as its authors meant");
        if file.ends_with("build") {
            sandbox.xtask("test fresh").exits(2).says("names a checker");
            sandbox.xtask(&format!("{in_place} --compare tokens")).exits(0).says(named);
        }
    }
    let sandbox = package("type: scoring\nlimits: {code: 1}", "3\n");
    let said = sandbox.xtask("import fresh pkg");
    said.exits(0).says("scoring is not").says("not applied: code").says("no time limit");
}

#[test]
fn a_package_that_cannot_be_judged_or_read_leaves_nothing() {
    let sandbox = package("", "3\n");
    let before = (sandbox.snapshot("problems"), sandbox.snapshot("crates"));
    for (metadata, complaint) in [
        ("validation: custom interactive", "is interactive"),
        ("validation: {interactive: true}", "is interactive"),
        ("type: [scoring, multi-pass]", "is multi-pass"),
        ("type: submit-answer", "is submit-answer"),
        ("name: A\nsource: B: C\nlicense: cc0\n", "problem.yaml:2: this is not valid YAML"),
        ("name: A\nlimits:\n  memory: lots\n", "problem.yaml:3: `memory` must be"),
        ("name:\u{a0}A\nsource: B\n", "problem.yaml:1: type a space for the no-break space"),
        ("validator_flags: float_tolerance", "a number such as 1e-6"),
    ] {
        sandbox.write("pkg/problem.yaml", metadata);
        for command in [
            "import fresh pkg",
            "import sum pkg",
            "import sum pkg/data/secret",
            "test sum --cases pkg",
            "test --solution crates/sum/src/main.rs --cases pkg --compare tokens",
        ] {
            sandbox.xtask(command).exits(2).says(complaint);
        }
    }
    assert_eq!((sandbox.snapshot("problems"), sandbox.snapshot("crates")), before);
}

#[test]
fn judging_a_package_in_place_warns_only_of_what_may_change_a_verdict() {
    let sandbox = package("name: Adding Up\nlimits: {memory: 512}", "3\n");
    let said = sandbox.xtask("test sum --cases pkg");
    said.exits(0).says("memory_limit_mb = 512").never_says("Adding Up");
}

#[test]
fn a_problem_that_exists_keeps_its_settings_and_checker() {
    let sandbox = package("validation: custom\nlimits: {memory: 512}", "3\n");
    sandbox.write("pkg/output_validators/v.py", "exit(42)");
    sandbox.write("problems/sum/problem.toml", "memory_limit_mb = 64");
    sandbox.write("problems/sum/checker.py", "exit(0)");
    let said = sandbox.xtask("import sum pkg");
    said.exits(0).says("keeps `memory_limit_mb = 64`").says("checker.py is kept, and differs");
    assert_eq!(sandbox.read("problems/sum/problem.toml"), "memory_limit_mb = 64");
    assert_eq!(sandbox.read("problems/sum/checker.py"), "exit(0)");
    assert!(sandbox.has("problems/sum/secret/1.in"));
}

#[test]
fn a_checker_in_any_language_accepts_rejects_or_fails() {
    let java = "public class Judge { public static void main(String[] a) { BODY; } }";
    let go = "package main\nimport \"os\"\nfunc main() { _ = os.Args; BODY }";
    let c = "#include <stdlib.h>\nint main() { BODY; }";
    for (tool, extension, frame, exit, crash) in [
        ("rustc", "rs", "fn main() { BODY }", "std::process::exit", "panic!()"),
        ("python3", "py", "import sys\nBODY", "sys.exit", "1 / 0"),
        ("gcc", "c", c, "exit", "abort()"),
        ("g++", "cpp", c, "exit", "throw 1"),
        ("javac", "java", java, "System.exit", "throw new Error()"),
        ("node", "js", "BODY", "process.exit", "null.x"),
        ("go", "go", go, "os.Exit", "panic(1)"),
    ] {
        if !installed(tool) {
            continue;
        }
        let sandbox = Sandbox::workspace();
        let path = format!("problems/sum/checker.{extension}");
        for (body, code, said) in [
            (format!("{exit}(0)"), 0, "2 passed"),
            (format!("{exit}(1)"), 1, "2 failed"),
            (crash.to_string(), 2, "the checker"),
            ("((".to_string(), 2, "does not compile"),
        ] {
            sandbox.write(&path, frame.replace("BODY", &body));
            sandbox.xtask("test sum").exits(code).says(said);
        }
    }
}

#[test]
fn two_checkers_are_an_error_and_the_flag_stands_in_for_both() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::whole_problem();
    sandbox.write("problems/sum/checker.py", "exit(0)");
    sandbox.write("crates/sum/src/bin/sum-check.rs", "fn main() {}");
    sandbox.xtask("test sum").exits(2).says("sum/checker.py").says("sum-check.rs");
    sandbox.write("never.py", "import sys\nsys.exit(43)");
    let flags = "--checker never.py --checker-protocol icpc";
    sandbox.xtask(&format!("test sum {flags}")).exits(1).says(flags);
    sandbox.xtask(&format!("stress sum --runs 1 {flags}")).exits(1).says(flags);
    sandbox.xtask("test sum --checker never.py").exits(2).says("exits with 0, 1 or 2");
    sandbox.xtask("test sum --checker lost.py").exits(2).says("there is no file lost.py");
}

#[test]
fn watching_sees_a_checker_and_its_header() {
    if !installed("gcc") {
        return;
    }
    let sandbox = Sandbox::workspace();
    sandbox.write("own/judge.c", "#include \"code.h\"\nint main() { return CODE; }");
    sandbox.write("own/code.h", "");
    let running = Running::start(sandbox.command("test sum --watch --checker own/judge.c"));
    assert!(running.until("Watching").contains("does not compile"));
    sandbox.write("own/code.h", "#define CODE 1\n");
    running.until("2 failed");
    sandbox.write("own/judge.c", "int main() { return 0; }");
    running.until("2 passed");
}
