//! Practice from start to end, and the history that it leaves.

use super::transcript::Transcript;
use crate::support::{SUM, Sandbox, sum_but};

const ATTEMPT: &str = "practice/sum/attempt-1.rs";
const HISTORY: &str = "practice/history.jsonl";
const NOTES: &str = "# Sum

## Hints

1. Read every number.
2. Keep a total.
3. Add each number
   to the `total`.

## Intended complexity

Linear.

## Follow-up

- And a product?
";

fn problem_with_notes() -> Sandbox {
    let sandbox = Sandbox::whole_problem();
    sandbox.write("problems/sum/notes.md", NOTES);
    sandbox.edit("problems/sum/problem.toml", "\n", "\nlevel = 2\ntopics = [\"math\"]\n");
    sandbox
}

#[test]
fn an_evening() {
    let sandbox = problem_with_notes();
    let mut transcript = Transcript::new(&sandbox);
    for command in ["stats", "start", "hint", "code", "code", "test", "pause", "pause", "start"] {
        transcript.run(&format!("practice {command}"));
    }

    transcript.comment("The attempt drops the signs, and prints for debugging.");
    let debugging = sum_but("true", "eprintln!(\"read {} bytes\", text.len())");
    sandbox.write(ATTEMPT, debugging.replace("a + b", "a + b.abs()"));
    sandbox.write("mine.txt", "40 -2\n");
    for command in ["test", "test mine.txt", "submit", "note mind the 음수 \"-7\""] {
        transcript.run(&format!("practice {command}"));
    }

    transcript.comment("It is mended.");
    sandbox.write(ATTEMPT, SUM);
    for command in ["test mine.txt", "submit", "hint", "submit", "stats"] {
        transcript.run(&format!("practice {command}"));
    }

    transcript.comment("A second attempt, given up.");
    for command in ["start", "hint", "hint", "hint", "hint", "reveal", "drop", "drop", "stats"] {
        transcript.run(&format!("practice {command}"));
    }
    transcript.cat(HISTORY);
    transcript.assert_matches("practice-evening");
}

#[test]
fn each_way_to_be_rejected() {
    let sandbox = problem_with_notes();
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("practice start sum");

    transcript.comment("The attempt does not compile.");
    sandbox.write(ATTEMPT, "compile_error!(\"not yet\");\nfn main() {}\n");
    transcript.run("practice test");
    transcript.run("practice submit");
    for (story, condition, then) in [
        ("It never ends on a large input.", "text.len() > 150", "loop {}"),
        ("It never ends on a small input.", "text.contains('-')", "loop {}"),
        ("It panics on a generated input.", "text.contains('7')", "panic!(\"seven\")"),
    ] {
        transcript.comment(story);
        sandbox.write(ATTEMPT, sum_but(condition, then));
        transcript.run("practice submit");
    }
    transcript.cat(HISTORY);
    transcript.assert_matches("practice-rejected");
}

#[test]
fn documents() {
    // With no generator, a submit has two cases.
    let sandbox = Sandbox::workspace();
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("practice stats --json");
    transcript.run("practice start --json");
    transcript.comment("The attempt drops the signs.");
    sandbox.write(ATTEMPT, SUM.replace("a + b", "a + b.abs()"));
    sandbox.write("mine.txt", "40 -2\n");
    for command in ["start", "test", "test mine.txt", "submit"] {
        transcript.run(&format!("practice {command} --json"));
    }
    transcript.comment("It is mended.");
    sandbox.write(ATTEMPT, SUM);
    transcript.run("practice submit --json");
    transcript.run("practice stats --json");
    transcript.assert_matches("practice-json");
}

#[test]
fn a_mock() {
    let sandbox = problem_with_notes();
    sandbox.problem("far", SUM);
    sandbox.write("problems/far/problem.toml", "level = 9\ntopics = [\"graph\"]\n");
    let mut transcript = Transcript::new(&sandbox);
    for command in ["mock --end", "mock", "hint", "reveal", "pause", "mock"] {
        transcript.run(&format!("practice {command}"));
    }
    transcript.comment("The first problem is solved.");
    sandbox.write(ATTEMPT, SUM);
    for command in ["submit", "start far", "mock --end", "mock"] {
        transcript.run(&format!("practice {command}"));
    }
    transcript.cat(HISTORY);
    transcript.assert_matches("practice-mock");
}
