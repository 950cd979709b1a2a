//! One set of attempts for each language, which every supported toolchain has to judge alike.
//! `.ci/matrix` runs these tests again with each, by setting `PYTHON`, `CXX` and their like.

use crate::support::{Said, Sandbox, TYPESCRIPT as NODE_FOR_TYPESCRIPT, installed};

/// A language's attempts. `depth(n)` is n, and is called with 100,000.
pub struct Attempts {
    pub tool: &'static str,
    pub extension: &'static str,
    /// A plain function, deep recursion, and deep recursion with a memo.
    pub right: &'static [&'static str],
    /// Crashes on line 2.
    pub crash: &'static str,
    pub endless: &'static str,
    /// The class `Counter`, whose `add(n)` returns the total so far.
    pub class: &'static str,
}

pub const RUST: Attempts = Attempts {
    tool: "rustc",
    extension: "rs",
    right: &[
        "fn solve(n: i32) -> i32 { n }",
        "fn solve(n: i32) -> i32 {
            let frame = std::hint::black_box([1; 64]);
            if n == 0 { 0 } else { solve(n - 1) + std::hint::black_box(&frame)[0] }
        }",
    ],
    crash: "fn solve(n: i32) -> i32 {\n vec![0][n as usize] }",
    endless: "fn solve(n: i32) -> i32 { std::hint::black_box(solve(n)) + 1 }",
    class: "struct Mine(i32);
        impl counter::Counter for Mine {
            fn new() -> Self { Mine(0) }
            fn add(&mut self, n: i32) -> i32 { self.0 += n; self.0 }
        }",
};

pub const PYTHON: Attempts = Attempts {
    tool: "python3",
    extension: "py",
    right: &[
        "def solve(n):\n    return n",
        "def solve(n):\n    return 1 + solve(n - 1) if n else 0",
        "from functools import cache\n@cache\ndef solve(n):\n    return 1 + solve(n - 1) if n else 0",
        // Each level passes through C code twice, and takes over 2 KiB.
        "from functools import lru_cache
@lru_cache(None)
def solve(n):
    return 5 + min(solve(n - step) for step in [5]) if n >= 5 else n",
        // A whole program, with the usual way to ask for a stack.
        "import functools, sys, threading
sys.setrecursionlimit(10**6)
@functools.cache
def depth(n):
    return 1 + depth(n - 1) if n else 0
threading.stack_size(200 << 20)
threading.Thread(target=lambda: print(depth(int(input())))).start()",
        "import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def depth(n):
    return 1 + depth(n - 1) if n else 0
print(depth(int(input())))",
    ],
    crash: "def solve(n):\n    return [][n]",
    endless: "def solve(n):\n    return solve(n) + 1",
    class: "class Counter:\n    total = 0\n    def add(self, n):\n        self.total += n\n        return self.total",
};

pub const JAVA: Attempts = Attempts {
    tool: "javac",
    extension: "java",
    right: &[
        "class Solution { int solve(int n) { return n; } }",
        "class Solution { int solve(int n) { return n == 0 ? 0 : 1 + solve(n - 1); } }",
        // There is no class, and no import.
        "Map<Integer, Integer> memo = new HashMap<>(Map.of(0, 0));
        int solve(int n) { if (!memo.containsKey(n)) memo.put(n, 1 + solve(n - 1)); return memo.get(n); }
        void main() { System.out.println(solve(3)); }",
    ],
    crash: "class Solution { int solve(int n) {\n return (new int[0])[n]; } }",
    endless: "class Solution { int solve(int n) { return solve(n) + 1; } }",
    class: "class Counter { int total; int add(int n) { return total += n; } }",
};

pub const CPP: Attempts = Attempts {
    tool: "g++",
    extension: "cpp",
    right: &[
        "#include <climits>\nint solve(int n) { return n; }",
        "#include <climits>
        int solve(int n) { volatile int frame[64] = {1}; return n == 0 ? 0 : solve(n - 1) + frame[0]; }",
        "#include <bits/stdc++.h>
        using namespace std;
        map<int, int> memo{{0, 0}};
        int solve(int n) { if (!memo.count(n)) { int less = solve(n - 1); memo[n] = less + 1; } return memo[n]; }",
    ],
    crash: "#include <vector>\nint solve(int n) { return std::vector<int>(n)[n]; }",
    endless: "#include <climits>\nint solve(int n) { volatile int one = 1; return solve(n) + one; }",
    class: "#include <climits>\nstruct Counter { int total = 0; int add(int n) { return total += n; } };",
};

pub const JAVASCRIPT: Attempts = Attempts {
    tool: "node",
    extension: "js",
    right: &[
        "const solve = (n) => n;",
        "function solve(n) { return n ? 1 + solve(n - 1) : 0; }",
        "const memo = new Map([[0, 0]]);
        export function solve(n) { if (!memo.has(n)) memo.set(n, 1 + solve(n - 1)); return memo.get(n); }",
    ],
    crash: "function solve(n) {\n return [][n].size; }",
    endless: "function solve(n) { return solve(n) + 1; }",
    class: "class Counter { total = 0; add(n) { return (this.total += n); } }",
};

