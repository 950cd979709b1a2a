//! `bench`. What it measures is not held against the clock here.

use crate::support::{Sandbox, sum_but};

#[test]
fn a_timeout_is_shown_and_is_no_failure() {
    let sandbox = Sandbox::whole_problem();
    sandbox.write("crates/sum/src/bin/sum-brute.rs", sum_but("text.len() > 150", "loop {}"));
    sandbox.edit("problems/sum/problem.toml", "\n", "\ntitle = \"<Sum> & \\u0001\"\n");
    let said = sandbox.xtask("bench sum --growth --svg chart.svg --json");
    let solvers = &said.exits(0).says("timed out: over 400 ms").json()["solvers"];
    assert_eq!([&solvers[0]["verdict"], &solvers[1]["verdict"]], ["AC", "TLE"]);
    assert!(solvers[0]["cpu_ms"].is_f64() && solvers[0]["solver"] == "sum");
    let chart = sandbox.read("chart.svg");
    let chart = roxmltree::Document::parse(&chart).unwrap();
    assert!(
        chart
            .descendants()
            .any(|node| node.text().is_some_and(|text| text.starts_with("<Sum> & \\x01")))
    );
}

#[test]
fn a_wrong_solver_gets_no_time() {
    let sandbox = Sandbox::whole_problem();
    sandbox.write("crates/sum/src/bin/sum-brute.rs", sum_but("text.len() > 150", "return"));
    sandbox
        .xtask("bench sum")
        .exits(1)
        .says("sum-brute: wrong answer on generated/seed-1-size-100");
    sandbox.write("problems/sum/negative.out", "0\n");
    sandbox.xtask("bench sum").exits(1).says("Nothing was timed");
}

#[test]
fn stored_cases_stand_in_for_a_generator_and_other_files_are_safe() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("bench sum --svg bars.svg").exits(0).says("1.0×");
    roxmltree::Document::parse(&sandbox.read("bars.svg")).unwrap();
    sandbox.xtask("bench sum --growth").exits(2).says("has no generator");
    sandbox.xtask("bench sum --svg Cargo.toml").exits(2).says("is no .svg file");
}

#[test]
fn a_function_is_timed_apart_from_its_parsing() {
    let sandbox = Sandbox::with_problems(&["gift-voucher"]);
    let said = sandbox.xtask("bench gift-voucher --json");
    let solvers = &said.exits(0).says("in solve").never_says("too small").json()["solvers"];
    assert!(solvers[0]["solve_ms"].as_f64().unwrap() > 0.0);
}
