//! Short reviews, the complexity after a solve, and a mock's scorecard.

use crate::support::{SUM, Said, Sandbox};

pub const SETTINGS: &str = "level = 2\ntopics = [\"math\", \"running-total\"]\n\
    time = \"O(n)\"\nspace = \"O(1)\"\n";
pub const NOTES: &str = "## Hints\n\n1. Add.\n\n## The technique\n\nKeep one total. A heap works too.\n\n\
    ## Complexity\n\nOne pass takes O(n).\n\n## Follow-ups\n\n- And the mean?\n  **Answer:** Divide.\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/sum/problem.toml", SETTINGS);
    sandbox.write("problems/sum/notes.md", NOTES);
    sandbox
}

fn solve(sandbox: &Sandbox, slug: &str) -> Said {
    let started = sandbox.xtask(&format!("practice start {slug} --json")).json();
    sandbox.write(started["file"].as_str().unwrap(), SUM);
    sandbox.xtask("practice submit")
}

#[test]
fn the_complexity_is_asked_before_the_notes_give_it_away() {
    let sandbox = sandbox();
    sandbox.xtask("practice start sum").exits(0);
    for early in ["practice complexity", "practice follow-up"] {
        sandbox.xtask(early).exits(2).says("not solved").never_says("O(n)").never_says("Divide");
    }
    solve(&sandbox, "sum").exits(0).says("practice complexity").never_says("O(n)");
    let told = sandbox.xtask("practice complexity --time N --space n");
    told.exits(0).says("O(n), as you said").says("you said n; the intended one is O(1)");
    told.says("One pass").says("And the mean?").never_says("Divide");
    sandbox.xtask("practice complexity --space 1").says("you said n;");
    sandbox.xtask("practice follow-up").exits(0).says("Divide");

    sandbox.xtask("practice plan --questions off").exits(0);
    solve(&sandbox, "sum").says("One pass").never_says("practice complexity").never_says("Divide");
}

#[test]
fn a_later_version_is_recorded_once_and_goes_in_the_write_up() {
    let sandbox = sandbox();
    solve(&sandbox, "sum").exits(0);
    sandbox.xtask("practice submit").says("nothing was recorded");
    sandbox.write("practice/sum/attempt-1.rs", format!("// better\n{SUM}"));
    sandbox.xtask("practice submit").exits(0).says("now the one in the write-up");
    sandbox.write("practice/sum/attempt-1.rs", "fn main() {} // worse");
    sandbox.xtask("practice submit").exits(1).says("nothing was recorded");
    sandbox.xtask("practice writeup").says("// better").never_says("// worse");
    assert_eq!(sandbox.xtask("practice stats --json").json()["topics"]["math"]["clean"], 1);
}

#[test]
fn a_short_review_has_one_right_choice_and_a_miss_makes_a_full_one_due() {
    let sandbox = sandbox();
    sandbox.xtask("practice recall").exits(2).says("no short review");
    let record = |event: &str| {
        format!(r#"{{"version":1,"at":1,"day":"2020-01-01","problem":"sum","attempt":1,{event}}}"#)
            + "\n"
    };
    let history = record(r#""event":"start""#) + &record(r#""event":"submit","verdict":"AC""#);
    sandbox.write("practice/history.jsonl", history);
    let today = |key: &str| sandbox.xtask("practice today --json").json()[key].to_string();
    assert_eq!((today("recall"), today("due")), ("[\"sum\"]".into(), "[]".into()));

    sandbox.problem("unseen", SUM);
    sandbox.xtask("practice plan --minutes 5").exits(0);
    assert_eq!(sandbox.xtask("practice start --json").json()["problem"], "unseen");
    sandbox.xtask("practice skip").exits(0);
    sandbox.xtask("practice plan --clear").exits(0);
    sandbox.xtask("practice recall").exits(0).says("Which technique").never_says("Keep one total");
    let asked = sandbox.xtask("practice recall --json").json();
    let (techniques, times) =
        (asked["techniques"].as_array().unwrap(), asked["times"].as_array().unwrap());
    assert_eq!((techniques.len(), times.len()), (4, 4));
    assert!(techniques.contains(&"math".into()) && !techniques.contains(&"heap".into()));
    let letter = ["A", "B", "C", "D"][times.iter().position(|it| it == "O(n)").unwrap()];
    let right = sandbox.xtask(&format!("practice recall sum --technique Math --time {letter}"));
    right.exits(0).says("Keep one total").says("in 7 days");
    sandbox.xtask("practice recall sum --technique math --time n^2").exits(1).says("Missed");
    assert_eq!((today("recall"), today("due")), ("[]".into(), "[\"sum\"]".into()));

    sandbox.xtask("practice start").exits(0);
    sandbox.xtask("practice recall sum").exits(2).says("is open");
}

#[test]
fn a_quiz_with_two_right_choices_is_refused() {
    let sandbox = sandbox();
    let quiz =
        "[quiz]\ntechniques = [\"math\", \"running-total\", \"a\", \"b\"]\ntimes = []\nspaces = []";
    sandbox.write("problems/sum/problem.toml", format!("{SETTINGS}{quiz}"));
    sandbox
        .xtask("show sum")
        .exits(2)
        .says("problem.toml:5")
        .says("exactly one is among the `topics`");
}

#[test]
fn a_whiteboard_mock_runs_nothing_and_its_scorecard_names_one_thing() {
    let sandbox = sandbox();
    sandbox.problem("total", SUM);
    sandbox.write("problems/total/problem.toml", SETTINGS.replace("math", "dp").replace('2', "8"));
    sandbox.xtask("practice mock --no-run").exits(0).says("in 55 min").says("Nothing runs");
    let starter = sandbox.read("practice/sum/attempt-1.rs");
    sandbox.write("practice/sum/attempt-1.rs", "fn main() {");
    sandbox.xtask("practice submit").exits(1);
    sandbox.write("practice/sum/attempt-1.rs", starter);
    for command in ["practice test", "practice debug"] {
        sandbox.xtask(command).exits(2).says("nothing runs in this mock");
    }
    sandbox.xtask("practice recall total").exits(2).says("no help in a mock");
    sandbox.xtask("practice submit").exits(1);
    sandbox.write("practice/sum/attempt-1.rs", "fn main() { println!(\"7\"); }");
    sandbox.write("mine.in", "40 2\n");
    sandbox.xtask("practice test mine.in").exits(0).says("answers nothing").never_says("42");

    solve(&sandbox, "sum").exits(0);
    sandbox.xtask("practice start total").exits(0);
    sandbox.xtask("practice complexity --time O(n)").exits(0).never_says("Scorecard");
    solve(&sandbox, "total").says("Scorecard: 2 of 2");
    let card = sandbox.xtask("practice complexity --time O(1) --space O(1)");
    card.says("target 15 min")
        .says("3 submits · O(n) time")
        .says("1 submit · O(1) time · O(1) space");
    card.says("To work on: checking");
}

#[test]
fn a_recall_before_the_first_attempt_counts_as_help() {
    let sandbox = sandbox();
    sandbox.xtask("practice recall sum --technique math --time n").exits(0);
    solve(&sandbox, "sum").says("with its lesson").says("tomorrow");
}
