//! `stress`.

use crate::support::{GENERATOR, SUM, Sandbox, sum_but};

#[test]
fn a_slip_gives_the_same_small_counterexample_at_any_j() {
    let sandbox = Sandbox::with_problems(&["boy-jump"]);
    sandbox.write(
        "mine.rs",
        sandbox.read("crates/boy-jump/src/main.rs").replace("pop_front", "pop_back"),
    );
    let hunt =
        |flags: &str| sandbox.xtask(&format!("stress boy-jump --solution mine.rs --json {flags}"));
    let found = hunt("-j 1 --runs 5000").exits(1).json();
    assert_eq!(hunt("-j 5 --runs 5000").json(), found);

    let example = &found["counterexample"];
    let sides = example["input"].as_str().unwrap().split_whitespace().take(2);
    assert!(sides.map(|side| side.parse::<u32>().unwrap()).product::<u32>() <= 16, "{example}");
    assert_ne!(example["expected"], example["actual"]);
    let again = format!("--seed {} --size {} --runs 1", example["seed"], example["size"]);
    assert_eq!(&hunt(&again).exits(1).says(&again).json()["counterexample"], example);
}

#[test]
fn the_shortest_failure_is_reported_and_saved() {
    let sandbox = Sandbox::whole_problem();
    // Of the first inputs, the one to fail has two numbers; a later seed fails with one.
    sandbox.write("crates/sum/src/bin/sum-brute.rs", sum_but("text.contains('7')", "panic!()"));
    sandbox.edit(
        "crates/sum/src/bin/sum-gen.rs",
        "(args[0] + n) % 10",
        "(args[0] / 9 + 6 * n) % 10",
    );
    let found =
        sandbox.xtask("stress sum --json --save --runs 5000").exits(1).says("Saved as").json();
    assert_eq!(
        [&found["counterexample"]["input"], &found["counterexample"]["verdict"]],
        ["7 \n", "RE"]
    );
    sandbox.xtask("test").exits(1).says("sum-brute: runtime error on stress-");
}

#[test]
fn timeouts_count_unless_they_are_declared_and_the_input_is_large() {
    let sandbox = Sandbox::whole_problem();
    sandbox.write("crates/sum/src/bin/sum-brute.rs", sum_but("text.len() > 150", "loop {}"));
    sandbox
        .xtask("stress sum --runs 260")
        .exits(1)
        .says("time limit exceeded on seed 249, size 80");
    sandbox.edit("problems/sum/problem.toml", "\n", "\ntoo_slow = [\"brute\"]\n");
    let clean = sandbox.xtask("stress sum --runs 260 --seconds 0 --json").exits(0).json();
    assert!(clean["runs"] == 260 && clean["counterexample"].is_null());
    sandbox.xtask("stress sum --seconds 0").exits(0).says("No counterexample");
}

#[test]
fn a_crash_of_the_reference_is_a_find_but_a_bad_generator_is_not() {
    let sandbox = Sandbox::whole_problem();
    let stress = || sandbox.xtask("stress sum --runs 50 --json");
    sandbox.write("crates/sum/src/main.rs", sum_but("text == \"1 \\n\"", "panic!()"));
    assert_eq!(stress().exits(1).json()["counterexample"]["expected"], "1\n");
    sandbox.write("crates/sum/src/main.rs", sum_but("text.contains('3')", "std::process::exit(1)"));
    assert!(stress().exits(2).says("makes an illegal input").json()["counterexample"].is_null());

    sandbox.write("crates/sum/src/main.rs", SUM);
    sandbox.write("crates/sum/src/bin/sum-gen.rs", GENERATOR.replace("{} ", "x{} "));
    stress().exits(2).says("has no answer for `sum-gen 1 1`");
    sandbox.write("crates/sum/src/bin/sum-gen.rs", "fn main() { panic!(\"oops\") }");
    stress().exits(2).says("`sum-gen 1 1` failed").says("oops");
    sandbox.remove("crates/sum/src/bin/sum-gen.rs");
    stress().exits(2).says("has no generator; write crates/sum/src/bin/sum-gen.rs");
}
