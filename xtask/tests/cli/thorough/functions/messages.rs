//! What is said of a function at the edges: of its numbers, and of what a problem takes.

use crate::support::{Sandbox, installed};

/// The problem `sum`, whose function returns a list of `u64`. Each is printed on a line.
pub fn sum_as_function() -> Sandbox {
    let sandbox = Sandbox::workspace();
    let library = "pub fn run(solve: fn(Vec<i32>) -> Vec<u64>) {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<i32> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
        for total in solve(numbers) { println!(\"{total}\"); }
    }";
    sandbox.write("crates/sum/src/lib.rs", library);
    let reference = "fn solve(numbers: Vec<i32>) -> Vec<u64> {
        vec![numbers.iter().sum::<i32>() as u64]
    }
    fn main() { sum::run(solve); }";
    sandbox.write("crates/sum/src/main.rs", reference);
    sandbox.remove("problems/sum/negative.in");
    sandbox.remove("problems/sum/negative.out");
    sandbox
}

#[test]
fn a_u64_with_its_top_bit_set_is_negative_only_in_a_signed_type() {
    if !installed("python3") || !installed("go") {
        return;
    }
    let sandbox = sum_as_function();
    sandbox.write("a.py", "def solve(numbers):\n    return [2**64 - 1]\n");
    sandbox.xtask("test sum --solution a.py").exits(1).says("returned   [18446744073709551615]");
    sandbox.write("a.go", "package main\nfunc solve(numbers []int) []int64 { return []int64{-1} }");
    sandbox
        .xtask("test sum --solution a.go")
        .exits(1)
        .says("-1, but no number in the result can be negative");
}

#[test]
fn a_function_with_a_result_too_many_is_not_told_about_printing() {
    if !installed("python3") {
        return;
    }
    let sandbox = sum_as_function();
    // The reference disagrees with this answer, so the text is shown.
    sandbox.case("problems/sum/sample-1", "1 2\n", "4\n");
    sandbox.write("a.py", "def solve(numbers):\n    return [4, 5]\n");
    sandbox.xtask("test sum --solution a.py").exits(1).says("+ 5").never_says("standard error");
    sandbox.write("a.py", "print(4)\nprint(5)\n");
    sandbox.xtask("test sum --solution a.py").exits(1).says("debug output to standard error");
}

#[test]
fn a_function_is_told_why_its_problem_takes_only_a_program() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::workspace();
    sandbox.write("a.py", "def solve(numbers):\n    return sum(numbers)\n");
    sandbox.write("a.rs", "fn solve(numbers: &[i32]) -> i32 { numbers.iter().sum() }\n");
    for file in ["a.py", "a.rs"] {
        let said = sandbox.xtask(&format!("test sum --solution {file}"));
        said.exits(1).says("judged as a whole program").says("no lib.rs");
    }
    sandbox.write("a.py", "def solve():\n    print(input())\nsolve()\n");
    sandbox.xtask("test sum --solution a.py").exits(1).never_says("judged as a whole program");
}
