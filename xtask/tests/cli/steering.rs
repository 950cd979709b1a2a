//! Pointing the plan at what one needs: a list, a level, skips and the search.

use serde_json::json;

use crate::support::{SUM, Sandbox, repository};

fn four_problems() -> Sandbox {
    let sandbox = Sandbox::workspace();
    for (slug, settings) in [
        ("sum", "level = 1\nlike = [\"Two Sum\", \"01 Matrix\"]\ntopics = [\"a\"]"),
        ("triple", "level = 2\nlike = [\"3Sum Closest\", \"Pow(x, n)\"]\ntopics = [\"b\"]"),
        ("cache", "level = 5\nlike = [\"LRU Cache\"]\ntopics = [\"c\"]"),
        ("line", "level = 8\nsource = \"https://www.acmicpc.net/problem/2252\"\ntopics = [\"d\"]"),
    ] {
        sandbox.problem(slug, SUM);
        sandbox.write(&format!("problems/{slug}/problem.toml"), settings);
    }
    sandbox.xtask("practice plan --minutes 200").exits(0);
    sandbox
}

fn planned(sandbox: &Sandbox) -> serde_json::Value {
    sandbox.xtask("practice today --json").json()["new"].clone()
}

#[test]
fn a_list_is_read_as_people_paste_it() {
    let sandbox = four_problems();
    for (line, slug) in [
        ("1. TWO SUM", "sum"),
        ("12)two-sum", "sum"),
        ("542. 01 Matrix (Medium)", "sum"),
        ("- [x] 50. Pow(x, n) - Medium", "triple"),
        ("146\tLRU Cache\t44.1%\tMed.", "cache"),
        ("3,\"LRU Cache\",medium", "cache"),
        (
            "* [The one with the list](https://leetcode.com/problems/lru-cache/description/?x=1)",
            "cache",
        ),
        ("leetcode.com/problems/powx-n", "triple"),
        ("http://acmicpc.net/problem/2252/", "line"),
        ("  LINE", "line"),
    ] {
        sandbox.write("list.txt", format!("\u{feff}My list\r\n\r\n{line}\r\n"));
        sandbox.xtask("practice plan --list list.txt").exits(0).says("line 1: My list");
        assert_eq!(planned(&sandbox)[0], slug, "{line}");
    }

    sandbox.write("list.txt", "line\n3Sum\nLRU Cache\nline\nTwo Sum 2\n");
    sandbox.xtask("practice plan --list list.txt").says("2 problems").says("line 2: 3Sum");
    sandbox.write("list.txt", "\nClone Graph\n");
    sandbox.xtask("practice plan --list list.txt").exits(2).says("list.txt:2").says("a URL");
    sandbox.xtask("rename line queue").exits(0);
    assert_eq!(planned(&sandbox), json!(["queue", "cache", "triple", "sum"]));
    sandbox.xtask("practice plan --clear").exits(0).never_says("your list");
    assert_eq!(planned(&sandbox)[0], "triple");
}

#[test]
fn a_skipped_problem_leaves_the_plan_and_can_still_be_started() {
    let sandbox = four_problems();
    sandbox.xtask("practice plan --level 8").exits(0).says("level 8");
    assert_eq!(sandbox.xtask("practice start --json").json()["problem"], "line");
    sandbox.xtask("practice skip").exits(0).says("practice skip line --undo");
    assert_eq!(sandbox.xtask("practice start --json").json()["problem"], "cache");
    sandbox.xtask("practice today").never_says("line");
    sandbox.xtask("list").says("skipped");
    sandbox.xtask("practice start line").exits(0).says("Resumed");
    sandbox.xtask("practice skip --undo").exits(0).says("line is back");
    sandbox.xtask("practice skip sum --undo").exits(2).says("sum is not skipped");
    sandbox.xtask("practice plan --level 11").exits(2);
}

#[test]
fn a_well_known_name_is_found_by_any_part() {
    let sandbox = four_problems();
    for (name, slug) in
        [("lru", "cache"), ("three-sum", "triple"), ("2sum", "sum"), ("TwoSum", "sum")]
    {
        assert_eq!(sandbox.xtask(&format!("show {name} --json")).json()["slug"], slug);
        assert_eq!(
            sandbox.xtask(&format!("list {name} --json")).json()["problems"][0]["slug"],
            slug
        );
    }
    sandbox.xtask("show um").exits(2).says("could be 3Sum Closest, Two Sum");
    sandbox.xtask("show clone-graph").exits(2).says("well-known").never_says("nearest");
    sandbox.xtask("list clone graph").exits(0).says("`clone graph`: it is in no slug");
}

#[test]
fn more_of_a_technique_goes_by_the_technique_and_not_the_main_topic() {
    let sandbox = four_problems();
    for (slug, topics) in [
        ("sum", "bits\", \"bitmask-dp"),
        ("triple", "bits\", \"xor"),
        ("line", "dp\", \"bitmask-dp"),
    ] {
        sandbox.write(&format!("problems/{slug}/problem.toml"), format!("topics = [\"{topics}\"]"));
    }
    sandbox.xtask("practice start sum").exits(0);
    sandbox.xtask("practice drop").says("easiest first: line.");
}

#[test]
fn the_catalogue_has_the_names_that_people_search_for() {
    let sandbox = Sandbox::empty();
    for name in ["two sum", "lru", "koko", "three-sum"] {
        let mut list = sandbox.command(&format!("list {name} --json"));
        list.current_dir(repository()).env("XTASK_PRACTICE_DIR", &sandbox.root);
        assert!(crate::support::Said::by(&mut list).json()["problems"][0].is_object(), "{name}");
    }
}