const TYPESCRIPT: Attempts = Attempts {
    tool: NODE_FOR_TYPESCRIPT,
    extension: "ts",
    right: &[
        "const solve = (n: number): number => n;",
        "function solve(n: number): number { return n ? 1 + solve(n - 1) : 0; }",
        "const memo = new Map<number, number>([[0, 0]]);
        export function solve(n: number) { if (!memo.has(n)) memo.set(n, 1 + solve(n - 1)!); return memo.get(n); }",
        "import { readFileSync } from 'node:fs';\nconst text: string = readFileSync(0, 'utf8');\nconsole.log(+text);",
        "const text: string = require('fs').readFileSync(0, 'utf8');\nconsole.log(+text);",
    ],
    crash: "function solve(n: number): number {\n return ([] as any)[n].size; }",
    endless: "function solve(n: number): number { return solve(n) + 1; }",
    class: "class Counter { private total = 0; add(n: number) { return (this.total += n); } }",
};

pub const GO: Attempts = Attempts {
    tool: "go",
    extension: "go",
    right: &[
        "package main\nfunc solve(n int) int { return n }",
        "package main\nfunc solve(n int) int { if n == 0 { return 0 }; return 1 + solve(n-1) }",
        "package main\nvar memo = map[int]int{0: 0}
        func solve(n int) int { if _, ok := memo[n]; !ok { memo[n] = 1 + solve(n-1) }; return memo[n] }",
    ],
    crash: "package main\nfunc solve(n int) int { return []int{}[n] }",
    endless: "package main\nfunc solve(n int) int { return solve(n) + 1 }",
    class: "package main\ntype Counter struct{ total int }\nfunc NewCounter() *Counter { return &Counter{} }
        func (c *Counter) Add(n int) int { c.total += n; return c.total }",
};

/// A workspace with the problems `depth` and `counter`.
pub fn workspace() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"crates/*\"]\nresolver = \"2\"\n");
    let add = |slug: &str, library: &str, reference: &str| {
        let manifest = format!("[package]\nname = \"{slug}\"\nedition = \"2021\"\n");
        sandbox.write(&format!("crates/{slug}/Cargo.toml"), manifest);
        sandbox.write(&format!("crates/{slug}/src/lib.rs"), library);
        sandbox.write(&format!("crates/{slug}/src/main.rs"), reference);
        sandbox.write(&format!("problems/{slug}/problem.toml"), "time_limit_ms = 20000\n");
    };
    let library = r#"pub fn run(solve: fn(i32) -> i32) {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", solve(text.trim().parse().unwrap()));
    }"#;
    // The bridge has to run this reference on a large stack too.
    add("depth", library, &format!("{}\nfn main() {{ depth::run(solve); }}", RUST.right[1]));
    sandbox.case("problems/depth/sample-1", "3\n", "3\n");
    sandbox.case("problems/depth/deep", "100000\n", "100000\n");

    let library = r#"pub trait Counter { fn new() -> Self; fn add(&mut self, n: i32) -> i32; }
        pub fn run<T: Counter>() { let mut it = T::new(); println!("{} {}", it.add(2), it.add(3)); }"#;
    add("counter", library, &format!("{}\nfn main() {{ counter::run::<Mine>(); }}", RUST.class));
    sandbox.case("problems/counter/sample-1", "\n", "2 5\n");
    sandbox
}

/// Judges each of the attempts. `xtask` runs the command with these arguments.
pub fn judge_all(attempts: &Attempts, xtask: impl Fn(&Sandbox, &str) -> Said) {
    if !installed(attempts.tool) {
        return;
    }
    let sandbox = workspace();
    let file = format!("mine.{}", attempts.extension);
    let judge = |what: &str, text: &str| {
        // Node 18 takes a file for an ES module only by its name.
        let file =
            if text.contains("export ") { file.replace(".js", ".mjs") } else { file.clone() };
        sandbox.write(&file, text);
        xtask(&sandbox, &format!("test {what} --solution {file}"))
    };
    for text in attempts.right {
        let said = judge("depth", text);
        assert_eq!(said.code, Some(0), "{text}\n{}{}", said.stdout, said.stderr);
    }
    judge("counter", attempts.class).exits(0);
    let crash = judge("depth --case sample-1", attempts.crash);
    let line = if attempts.extension == "py" { "line 2".to_string() } else { format!("{file}:2") };
    crash.exits(1).says("runtime error").says(&line);
    judge("depth --case sample-1", attempts.endless)
        .exits(1)
        .says("runtime error")
        .says("stack overflow");
}

#[test]
fn rust() {
    judge_all(&RUST, Sandbox::xtask);
}

#[test]
fn python() {
    judge_all(&PYTHON, Sandbox::xtask);
}

#[test]
fn java() {
    judge_all(&JAVA, Sandbox::xtask);
}

#[test]
fn cpp() {
    judge_all(&CPP, Sandbox::xtask);
}

#[test]
fn javascript() {
    judge_all(&JAVASCRIPT, Sandbox::xtask);
}

#[test]
fn typescript() {
    judge_all(&TYPESCRIPT, Sandbox::xtask);
}

#[test]
fn go() {
    judge_all(&GO, Sandbox::xtask);
}

#[test]
fn cargo_builds_nothing_again_that_is_unchanged() {
    let sandbox = Sandbox::with_problems(&["bun-money"]);
    sandbox.xtask("practice start bun-money").exits(0);
    let built_at = || {
        for (arguments, code) in [("test", 0), ("practice test", 1)] {
            Said::by(sandbox.command(arguments).env("CARGO_TARGET_DIR", "elsewhere")).exits(code);
        }
        sandbox.root.join("elsewhere/release/bun-money").metadata().unwrap().modified().unwrap()
    };
    built_at();
    assert_eq!(built_at(), built_at());
}
