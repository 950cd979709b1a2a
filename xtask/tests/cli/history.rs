//! What the practice history adds up to, and that it is never lost.

use std::process::Stdio;

use jiff::{Timestamp, ToSpan, ZonedDateTime};
use serde_json::{Value, json};

#[cfg(unix)]
use crate::support::Said;
use crate::support::{SUM, Sandbox};

const HISTORY: &str = "practice/history.jsonl";
const FIRST_VERSION: &str = include_str!("../fixtures/history-v1.jsonl");

/// A line of the history, for a moment `minutes_ago`. A verdict stands for a submit.
fn record(slug: &str, attempt: usize, event: &str, minutes_ago: i64) -> String {
    let mut record = json!({
        "version": 1, "at": Timestamp::now().as_second() - 60 * minutes_ago, "day": "2020-01-01",
        "event": event, "problem": slug, "attempt": attempt,
        "file": format!("{slug}/attempt-{attempt}.rs"),
    });
    if event.len() == 2 {
        (record["event"], record["verdict"]) = ("submit".into(), event.into());
    }
    format!("{record}\n")
}

/// Attempts, separated by commas, each a row of events after its start.
fn attempts(slug: &str, story: &str) -> String {
    let attempts = (1..).zip(story.split(','));
    let events = attempts.flat_map(|(number, events)| {
        ["start"].into_iter().chain(events.split_whitespace()).map(move |event| (number, event))
    });
    events.map(|(number, event)| record(slug, number, event, 0)).collect()
}

fn listed(sandbox: &Sandbox, slug: &str) -> Value {
    let list = sandbox.xtask("list --json").exits(0).json();
    list["problems"].as_array().unwrap().iter().find(|it| it["slug"] == slug).unwrap().clone()
}

#[test]
fn the_first_format_opens_whole() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("other", SUM);
    sandbox.write(HISTORY, FIRST_VERSION);
    let (sum, other) = (listed(&sandbox, "sum"), listed(&sandbox, "other"));
    assert_eq!([&sum["status"], &sum["due"]], ["solved", "2026-01-02"]);
    assert_eq!([&other["status"], &other["due"]], ["attempted", "2026-01-03"]);

    let stats = sandbox.xtask("practice stats");
    stats.exits(0).never_says("warning").says("Solved 1 of 2, in 3 attempts").says("0 of 1");
    stats.says("design 30 min, implementation 50 min").says("also on record  gone");
    sandbox.xtask("practice start sum").exits(0);
    sandbox.xtask("practice drop").says("음수를 잊었다: \"-7\"");
    assert!(sandbox.read(HISTORY).starts_with(FIRST_VERSION));
}

#[test]
fn reviews_follow_the_ladder() {
    let sandbox = Sandbox::workspace();
    for (story, due) in [
        ("AC", "2020-01-04"),
        ("CE AC", "2020-01-04"),
        ("AC, AC", "2020-01-04"),
        ("hint AC", "2020-01-02"),
        ("AC, WA AC", "2020-01-02"),
        ("AC reveal", "2020-01-04"),
    ] {
        sandbox.write(HISTORY, attempts("sum", story));
        assert_eq!(listed(&sandbox, "sum")["due"], due, "{story}");
    }
}

#[test]
fn trouble_costs_one_rung_and_a_failure_costs_all() {
    let sandbox = Sandbox::workspace();
    // Three clean solves, each when it is due, reach the rung of 14 days.
    let days = ["2020-01-01", "2020-01-04", "2020-01-11", "2020-01-25"];
    for (last_attempt, due) in [
        ("AC", "2020-02-24"),
        ("WA AC", "2020-02-01"),
        ("hint AC", "2020-02-01"),
        ("reveal AC", "2020-01-26"),
        ("drop", "2020-01-26"),
    ] {
        let mut history = String::new();
        for line in attempts("sum", &format!("AC, AC, AC, {last_attempt}")).lines() {
            let mut record: Value = serde_json::from_str(line).unwrap();
            record["day"] = days[record["attempt"].as_u64().unwrap() as usize - 1].into();
            history += &format!("{record}\n");
        }
        sandbox.write(HISTORY, history);
        assert_eq!(listed(&sandbox, "sum")["due"], due, "{last_attempt}");
    }
}

#[test]
fn the_clocks_skip_a_pause_and_a_night() {
    let sandbox = Sandbox::workspace();
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    let submit_after = |events: &[(&str, i64)]| {
        let lines = events.iter().map(|&(event, ago)| record("sum", 1, event, ago));
        sandbox.write(HISTORY, lines.collect::<String>());
        sandbox.xtask("practice submit")
    };
    submit_after(&[("start", 900), ("code", 870), ("pause", 820)])
        .says("Solved in 1 h 20 min (design 30 min, implementation 50 min).");
    assert_eq!(listed(&sandbox, "sum")["best_seconds"].as_u64().unwrap() / 60, 80);
    submit_after(&[("start", 900), ("pause", 875)]).says("Solved in 25 min.");
    submit_after(&[("start", 900), ("test", 890)]).says("10 min, less a gap of over 2 h");
    assert_eq!(listed(&sandbox, "sum")["best_seconds"], Value::Null);
}

