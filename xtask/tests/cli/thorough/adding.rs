//! `new` and `add`.

use std::process::Command;

use crate::support::{SUM, Said, Sandbox};

#[test]
fn a_new_problem_is_a_clean_draft_until_it_is_solved() {
    let sandbox = Sandbox::for_small_inputs(&["cube-roll"]);
    sandbox.xtask("new two-sum").exits(0).says("crates/two-sum/src/main.rs");
    sandbox.xtask("new full --full").exits(0);
    let mut clippy = Command::new("cargo");
    clippy
        .args("clippy -q -p two-sum -p full -- -D warnings".split(' '))
        .env_remove("CARGO_TARGET_DIR");
    Said::by(clippy.current_dir(&sandbox.root)).exits(0);
    sandbox.xtask("test").exits(0).says("skip  two-sum (a draft)");

    sandbox.case("problems/two-sum/sample", "2\n3 4\n", "9\n");
    sandbox.xtask("test two-sum").exits(1).says("not yet implemented").never_says("end the draft");
    sandbox.write("crates/two-sum/src/main.rs", SUM);
    sandbox.xtask("test two-sum").exits(0).says("remove `draft = true`");
}

#[test]
fn a_full_problem_is_sound_once_its_solvers_are_written() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    sandbox.xtask("new all-in --full").exits(0);
    for (solver, body) in [
        ("main", "numbers.iter().sum()"),
        ("bin/all-in-brute", "numbers.iter().fold(0, |a, b| a + b)"),
    ] {
        let path = format!("crates/all-in/src/{solver}.rs");
        sandbox.edit(&path, "todo!(\"an answer for {numbers:?}\")", body);
    }
    sandbox.case("problems/all-in/sample", "2\n3 4\n", "7\n");
    sandbox.xtask("check all-in").exits(0).never_says("generator");
    Sandbox::workspace().xtask("new all-in --full").exits(2).says("needs crates/kit");
}

#[test]
fn a_name_that_would_break_the_workspace_is_refused_with_nothing_written() {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/sum/src/bin/sum-brute.rs", SUM);
    sandbox.write(
        "Cargo.lock",
        "version = 4\n[[package]]\nname = \"serde_json\"\nversion = \"1.0.0\"\nsource = \"git+https://example.com/json\"\n",
    );
    let before = sandbox.snapshot("");
    for (slug, reason) in [
        ("Two_Sum", "such as `two-sum`"),
        ("3sum", "such as `p-3sum`"),
        ("../up", "is no slug"),
        ("a--b", "is no slug"),
        ("match", "reserved"),
        ("deps", "reserved"),
        ("test", "reserved"),
        ("sum", "taken by the crate crates/sum"),
        ("sum-brute", "taken by the binary"),
        ("serde-json", "taken by a package in Cargo.lock"),
    ] {
        sandbox.xtask(&format!("new {slug}")).exits(2).says(reason);
    }
    assert_eq!(sandbox.snapshot(""), before);
}

#[test]
fn new_completes_a_folder_that_has_no_crate_and_keeps_what_is_in_it() {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/half/statement.md", "mine");
    sandbox.case("problems/half/1", "1\n", "1\n");
    sandbox.xtask("new half").exits(0);
    assert_eq!(sandbox.read("problems/half/statement.md"), "mine");
    sandbox.xtask("test half").exits(1).says("not yet implemented");
}

#[test]
fn add_stores_the_answer_that_the_solvers_agree_on() {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/sum/src/bin/sum-brute.rs", SUM.replace("a + b", "a + b.min(100)"));
    sandbox.write("small", "\u{feff}20 22\r\n");
    sandbox.xtask("add sum --input small").exits(0).says("Stored case-1");
    assert_eq!(sandbox.read("problems/sum/case-1.in"), "20 22\n");
    assert_eq!(sandbox.read("problems/sum/case-1.out"), "42\n");

    let before = sandbox.snapshot("problems");
    sandbox.xtask("add sum --input small").exits(0).says("Already stored: case-1");
    Said::given(&mut sandbox.command("add sum --input -"), "500").exits(1).says("disagree");
    Said::given(&mut sandbox.command("add sum --input -"), "x").exits(1).says("runtime error");
    sandbox.xtask("add sum --input small --name negative").exits(2).says("was kept");
    sandbox.xtask("add sum --input small --name ../out").exits(2).says("cannot name a case");
    assert_eq!(sandbox.snapshot("problems"), before);
}

#[test]
fn add_takes_a_given_answer_that_the_solver_gets_wrong() {
    let sandbox = Sandbox::workspace();
    sandbox.case("mine", "1 1", "3");
    sandbox.xtask("add sum --input mine.in --output mine.out --name edge/odd").exits(0);
    sandbox.xtask("test --case edge/odd").exits(1).says("wrong answer on edge/odd");
}
