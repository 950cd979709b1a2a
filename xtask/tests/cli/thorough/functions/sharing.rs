//! Tiny hidden tests share a process, and that changes no verdict.

use crate::support::{Said, Sandbox, installed};

/// SIZE tins with the numbers from SEED up, and a question for the last.
const GENERATOR: &str = r#"fn main() {
    let args: Vec<u64> = std::env::args().skip(1).map(|arg| arg.parse().unwrap()).collect();
    let (first, count) = (args[0] % 1000 + 1, args[1]);
    println!("{count} 1");
    (first..first + count).for_each(|tin| print!("{tin} "));
    println!("\n{}", first + count - 1);
}
"#;
const SCAN: &str = "    return tins.index(wanted) if wanted in tins else None\n";
/// Only the input of seed 77 has these.
const ONE_INPUT: &str = "tins[0] == 78 and len(tins) == 16";

fn started() -> Sandbox {
    let sandbox = Sandbox::with_problems(&["tea-carousel"]);
    sandbox.write("crates/tea-carousel/src/bin/tea-carousel-gen.rs", GENERATOR);
    sandbox.write("problems/tea-carousel/problem.toml", "time_limit_ms = 300\n");
    sandbox.remove("problems/tea-carousel/solution.py");
    sandbox.xtask("practice start tea-carousel --lang python").exits(0);
    sandbox
}

fn submit(sandbox: &Sandbox, opening: &str, first_lines: &str) -> Said {
    let attempt = format!("{opening}\ndef solve(tins, wanted):\n{first_lines}\n{SCAN}");
    sandbox.write("practice/tea-carousel/attempt-1.py", attempt);
    sandbox.xtask("practice submit")
}

#[test]
fn one_process_serves_many_inputs_and_each_failure_is_still_found() {
    if !installed("python3") {
        return;
    }
    let sandbox = started();
    for (deed, said) in [
        ("return 0", "wrong answer"),
        ("return 'first'", "wrong answer"),
        ("raise KeyError", "KeyError"),
        ("while True: pass", "time limit"),
    ] {
        let submitted = submit(&sandbox, "", &format!("    if {ONE_INPUT}:\n        {deed}"));
        submitted.exits(1).says(said).says("seed-77-size-16");
    }

    let log = sandbox.root.join("starts");
    submit(&sandbox, &format!("with open({log:?}, 'a') as log: log.write('.')"), "").exits(0);
    let starts = sandbox.read("starts").len();
    assert!(starts < 60, "{starts} processes for over 160 inputs");
}

#[test]
fn what_one_input_leaves_behind_fails_no_other() {
    if !installed("python3") {
        return;
    }
    let remembers = "    first.append(tins)\n    tins = first[0]";
    submit(&started(), "first = []", remembers).exits(0);
}