#[test]
#[cfg(unix)]
fn dates_are_local() {
    // These zones are 26 hours apart, so they never share a date.
    let dues = ["AAA12", "BBB-14"].map(|zone| {
        let sandbox = Sandbox::workspace();
        for command in ["practice start", "practice drop"] {
            Said::by(sandbox.command(command).env("TZ", zone)).exits(0);
        }
        listed(&sandbox, "sum")["due"].as_str().unwrap().to_string()
    });
    assert!(dues[0] < dues[1], "{dues:?}");
}

#[test]
fn start_picks_a_review_and_then_the_weakest_topic() {
    let sandbox = Sandbox::workspace();
    for (slug, level, topic) in [
        ("sum", 3, "math"),
        ("math-easy", 3, "math"),
        ("math-hard", 9, "math"),
        ("dp-easy", 2, "dp"),
    ] {
        sandbox.problem(slug, SUM);
        let settings = format!("level = {level}\ntopics = [\"{topic}\"]\n");
        sandbox.write(&format!("problems/{slug}/problem.toml"), settings);
    }
    let pick = |history: &str, flags: &str| {
        sandbox.write(HISTORY, history);
        let said = sandbox.xtask(&format!("practice start --json {flags}"));
        said.exits(0).json()["problem"].clone()
    };
    let long_ago = attempts("sum", "hint AC");
    let lately =
        long_ago.replace("2020-01-01", &(ZonedDateTime::now().date() + 1.day()).to_string());
    assert_eq!(pick("", ""), "dp-easy");
    assert_eq!(pick(&long_ago, ""), "sum");
    sandbox.xtask("list --due").says("sum").never_says("dp-easy");
    sandbox.xtask("list --unsolved --topic math --level easy").says("math-easy").never_says("sum");
    assert_eq!(pick(&lately, ""), "math-easy");
    assert_eq!(pick(&long_ago, "--topic dp"), "dp-easy");
    assert_eq!(pick(&long_ago, "--level hard"), "math-hard");
    sandbox.xtask("practice start --topic maths").exits(2).says("`math`");
}

#[test]
fn a_damaged_or_torn_line_costs_no_other() {
    let sandbox = Sandbox::workspace();
    let start = record("sum", 1, "start", 0);
    let damaged = format!("{start}\0\0{{oops\n{}{}", record("sum", 1, "AC", 0), &start[..30]);
    sandbox.write(HISTORY, &damaged);
    sandbox.xtask("practice note kept").exits(0).says("jsonl:2: this line is damaged").says(":4:");
    assert!(sandbox.read(HISTORY).starts_with(&format!("{damaged}\n{{")));
    sandbox.xtask("list").exits(0).never_says(":5:");
    assert_eq!(listed(&sandbox, "sum")["status"], "solved");
}

#[test]
fn a_newer_format_is_refused_and_left_alone() {
    let sandbox = Sandbox::workspace();
    let newer = format!("{FIRST_VERSION}{{\"version\":2}}\n");
    sandbox.write(HISTORY, &newer);
    for command in ["list", "practice start sum", "practice note x", "practice stats"] {
        sandbox.xtask(command).exits(2).says("jsonl:16: this is format version 2");
    }
    assert_eq!(sandbox.read(HISTORY), newer);
}

#[test]
fn commands_at_once_each_add_their_line() {
    let sandbox = Sandbox::workspace();
    let at_once = |line: &str| {
        let spawn = |_| sandbox.command(line).stdout(Stdio::null()).spawn().unwrap();
        let children: Vec<_> = (0..10).map(spawn).collect();
        children.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
    };
    at_once("practice start sum");
    at_once("practice note hello");
    let history = sandbox.read(HISTORY);
    let count = |event: &str| history.matches(&format!("\"event\":\"{event}\"")).count();
    assert_eq!([count("start"), count("resume"), count("note")], [1, 9, 10]);
    sandbox.xtask("list").never_says("warning");
}

#[test]
#[cfg(unix)]
fn a_full_disk_costs_no_record() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("practice start").exits(0);
    let before = sandbox.read(HISTORY);
    // A limit on file size cuts a write short, as a full disk does.
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_xtask")]);
    shell.args(["practice", "note", &"x".repeat(1500)]).current_dir(&sandbox.root);
    Said::by(shell.env_remove("XTASK_PRACTICE_DIR")).exits(2).says("earlier records are safe");
    assert_eq!(sandbox.read(HISTORY), before);
}
