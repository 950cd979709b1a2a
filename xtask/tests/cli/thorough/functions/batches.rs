//! Small hidden tests share a runtime, and that changes no verdict.

use crate::support::{Said, Sandbox, installed};

/// SIZE tins with the numbers from SEED up, and a question for the last.
const GENERATOR: &str = r#"fn main() {
    let args: Vec<u64> = std::env::args().skip(1).map(|arg| arg.parse().unwrap()).collect();
    let (first, count) = (args[0] % 1000 + 1, args[1]);
    println!("{count} 1");
    (first..first + count).for_each(|tin| print!("{tin} "));
    println!("\n{}", first + count - 1);
}
"#;

/// An attempt at tea-carousel in one language, with gaps for code at the top and in `solve`.
struct Template {
    language: &'static str,
    file: &'static str,
    text: &'static str,
}

const PYTHON: Template = Template {
    language: "python",
    file: "attempt-1.py",
    text: "TOP\ndef solve(tins, wanted):\n    BODY\n    \
           return tins.index(wanted) if wanted in tins else None\n",
};

const JAVASCRIPT: Template = Template {
    language: "javascript",
    file: "attempt-1.js",
    text: "TOP\nfunction solve(tins, wanted) { BODY
        return tins.includes(wanted) ? tins.indexOf(wanted) : null; }",
};

const JAVA: Template = Template {
    language: "java",
    file: "attempt-1.java",
    text: "class Solution { TOP
        Integer solve(int[] tins, int wanted) { BODY
            for (int i = 0; i < tins.length; i++) if (tins[i] == wanted) return i;
            return null; } }",
};

impl Template {
    fn start(&self) -> Sandbox {
        let sandbox = Sandbox::with_problems(&["tea-carousel"]);
        sandbox.write("crates/tea-carousel/src/bin/tea-carousel-gen.rs", GENERATOR);
        sandbox.write("problems/tea-carousel/problem.toml", "time_limit_ms = 500\n");
        sandbox.remove("problems/tea-carousel/solution.py");
        sandbox.xtask(&format!("practice start tea-carousel --lang {}", self.language)).exits(0);
        sandbox
    }

    fn submit(&self, sandbox: &Sandbox, top: &str, body: &str) -> Said {
        let text = self.text.replace("TOP", top).replace("BODY", body);
        sandbox.write(&format!("practice/tea-carousel/{}", self.file), text);
        sandbox.xtask("practice submit")
    }
}

#[test]
fn each_failure_in_a_batch_is_found() {
    if !installed("python3") {
        return;
    }
    let sandbox = PYTHON.start();
    for (bug, words) in [
        ("return 0", "wrong answer"),
        ("return 'first'", "wrong answer"),
        ("raise KeyError", "KeyError"),
        ("raise SystemExit", "wrong answer"),
        ("while True: pass", "time limit"),
    ] {
        // Only the input of seed 77 meets this condition.
        let body = format!("if tins[0] == 78 and len(tins) == 16:\n        {bug}");
        PYTHON.submit(&sandbox, "", &body).exits(1).says(words).says("seed-77-size-16");
    }
}

/// Submits a bug that shows only on a freshly loaded attempt, and then a right attempt that would
/// fail on leftovers. Each is the code for the top and for the body. The right attempt also
/// appends its runtime's process id to `LOG` whenever it is loaded.
fn assert_state_is_fresh(template: &Template, hidden_bug: [&str; 2], keeps: [&str; 2]) {
    let sandbox = template.start();
    template.submit(&sandbox, hidden_bug[0], hidden_bug[1]).exits(1).says("seed-77-size-16");

    let log = format!("{:?}", sandbox.root.join("runtimes"));
    template.submit(&sandbox, &keeps[0].replace("LOG", &log), keeps[1]).exits(0);
    let log = sandbox.read("runtimes");
    let loads: Vec<&str> = log.lines().collect();
    let runtimes = loads.iter().collect::<std::collections::HashSet<_>>().len();
    assert!(loads.len() > 120, "{} loads", loads.len());
    assert!(runtimes < 60, "{runtimes} runtimes for {} loads", loads.len());
}

#[cfg(unix)]
#[test]
fn python_is_loaded_again_for_each_input() {
    if !installed("python3") {
        return;
    }
    assert_state_is_fresh(
        &PYTHON,
        [
            "import math",
            "if tins[0] == 78 and len(tins) == 16 and not hasattr(math, 'seen'): return 0\n    \
             math.seen = True",
        ],
        [
            "import os\nfirst = []\nwith open(LOG, 'a') as log: log.write(f'{os.getppid()}\\n')",
            "first.append(tins); tins = first[0]",
        ],
    );
}

#[test]
fn javascript_is_loaded_again_for_each_input() {
    if !installed("node") {
        return;
    }
    assert_state_is_fresh(
        &JAVASCRIPT,
        [
            "let calls = 0;",
            "const isFresh = !calls++ && !globalThis.seen && !Array.prototype.seen;
             seen = Array.prototype.seen = true;
             if (tins[0] == 78 && tins.length == 16 && isFresh) return 0;",
        ],
        [
            "require('fs').appendFileSync(LOG, `${process.pid}\\n`);",
            "if (!(tins instanceof Array)) return 0; tins = globalThis.first ??= tins;",
        ],
    );
}

#[test]
fn java_is_loaded_again_for_each_input() {
    if !installed("javac") {
        return;
    }
    assert_state_is_fresh(
        &JAVA,
        ["static int calls;", "if (calls++ == 0 && tins[0] == 78 && tins.length == 16) return 0;"],
        [
            "static int[] first;
             static { try (var log = new java.io.FileWriter(LOG, true)) {
                 log.write(ProcessHandle.current().pid() + \"\\n\");
             } catch (java.io.IOException error) { throw new RuntimeException(error); } }",
            "if (first == null) first = tins; tins = first;",
        ],
    );
}
