//! The imports that a function gets for free, on any problem. The file's own names win.

use super::messages::sum_as_function;
use super::site_forms::judge;
use crate::support::installed;

#[test]
fn python_has_the_usual_modules_and_their_names() {
    if !installed("python3") {
        return;
    }
    let sandbox = sum_as_function();
    let code = "count = 0
def solve(numbers: List[int]):
    assert count == 0 and pow(2, 3, 5) == 3 and Counter('aa')['a'] == 2 and inf == math.inf
    assert bisect([1], 1) == bisect.bisect_right([1], 1) and digits == string.digits
    return [reduce(add, collections.deque(chain(numbers)))]
";
    judge(&sandbox, "sum", "py", code).exits(0);
    let crash = judge(&sandbox, "sum", "py", "def solve(numbers):\n    return deque().pop()\n");
    crash.exits(1).says("line 2").says("IndexError");
    judge(&sandbox, "sum", "py", "input()\nprint(len(deque('abc')))\n").exits(1).says("NameError");
    let missing = judge(&sandbox, "sum", "py", "import not_installed\ndef solve(numbers): pass\n");
    missing.exits(1).says("-m pip install not_installed");
}

#[test]
fn java_has_util_and_keeps_its_lines() {
    if !installed("javac") {
        return;
    }
    let sandbox = sum_as_function();
    let body = "class Solution { long[] solve(int[] numbers) { return new long[] {IntStream.of(numbers).sum()}; } }";
    judge(&sandbox, "sum", "java", body).exits(0);
    let error = judge(&sandbox, "sum", "java", &body.replace("IntStream", "Missing"));
    error.exits(1).says("a.java:1:").never_says("import").says(&format!("\n{}^", " ".repeat(66)));
    // `java.awt` has a `List` too.
    let own = "import java.awt.*;\nclass Solution { List unused; long[] solve(int[] a) { return new long[] {3}; } }";
    judge(&sandbox, "sum", "java", own).exits(0);
    let program =
        "class Main { public static void main(String[] a) { new Scanner(System.in).next(); } }";
    judge(&sandbox, "sum", "java", program).exits(1).says("cannot find symbol");
}

#[test]
fn cpp_has_the_library_and_may_take_its_names() {
    if !installed("g++") {
        return;
    }
    let sandbox = sum_as_function();
    let body = "int count, size = 1, y1;
        vector<long long> solve(vector<int> numbers) { for (int n : numbers) count += n; return {count * size + y1}; }";
    for head in ["", "#include <cstdio>\n", "#include <bits/stdc++.h>\nusing namespace std;\n"] {
        judge(&sandbox, "sum", "cpp", &format!("{head}{body}")).exits(0);
    }
    let adds_to_std = "struct Key {}; namespace std { template <> struct hash<Key> {}; }\n";
    judge(
        &sandbox,
        "sum",
        "cpp",
        &format!(
            "{adds_to_std}{}",
            body.replace(", y1", "").replace(" + y1", "").replace("vector", "std::vector")
        ),
    )
    .exits(0);
    let error = judge(&sandbox, "sum", "cpp", &body.replace("+= n", "+= missing"));
    error.exits(1).says("a.cpp:2:").says("missing").never_says("ambiguous").never_says("whetstone");
    judge(&sandbox, "sum", "cpp", "int main() { int n; cin >> n; }").exits(1).says("compile error");
}

#[test]
fn a_damaged_precompiled_header_is_made_again() {
    if !installed("g++") {
        return;
    }
    let sandbox = sum_as_function();
    judge(&sandbox, "sum", "cpp", "vector<long long> solve(vector<int>) { return {3}; }").exits(0);
    let files = walkdir::WalkDir::new(&sandbox.root).into_iter().flatten();
    for header in files.filter(|it| it.file_name() == "stdc++.h.gch") {
        std::fs::File::options().write(true).open(header.path()).unwrap().set_len(1 << 20).unwrap();
    }
    judge(&sandbox, "sum", "cpp", "vector<long long> solve(vector<int>) { return {1 + 2}; }")
        .exits(0);
}

#[test]
fn go_has_the_standard_packages_and_keeps_its_lines() {
    if !installed("go") {
        return;
    }
    let sandbox = sum_as_function();
    let body = "func solve(numbers []int) []int64 {\n\treturn []int64{big.NewInt(3).Int64() + rand.Int63n(1)}\n}";
    judge(&sandbox, "sum", "go", body).exits(0);
    judge(&sandbox, "sum", "go", &body.replace("rand.", "nope."))
        .exits(1)
        .says("a.go:2:41: undefined: nope");
    judge(&sandbox, "sum", "go", "package main\nfunc main() { fmt.Scan() }")
        .exits(1)
        .says("undefined: fmt");
}

#[test]
fn javascript_names_a_missing_package() {
    if installed("node") {
        let code = "function solve(numbers) { return new MinPriorityQueue(); }";
        let said = judge(&sum_as_function(), "sum", "js", code);
        said.exits(1).says("npm install @datastructures-js/priority-queue");
    }
}
