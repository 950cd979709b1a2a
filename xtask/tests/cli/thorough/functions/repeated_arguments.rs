//! A list that many calls are given, in the compiled languages.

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
const ATTEMPTS: [(&str, &str, &str); 3] = [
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
