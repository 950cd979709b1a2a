//! A file is a function if it defines the entry and does not read standard input.

use crate::support::{Said, Sandbox, installed};

/// The problem `sum`, whose function adds up a list. Its two cases have different answers.
fn sum_problem() -> Sandbox {
    let sandbox = Sandbox::workspace();
    let library = "pub fn run(solve: fn(Vec<i32>) -> i32) {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{}\", solve(text.split_whitespace().map(|n| n.parse().unwrap()).collect()));
    }";
    sandbox.write("crates/sum/src/lib.rs", library);
    let reference = "fn solve(numbers: Vec<i32>) -> i32 { numbers.iter().sum() }
        fn main() { sum::run(solve); }";
    sandbox.write("crates/sum/src/main.rs", reference);
    sandbox.write("problems/sum/statement.md", "# Sum\n");
    sandbox
}

fn judge(sandbox: &Sandbox, file: &str, text: &str, flags: &str) -> Said {
    sandbox.write(file, text);
    sandbox.xtask(&format!("test sum --solution {file} {flags}"))
}

/// Each text passes. A function would fail as a program, and each program's `solve` is wrong.
#[track_caller]
fn assert_all_pass(file: &str, texts: &[String]) {
    let sandbox = sum_problem();
    sandbox
        .write("reader.py", "def numbers():\n    return list(map(int, open(0).read().split()))\n");
    for text in texts {
        let said = judge(&sandbox, file, text, "");
        assert_eq!(said.code, Some(0), "{text}\n{said:?}");
    }
}

const PYTHON: &str = "def solve(numbers):\n    return sum(numbers)\n";
/// A `solve` that fits the signature, and is only a part of a whole program.
const PYTHON_PART: &str = "def solve(words):\n    return sum(map(int, words)) + 1\n";

#[test]
fn python() {
    if !installed("python3") {
        return;
    }
    let guard = "if __name__ == '__main__':\n    ";
    assert_all_pass(
        "a.py",
        &[
            format!("import traceback\n{PYTHON}trial = [1]\nprint(solve(trial))\n"),
            format!("import sys\ninput = sys.stdin.readline\nMOD = pow(10, 9) + 7\n{PYTHON}"),
            format!("{PYTHON}{guard}raise SystemExit(solve([1, 2]))\n"),
            format!("import reader\n'''input()'''\n{PYTHON}print(solve([1]), 'stdin')\n"),
            format!("{PYTHON}def unused():\n    return input()\nprint(solve([]))\n"),
            format!("{PYTHON_PART}print(solve(input().split()) - 1)\n"),
            format!(
                "from reader import numbers\n{PYTHON_PART}{guard}print(solve(numbers()) - 1)\n"
            ),
            format!(
                "import os\n{PYTHON_PART}{guard}\
                 print(solve(os.read(0, os.fstat(0).st_size).split()) - 1)\n"
            ),
            format!(
                "import mmap\n{PYTHON_PART}{guard}\
                 print(solve(mmap.mmap(0, 0, access=mmap.ACCESS_READ).read().split()) - 1)\n"
            ),
            "def solve():\n    print(sum(map(int, input().split())))\nsolve()\n".to_string(),
        ],
    );
}

#[test]
fn a_python_helper_named_solve_is_not_called() {
    if !installed("python3") {
        return;
    }
    let helper = "class Solution:\n    def solve(self, i):\n        \
                  return self.all[i] + self.solve(i + 1) if i < len(self.all) else 0\n";
    let wrapper = "def solve(numbers):\n    it = Solution()\n    it.all = numbers\n    \
                   return it.solve(0)\n";
    let method =
        "class Solution:\n    def solve(self, numbers):\n        return solve(iter(numbers))\n";
    assert_all_pass(
        "a.py",
        &[
            format!("{helper}{wrapper}"),
            format!("{helper}{}", wrapper.replace("numbers", "values")),
            format!("def solve(items):\n    return next(items) + sum(items)\n{method}"),
            format!("class Solution:\n    def solve(self, a, b): pass\n{PYTHON}"),
            format!(
                "class Solution:\n    def __init__(self, a): pass\n    def solve(self, numbers): pass\n{PYTHON}"
            ),
            format!("class Solution:\n    @staticmethod\n    {}", PYTHON.replace("\n ", "\n     ")),
        ],
    );
}

#[cfg(unix)]
#[test]
fn javascript() {
    if !installed("node") {
        return;
    }
    let solve = "function solve(numbers) { return numbers.reduce((a, b) => a + b, 0); }\n";
    let part = "const solve = (words) => words.reduce((a, b) => a + Number(b), 1);\n";
    let print = "console.log(solve(text.trim().split(' ')) - 1)";
    assert_all_pass(
        "a.js",
        &[
            format!("{solve}const o = {{ new: 4 }};\nconsole.log(o.new / 2, solve([1]));"),
            format!("{solve}const unused = () => require('fs').readFileSync(0);"),
            format!(
                "{part}const text = require('fs').readFileSync('/dev/stdin', 'utf8');\n{print}"
            ),
            format!("{part}process.stdin.setEncoding('utf8').on('data', (text) => {print});"),
        ],
    );
}

