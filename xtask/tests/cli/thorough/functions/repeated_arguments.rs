//! A list that many calls are given.

use crate::support::{Said, Sandbox, installed};

/// The problem `peek` calls `solve(items, index)` 20 times with one list of 1,000 numbers, which is
/// large enough to be shared. The answer is the item at that index.
fn peek(settings: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"crates/*\"]\nresolver = \"2\"\n");
    sandbox.write("crates/peek/Cargo.toml", "[package]\nname = \"peek\"\nedition = \"2021\"\n");
    let library = "pub fn run(solve: fn(&[i32], usize) -> i32) {
        let items: Vec<i32> = (0..1000).collect();
        println!(\"{}\", (0..20).map(|index| solve(&items, index)).sum::<i32>());
    }";
    sandbox.write("crates/peek/src/lib.rs", library);
    let reference = "fn solve(items: &[i32], index: usize) -> i32 { items[index] }
        fn main() { peek::run(solve); }";
    sandbox.write("crates/peek/src/main.rs", reference);
    sandbox.write("problems/peek/problem.toml", settings);
    sandbox.case("problems/peek/sample-1", "\n", "190\n");
    sandbox
}

/// Each adds `STEP` to the item that the next call returns.
const ATTEMPTS: [(&str, &str, &str); 5] = [
    (
        "javac",
        "mine.java",
        "class Solution { int solve(int[] items, int i) { items[i + 1] += STEP; return items[i]; } }",
    ),
    (
        "g++",
        "mine.cpp",
        "#include <vector>
         int solve(std::vector<int>& items, int i) { items[i + 1] += STEP; return items[i]; }",
    ),
    (
        "go",
        "mine.go",
        "package main\nfunc solve(items []int, i int) int { items[i+1] += STEP; return items[i] }",
    ),
    ("python3", "mine.py", "def solve(items, i):\n    items[i + 1] += STEP\n    return items[i]"),
    ("node", "mine.js", "function solve(items, i) { items[i + 1] += STEP; return items[i]; }"),
];

fn judge(sandbox: &Sandbox, file: &str, text: &str) -> Said {
    sandbox.write(file, text);
    sandbox.xtask(&format!("test peek --solution {file}"))
}

#[test]
fn a_change_to_a_read_only_list_is_reported() {
    let sandbox = peek("read_only = [\"items\"]\n");
    judge(&sandbox, "mine.rs", "fn solve(items: &[i32], i: usize) -> i32 { items[i] }").exits(0);
    for (tool, file, text) in ATTEMPTS {
        if installed(tool) {
            judge(&sandbox, file, &text.replace("STEP", "0")).exits(0);
            let changed = judge(&sandbox, file, &text.replace("STEP", "1"));
            changed.exits(1).says("call 1 of 20").says("read-only");
        }
    }
}

#[test]
fn each_call_has_its_own_copy_of_any_other_list() {
    let (tool, file, text) = ATTEMPTS[1];
    if installed(tool) {
        judge(&peek(""), file, &text.replace("STEP", "1")).exits(0);
    }
}

#[test]
fn the_rule_is_stated_and_a_sentinel_fails_on_the_first_sample() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["tea-carousel"]);
    let rule = "`tins` is read-only";
    sandbox.xtask("practice start tea-carousel --lang python").exits(0).says("Do not change");
    let path = "practice/tea-carousel/attempt-1.py";
    assert!(sandbox.read(path).contains(rule));

    let attempt = "def solve(tins, wanted):
    tins.append(wanted)
    index = tins.index(wanted)
    size = len(tins) - 1
    return index if index < size else None
";
    sandbox.write(path, attempt);
    sandbox.xtask("practice test").exits(1).says("sample-1").says("call 1 of").says(rule);
    sandbox.xtask("practice test --call [5,7,2],2").exits(1).says(rule);
    sandbox.write(path, attempt.replace("size = len(tins) - 1", "tins.pop(); size = len(tins)"));
    sandbox.xtask("practice test").exits(0);
}

#[test]
fn check_finds_a_wrong_or_missing_read_only() {
    peek("read_only = [\"items\"]\n").xtask("check peek").never_says("read_only");
    peek("read_only = [\"item\"]\n").xtask("check peek").exits(1).says("has \"item\", which is no");

    let sandbox = peek("");
    sandbox.xtask("check peek").never_says("read_only");
    sandbox.edit("crates/peek/src/lib.rs", "0..1000", "0..200_000");
    sandbox.xtask("check peek").says("add read_only = [\"items\"]");
}
