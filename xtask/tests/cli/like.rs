//! `like`: the well-known problems that share a problem's technique.

use serde_json::json;

use crate::support::{SUM, Sandbox};

fn two_alike() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.problem("add-up", SUM);
    sandbox.write("problems/sum/problem.toml", "level = 2\nlike = [\"Two Sum\", \"Pow(x, n)\"]\n");
    sandbox.write("problems/add-up/problem.toml", "level = 5\nlike = [\"Two Sum\", \"Sum\"]\n");
    sandbox
}

#[test]
fn a_well_known_title_finds_the_easiest_unsolved_problem() {
    let sandbox = two_alike();
    let taken = |name: &str| sandbox.xtask(&format!("show {name} --json")).json()["slug"].clone();
    assert_eq!(taken("powx-n"), "sum");
    sandbox.xtask("show three-sum").exits(2).says("there is no problem `three-sum`");
    sandbox.xtask("show sum").exits(0).never_says("Took");
    let started = sandbox.xtask("practice start two-sum");
    started.exits(0).says("Took sum, which is like Two Sum. Also like it: add-up.");

    sandbox.write("practice/sum/attempt-1.rs", SUM);
    sandbox.xtask("practice submit").exits(0);
    assert_eq!(taken("two-sum"), "add-up");
    assert_eq!(taken("sum"), "sum", "a slug wins over a title");
}

#[test]
fn the_closest_likeness_wins_over_an_easier_one() {
    let sandbox = two_alike();
    sandbox.write("problems/add-up/problem.toml", "level = 5\nlike = [\"Pow(x, n)\"]\n");
    assert_eq!(sandbox.xtask("show powx-n --json").json()["slug"], "add-up");
}

#[test]
fn titles_are_hidden_with_the_topics() {
    let sandbox = two_alike();
    let listed = sandbox.xtask("list --json").json();
    assert_eq!(listed["problems"][1]["like"], json!(["Two Sum", "Pow(x, n)"]));
    sandbox.xtask("list --topics").says("like Two Sum; Pow(x, n)");

    sandbox.xtask("practice start sum").exits(0).never_says("Two Sum");
    sandbox.xtask("show --topics").says("like Two Sum");
    for command in ["show", "practice writeup"] {
        sandbox.xtask(command).exits(0).never_says("Two Sum");
    }
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    sandbox.xtask("practice submit").exits(0);
    for command in ["show", "practice writeup"] {
        sandbox.xtask(command).exits(0).says("Two Sum");
    }
}
