//! Which `solve` a compiled attempt's driver calls, and what is said if none fits.

use crate::support::{Said, Sandbox, installed};

/// The problem `gap`, with `solve(high, low)` for `high - low`. A helper with the same types may
/// fit too, and gives another answer.
fn gap() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"crates/*\"]\nresolver = \"2\"\n");
    sandbox.write("crates/gap/Cargo.toml", "[package]\nname = \"gap\"\nedition = \"2021\"\n");
    let library = "pub fn run(solve: fn(i32, i32) -> i32) { println!(\"{}\", solve(7, 2)); }";
    sandbox.write("crates/gap/src/lib.rs", library);
    let reference = "fn solve(high: i32, low: i32) -> i32 { high - low }
        fn main() { gap::run(solve); }";
    sandbox.write("crates/gap/src/main.rs", reference);
    sandbox.case("problems/gap/sample-1", "7 2\n", "5\n");
    sandbox
}

fn judge(sandbox: &Sandbox, extension: &str, text: &str) -> Said {
    sandbox.write(&format!("mine.{extension}"), text);
    sandbox.xtask(&format!("test gap --solution mine.{extension}"))
}

#[track_caller]
fn all_pass(extension: &str, texts: &[&str]) {
    let sandbox = gap();
    for text in texts {
        let said = judge(&sandbox, extension, text);
        assert_eq!(said.code, Some(0), "{text}\n{}{}", said.stdout, said.stderr);
    }
}

const NO_ENTRY: &str = "has no function `solve` that fits";

#[test]
fn a_java_helper_named_solve_is_not_called() {
    if !installed("javac") {
        return;
    }
    let texts = [
        // A static method wraps `Solution`, which has the same types.
        "class Solution { int solve(int i, int left) { return left - i; } }
         class Main { static int solve(int high, int low) { return new Solution().solve(low, high); } }",
        // A helper class comes first, and would take the arguments by widening them.
        "class Helper { static long solve(long a, long b) { return b - a; } }
         class Mine { int solve(int a, int b) { return (int) Helper.solve(b, a); } }",
        // The likeliest method does not compile with the driver.
        "class Solution { void solve(int high, int low) {} }
         class Mine { static long solve(long a, long b) { return a - b; } }",
        // The entry is static, and its overload needs an object that the driver cannot make.
        "class Solution {
             Solution(int base) {}
             int solve(int[] pair) { return pair[0] - pair[1]; }
             static int solve(int a, int b) { return new Solution(0).solve(new int[] {a, b}); }
         }",
    ];
    all_pass("java", &texts);
}

#[test]
fn a_cpp_helper_named_solve_is_not_called() {
    if !installed("g++") {
        return;
    }
    let texts = [
        "struct Solution { int solve(int i, int left) { return left - i; } };
         int solve(int high, int low) { return Solution().solve(low, high); }",
        "int solve(int i, int left) { return left - i; }
         struct Solution { int solve(int high, int low) { return ::solve(low, high); } };",
        "long long solve(long long a, long long b) { return b - a; }
         struct Solution { int solve(int a, int b) { return ::solve(b, a); } };",
        // Only the method has the right number of parameters, and it returns one of its fields.
        "struct Helper { int solve(int, int) { return 0; } };
         int solve(int a, int b, int sign) { return sign * (a - b); }
         struct Solution {
             int answer;
             void solve(int) {}
             const int& solve(int a, int b) { return answer = ::solve(a, b, 1); }
         };",
        "void solve(int, int) {}
         struct Solution { int solve(int a, int b) { return a - b; } };",
    ];
    // With an include of its own, a file does not get the starter's many headers.
    let texts = texts.map(|text| format!("#include <climits>\n{text}"));
    all_pass("cpp", &texts.each_ref().map(String::as_str));
}

#[test]
fn a_rust_function_may_have_a_main_that_tries_it() {
    let texts = [
        "fn solve(a: i32, b: i32) -> i32 { a - b }
         fn main() { assert_eq!(solve(3, 1), 2); println!(\"fine\"); }",
        // This `run` is not the library's, so `example` is not the entry.
        "fn solve(a: i32, b: i32) -> i32 { a - b }
         fn example() { println!(\"the gap is {}\", solve(3, 1)); }
         fn run(test: fn()) { test() }
         fn main() { run(example); }",
    ];
    all_pass("rs", &texts);
}

#[test]
fn errors_in_the_code_are_told_from_an_entry_that_does_not_fit() {
    let sandbox = gap();
    // Each `solve` has too few parameters. `VALUE` is an undefined name, and then a number.
    for (tool, extension, text, wanted) in [
        (
            "javac",
            "java",
            "class Solution { int solve(int a) { return VALUE; } }",
            "public int solve(int high, int low)",
        ),
        (
            "g++",
            "cpp",
            "#include <climits>\nint solve(int a) { return VALUE; }",
            "int solve(int high, int low);",
        ),
        (
            "go",
            "go",
            "package main\nfunc solve(a int) int { return VALUE }",
            "func solve(high int, low int) int",
        ),
        (
            "rustc",
            "rs",
            "fn solve(a: i32) -> i32 { VALUE }",
            "fn solve(high: i32, low: i32) -> i32",
        ),
    ] {
        if !installed(tool) {
            continue;
        }
        let broken = judge(&sandbox, extension, text);
        broken.exits(1).says("VALUE").never_says(NO_ENTRY).never_says("hetstone");
        let valid = judge(&sandbox, extension, &text.replace("VALUE", "0"));
        valid.exits(1).says(NO_ENTRY).says(wanted).never_says("hetstone");
    }
}

#[test]
fn the_compiler_gives_its_reason_for_a_private_entry() {
    let sandbox = gap();
    let solve = "int solve(int high, int low) { return high - low; }";
    if installed("javac") {
        let text = format!("class Solution {{ private {solve} }}");
        judge(&sandbox, "java", &text).exits(1).says(NO_ENTRY).says("has private access");
    }
    if installed("g++") {
        let text = format!("#include <climits>\nclass Solution {{ {solve} }};");
        judge(&sandbox, "cpp", &text).exits(1).says(NO_ENTRY).says("is private");
    }
}

#[test]
fn an_error_in_a_cpp_template_is_the_users_own() {
    if !installed("g++") {
        return;
    }
    let text = "#include <climits>\nint solve(auto high, auto low) { return high.size(); }";
    judge(&gap(), "cpp", text).exits(1).says("mine.cpp:2").never_says(NO_ENTRY);
}
