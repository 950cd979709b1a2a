//! Tasks in parts: what is hidden, what carries over, the one clock, and the mock.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::support::{SUM, Sandbox};

/// A task of three parts, `sum`, `more` and `most`, each of which [`SUM`] solves.
pub fn task() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/sum/problem.toml", "topics = [\"a\"]\ntime = \"O(n)\"\n");
    for (slug, previous) in [("more", "sum"), ("most", "more")] {
        sandbox.problem(slug, SUM);
        let settings = format!("topics = [\"{slug}\"]\nfollows = \"{previous}\"\n");
        sandbox.write(&format!("problems/{slug}/problem.toml"), settings);
    }
    sandbox.write("problems/most/notes.md", "## Which design made this easy\n\nOne fold.\n");
    sandbox
}

/// Records a solve of `sum` that took 20 minutes, and ended an hour ago.
fn solve_first_part(sandbox: &Sandbox) {
    let record = |minutes_ago: i64, mut event: Value| {
        let at = Timestamp::now().as_second() - 60 * minutes_ago;
        let common =
            json!({"version": 1, "at": at, "day": "2020-01-01", "problem": "sum", "attempt": 1});
        event.as_object_mut().unwrap().extend(common.as_object().unwrap().clone());
        format!("{event}\n")
    };
    let start = record(80, json!({"event": "start", "file": "sum/attempt-1.rs"}));
    let submit = record(60, json!({"event": "submit", "verdict": "AC"}));
    sandbox.write("practice/history.jsonl", start + &submit);
    sandbox.write("practice/sum/attempt-1.rs", format!("// mine\n{SUM}"));
}

#[test]
fn a_later_part_is_hidden_until_the_one_before_is_accepted() {
    let sandbox = task();
    sandbox.xtask("list").says("sum").never_says("more").never_says("most");
    sandbox.xtask("list --topics").says("most");
    assert_eq!(sandbox.xtask("show most --json").json()["follows"], "more");
    assert_eq!(sandbox.xtask("list --json").json()["problems"][0]["follows"], "sum");
    sandbox.xtask("practice plan --minutes 300").exits(0);
    assert_eq!(sandbox.xtask("practice today --json").json()["new"], json!(["sum"]));
    sandbox.xtask("practice start most").exits(2).says("hidden").says("practice start sum");
    sandbox.write("list.txt", "most\nmore\n");
    sandbox.xtask("practice plan --list list.txt").exits(0).says("1 problem");
    sandbox.xtask("practice today").says("the next on your list");
    sandbox.xtask("practice mock").exits(2).says("two unseen problems");

    solve_first_part(&sandbox);
    sandbox.xtask("list").says("more").never_says("most");
    let today = sandbox.xtask("practice today --json").json();
    assert_eq!((&today["current"], &today["new"]), (&json!("more"), &json!([])));
    sandbox.xtask("practice start most").exits(2).says("practice start more");
}

#[test]
fn each_part_starts_from_the_users_code_and_goes_on_with_one_clock() {
    let sandbox = task();
    solve_first_part(&sandbox);
    sandbox.write("practice/sum/tests.txt", "# my tests\n");
    sandbox.write("practice/sum/helper.rs", "use sum::Thing;\n");
    let started = sandbox.xtask("practice start");
    assert_eq!(sandbox.read("practice/more/helper.rs"), "use more::Thing;\n");
    started.says("part 2 of 3").says("a copy of your code for sum").says("clock is at 20 min");
    assert_eq!(sandbox.read("practice/more/tests.txt"), "# my tests\n");
    sandbox.remove("practice/more/tests.txt");
    let code = sandbox.read("practice/more/attempt-1.rs");
    assert_eq!(code, sandbox.read("practice/sum/attempt-1.rs"));
    sandbox.xtask("practice submit").exits(0).says("clock is at 20 min").says("start most");

    // The accepted copy serves once the file is gone.
    sandbox.remove("practice/more/attempt-1.rs");
    sandbox.xtask("practice start").says("part 3 of 3").says("clock is at 20 min");
    assert_eq!(sandbox.read("practice/most/attempt-1.rs"), code);
    sandbox.xtask("practice submit").exits(0).says("target is 90 min").says("One fold.");
    sandbox.xtask("practice start most --lang c").exits(0).never_says("a copy");

    // A part that is solved and not due does not have to be done again.
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-2.rs", SUM);
    sandbox.xtask("practice submit").exits(0).never_says("start more");
    assert_eq!(sandbox.xtask("practice today --json").json()["current"], Value::Null);
}

#[test]
fn a_task_is_one_mock_that_lasts_between_its_parts() {
    let sandbox = task();
    sandbox.xtask("practice skip more").exits(0);
    sandbox.xtask("practice mock --task").exits(0).says("3 parts in 90 min");
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    sandbox.xtask("practice submit").exits(0).never_says("Scorecard").never_says("complexity");
    sandbox.xtask("practice reveal").exits(2).says("no help in a mock");
    sandbox.xtask("rename most last").exits(0);
    sandbox.xtask("practice start").says("part 2 of 3").says("Mock: ");
    sandbox.xtask("practice submit").exits(0).never_says("Scorecard");
    sandbox.xtask("practice start").says("part 3 of 3").says("Mock: ");
    sandbox.xtask("practice drop").says("Scorecard: 2 of 3 solved").says("of 90 min");
    sandbox.xtask("practice mock --task last").exits(2).says("that you have not begun");
}

#[test]
fn a_chain_of_parts_stays_whole_or_its_fault_is_named() {
    let sandbox = task();
    sandbox.xtask("remove more").exits(2).says("most follows more");
    sandbox.xtask("rename more further").exits(0);
    assert_eq!(sandbox.xtask("show most --json").json()["follows"], "further");
    for (previous, complaint) in [
        ("farther", "there is no problem `farther`"),
        ("most", "the parts lead in a circle"),
        ("sum", "further follows sum too"),
    ] {
        let settings = format!("\u{feff}level = 2\r\n  follows = '{previous}'\r\n");
        sandbox.write("problems/most/problem.toml", settings);
        sandbox.xtask("test most").exits(2).says(&format!("problem.toml:2: {complaint}"));
    }
}

#[test]
fn a_real_part_shows_only_its_new_methods_and_the_copy_builds_with_its_library() {
    let sandbox = Sandbox::with_problems(&["game-memory", "game-memory-2"]);
    sandbox.xtask("practice start game-memory").exits(0).says("fn put(");
    let solution = |slug| sandbox.read(&format!("crates/{slug}/src/main.rs"));
    sandbox.write("practice/game-memory/attempt-1.rs", solution("game-memory"));
    sandbox.xtask("practice submit").exits(0);
    sandbox.xtask("practice start").says("Add to Store:").says("fn scan(").never_says("fn put(");
    assert!(sandbox.read("practice/game-memory-2/attempt-1.rs").contains("use game_memory_2::"));
    sandbox.xtask("practice test").exits(1).says("missing").says("remove_all");
    sandbox.xtask("practice start --lang go").says("Total(prefix) returns");
}
