//! A problem's model answers.

use crate::support::{Said, Sandbox, installed};

const MODEL: &str = "problems/tea-carousel/solution.py";
const SCAN: &str = "def solve(tins, wanted):
    return tins.index(wanted) if wanted in tins else None
";
/// One tin, whose number is the SIZE.
const GENERATOR: &str = r#"fn main() {
    let size = std::env::args().nth(2).unwrap();
    println!("1 1\n{size}\n{size}");
}
"#;

/// tea-carousel with short inputs only, on which a scan is fast enough.
fn with_model() -> Sandbox {
    let sandbox = Sandbox::with_problems(&["tea-carousel"]);
    for extension in ["java", "cpp", "js", "go"] {
        sandbox.remove(&format!("problems/tea-carousel/solution.{extension}"));
    }
    sandbox.remove("crates/tea-carousel/src/bin");
    sandbox.write("crates/tea-carousel/src/bin/tea-carousel-gen.rs", GENERATOR);
    sandbox.write("problems/tea-carousel/problem.toml", "time_limit_ms = 400\n");
    sandbox.write(MODEL, SCAN);
    sandbox
}

/// [`SCAN`], which first does something on the largest generated input.
fn scan_but(then: &str) -> String {
    SCAN.replace("    return", &format!("    if tins == [100]:\n        {then}\n    return"))
}

#[test]
fn check_proves_it() {
    if !installed("python3") {
        return;
    }
    let sandbox = with_model();
    sandbox.xtask("check").exits(0).never_says("solution.py");
    sandbox.write(MODEL, scan_but("return None"));
    sandbox.xtask("check").exits(1).says("solution.py").says("size-100");
    let without_python = Said::by(sandbox.command("check").env("PYTHON", "no-such-python"));
    without_python.exits(0).says("skipped:").says("solution.py was not run");

    let spin = "while time.process_time() < 0.7: pass";
    sandbox.write(MODEL, format!("import time\n{}", scan_but(spin)));
    sandbox.xtask("check").exits(1).says("not under half of the 1200 ms");

    sandbox.write(MODEL, "print(input())\n");
    sandbox.xtask("check").exits(0).says("solution.py is no function attempt");
}

#[test]
fn a_python_user_is_shown_it_and_timed_against_it() {
    if !installed("python3") {
        return;
    }
    let sandbox = with_model();
    sandbox.xtask("practice start tea-carousel").exits(0);
    let revealed = sandbox.xtask("practice reveal");
    revealed.says("fn solve").says(&format!("in Python is in {MODEL}")).never_says("tins.index");

    sandbox.xtask("practice start --lang python").exits(0);
    let revealed = sandbox.xtask("practice reveal");
    revealed.says("tins.index").says("The answer in Rust is in").never_says("fn solve");
    sandbox.write("practice/tea-carousel/attempt-2.py", SCAN);
    let submitted = sandbox.xtask("practice submit --json");
    submitted.exits(0).says("reference, in Python").says("\"growth\":null");

    sandbox.write(MODEL, "def solve(tins, wanted):\n    raise ValueError\n");
    sandbox.xtask("practice submit").exits(0).says("reference, in Rust");
    sandbox.write(MODEL, "print(input())\n");
    sandbox.xtask("practice reveal").says("fn solve").never_says("solution.py");
}

#[test]
fn other_languages_get_their_own_answer_or_the_nearest() {
    if !installed("python3") || !installed("node") || !installed("g++") {
        return;
    }
    let sandbox = with_model();
    let (script, path) = (
        "function solve(tins, wanted) { const at = tins.indexOf(wanted); return at < 0 ? null : at; }",
        "problems/tea-carousel/solution.js",
    );
    sandbox.write(path, script.replace("at < 0", "at < 0 || wanted == 100"));
    sandbox.xtask("check").exits(1).says("solution.js");
    sandbox.write(path, script);
    sandbox.xtask("check").exits(0);

    for (language, shown) in [("typescript", "indexOf"), ("cpp", "tins.index("), ("js", "indexOf")]
    {
        sandbox.xtask(&format!("practice start tea-carousel --lang {language}")).exits(0);
        sandbox.xtask("practice reveal").exits(0).says(shown).never_says("fn solve");
    }
    sandbox.write("practice/tea-carousel/attempt-3.js", script);
    sandbox.xtask("practice submit").exits(0).says("reference, in JavaScript");
}
