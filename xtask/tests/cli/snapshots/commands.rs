//! The commands outside practice.

use super::transcript::Transcript;
use crate::support::{SUM, Sandbox, sum_but};

const BRUTE: &str = "crates/sum/src/bin/sum-brute.rs";

const STATEMENT: &str = "# Sum

Add **all** the numbers `a_i`, of which there are at most a hundred, and print what they come to, \
on a line of its own.

## Limits

- Each number has one or two digits.
- Some are *negative*.

```input
1 2
```

```output
3
```
";

#[test]
fn list_and_show() {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/sum/statement.md", STATEMENT);
    for (slug, settings) in [
        ("sum", "title = \"Sum\"\nlevel = 2\ntopics = [\"math\"]\n"),
        ("other", "title = \"Another Sum\"\nlevel = 9\ntopics = [\"dp\", \"graph\"]\n"),
        ("bare", ""),
    ] {
        sandbox.problem(slug, SUM);
        sandbox.write(&format!("problems/{slug}/problem.toml"), settings);
    }
    let mut transcript = Transcript::new(&sandbox);
    for command in ["list", "list --topics", "list --due", "show sum", "show bare"] {
        transcript.run(command);
    }
    transcript.comment("With a history.");
    sandbox.write("practice/history.jsonl", include_str!("../../fixtures/history-v1.jsonl"));
    for command in [
        "list",
        "list --unsolved --level hard",
        "list --json",
        "show other --topics",
        "show sum --json",
        "show bare --json",
        "practice stats",
        "practice stats --json",
    ] {
        transcript.run(command);
    }
    transcript.assert_matches("list-and-show");
}

#[test]
fn test_and_check() {
    let sandbox = Sandbox::whole_problem();
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("test");
    transcript.run("check");
    transcript.comment("The brute force prints nothing on a negative number.");
    sandbox.write(BRUTE, sum_but("text.contains('-')", "return"));
    transcript.run("test");
    transcript.run("test --json");
    transcript.comment("And the statement is gone.");
    sandbox.remove("problems/sum/statement.md");
    transcript.run("check");
    transcript.assert_matches("test-and-check");
}

#[test]
fn stress() {
    let sandbox = Sandbox::whole_problem();
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("stress sum --runs 20");
    sandbox.xtask("stress sum --runs 2 --size 3").says("stress sum --seed 3 --size 3");
    transcript.run("stress sum --runs 20 --json");
    transcript.comment("The brute force is wrong on a 7.");
    sandbox.write(BRUTE, sum_but("text.contains('7')", "return println!(\"0\")"));
    transcript.run("stress sum --runs 20 --json");
    transcript.run("stress sum --runs 20 --save");
    transcript.comment("It does not compile.");
    sandbox.write("mine.rs", "compile_error!(\"not yet\");\nfn main() {}\n");
    transcript.run("stress sum --solution mine.rs --json");
    transcript.assert_matches("stress");
}

#[test]
fn bench() {
    let sandbox = Sandbox::whole_problem();
    let mut transcript = Transcript::new(&sandbox);
    transcript.comment("The brute force never ends on a large input.");
    sandbox.write(BRUTE, sum_but("text.len() > 150", "loop {}"));
    transcript.run("bench sum --growth --svg chart.svg");
    transcript.run("bench sum --json");
    transcript.comment("It prints nothing there.");
    sandbox.write(BRUTE, sum_but("text.len() > 150", "return"));
    transcript.run("bench sum");
    transcript.assert_matches("bench");
}

#[test]
fn adding() {
    let sandbox = Sandbox::workspace();
    sandbox.write("mine.txt", "40 2\n");
    sandbox.case("downloads/1", "1\n", "1\n");
    let mut transcript = Transcript::new(&sandbox);
    for command in [
        "run sum mine.txt",
        "add sum --input mine.txt",
        "bundle sum",
        "import fresh downloads",
        "import fresh downloads",
        "new two-sum",
        "test",
        "test --case sample --json",
        "check",
        "new three-sum --full",
    ] {
        transcript.run(command);
    }
    transcript.assert_matches("adding");
}