#[test]
fn java() {
    if !installed("javac") {
        return;
    }
    let class = |start: i32, main: &str| {
        format!(
            "class Solution {{
                static int solve(int[] numbers) {{
                    int Dp = {start};
                    for (int number : numbers) Dp += number;
                    return Dp;
                }}
                public static void main(String[] args) {{
                    var in = new java.util.Scanner(System.in);
                    {main}
                }}
            }}"
        )
    };
    let read = "System.out.println(solve(in.tokens().mapToInt(Integer::parseInt).toArray()) - 1);";
    assert_all_pass(
        "a.java",
        &[class(0, "System.out.println(solve(new int[3]));"), class(1, read)],
    );
}

#[test]
fn cpp() {
    if !installed("g++") {
        return;
    }
    let file = |start: i32, main: &str| {
        format!(
            "#include <memory.h>\n#include <cstdio>\n#include <vector>
            int solve(std::vector<int> numbers) {{
                int total = {start};
                for (int number : numbers) total += number;
                return total;
            }}
            int main() {{ std::vector<int> all; {main} printf(\"%d\", solve(all) - 1); }}"
        )
    };
    let read = "for (int n; scanf(\"%d\", &n) == 1;) all.push_back(n);";
    assert_all_pass("a.cpp", &[file(0, ""), file(1, read)]);
}

#[test]
fn go() {
    if !installed("go") {
        return;
    }
    let file = |start: i32, main: &str| {
        format!(
            "package main\nimport (\"bufio\"; \"fmt\"; \"os\")
            var in = bufio.NewReader(os.Stdin)
            func solve(numbers []int) int {{
                total := {start}
                for _, number := range numbers {{ total += number }}
                return total
            }}
            func main() {{ var all []int; {main}; fmt.Println(solve(all) - 1) }}"
        )
    };
    let read =
        "for { var n int; if _, e := fmt.Fscan(in, &n); e != nil { break }; all = append(all, n) }";
    assert_all_pass("a.go", &[file(0, ""), file(1, read)]);
}

#[test]
fn rust() {
    let solve = "fn solve(numbers: Vec<i32>) -> i32 { numbers.iter().sum() }\n";
    let read = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{}\", solve(text.split_whitespace().map(|n| n.parse().unwrap()).collect()) - 1);
    }";
    assert_all_pass(
        "a.rs",
        &[
            format!("{solve}fn main() {{ assert_eq!(solve(vec![1, 2]), 3); }}"),
            format!("{}{read}", solve.replace("sum()", "sum::<i32>() + 1")),
        ],
    );
    let broken = format!("{}fn main() {{ sum::run(solve); }}", solve.replace("()", "("));
    judge(&sum_problem(), "a.rs", &broken, "").exits(1).says("a.rs:1").never_says("whole program");
}

#[test]
fn a_failed_whole_program_is_told_why_it_was_taken_for_one() {
    if !installed("python3") {
        return;
    }
    let sandbox = sum_problem();
    for (text, verdict, reason) in [
        (format!("{PYTHON}input()\n"), "wrong answer", "since it reads standard input"),
        (format!("{PYTHON}input()\n1 / 0\n"), "runtime error", "since it reads standard input"),
        ("def add(a):\n    pass\nprint(add([5]))\n".into(), "wrong answer", "no function `solve`"),
        (
            "def solve():\n    1 / 0\nif __name__ == '__main__':\n    solve()\n".into(),
            "ZeroDivisionError",
            "def solve(numbers: list[int]) -> int:",
        ),
    ] {
        let said = judge(&sandbox, "a.py", &text, "");
        said.exits(1).says(verdict).says("judged as a whole program").says(reason);
    }
}

#[test]
fn a_file_with_no_entry_that_fits_is_no_failed_submit() {
    if !installed("python3") {
        return;
    }
    let sandbox = sum_problem();
    sandbox.xtask("practice start sum --lang python").exits(0);
    for (text, words) in [
        (PYTHON.replace("solve", "add"), "has no function `solve`, and is no whole program"),
        ("def solve(n, numbers):\n    pass\nprint(solve(1, [1]))\n".into(), "takes (n, numbers)"),
    ] {
        sandbox.write("practice/sum/attempt-1.py", text);
        let said = sandbox.xtask("practice submit --json");
        assert_eq!(said.exits(1).says(words).column("verdict"), ["CE"]);
    }
}

#[test]
fn a_flag_says_which_form_is_meant() {
    if !installed("python3") {
        return;
    }
    let sandbox = sum_problem();
    sandbox.write("crates/sum/src/bin/sum-gen.rs", crate::support::GENERATOR);
    let waits_for_enter = format!("{PYTHON}if __name__ == '__main__':\n    input()\n");
    judge(&sandbox, "a.py", &waits_for_enter, "").exits(1);
    judge(&sandbox, "a.py", &waits_for_enter, "--function").exits(0);
    sandbox
        .xtask("stress sum --runs 3 --solution a.py --function")
        .exits(0)
        .says("--seed 4 --function");
    sandbox.xtask("bench sum --solution a.py --function").exits(0);

    let said = judge(&sandbox, "a.py", PYTHON, "--program");
    said.exits(1).says("wrong answer").says("--case sample-1 --program");
    judge(&sandbox, "a.py", PYTHON, "--program --function").exits(2);
    sandbox.xtask("test sum --function").exits(2).says("--solution");
    sandbox.xtask("test --solution a.py --cases problems/sum --function").exits(2).says("SLUG");
    sandbox.remove("crates/sum/src/lib.rs");
    judge(&sandbox, "a.py", PYTHON, "--function").exits(2).says("no lib.rs");
}
