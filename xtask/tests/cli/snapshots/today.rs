//! The day's work, the plan and readiness.

use jiff::{Timestamp, ToSpan};
use serde_json::json;

use super::transcript::Transcript;
use crate::support::{SUM, Sandbox};

const HISTORY: &str = "practice/history.jsonl";
const SETTINGS: &str = "practice/settings.toml";

fn catalogue() -> Sandbox {
    let sandbox = Sandbox::workspace();
    for (slug, level, topic) in [
        ("sum", 2, "math"),
        ("coins", 3, "dp"),
        ("stairs", 4, "dp"),
        ("towers", 7, "dp"),
        ("ferries", 4, "graph"),
        ("bridges", 6, "graph"),
        ("lamps", 3, "bits"),
        ("masks", 5, "bits"),
    ] {
        sandbox.problem(slug, SUM);
        let settings = format!("level = {level}\ntopics = [\"{topic}\"]\n");
        sandbox.write(&format!("problems/{slug}/problem.toml"), settings);
    }
    sandbox
}

/// The records of a first attempt that took `minutes`, and ended with the last of `events`.
fn attempt(
    transcript: &Transcript,
    slug: &str,
    days_ago: i64,
    minutes: i64,
    events: &str,
) -> String {
    let day = (transcript.today - days_ago.days()).to_string();
    let end = Timestamp::now().as_second() - days_ago * 24 * 60 * 60;
    let mut text = String::new();
    for event in events.split(' ') {
        let at = if event == "start" { end - 60 * minutes } else { end };
        let record = json!({
            "version": 1, "at": at, "day": day, "event": event, "problem": slug, "attempt": 1,
            "verdict": "AC", "problems": [slug], "minutes": 45,
        });
        text += &format!("{record}\n");
    }
    text
}

#[test]
fn back_after_two_weeks() {
    let sandbox = catalogue();
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("practice today");

    transcript.comment("Two weeks ago: a clean solve, a hint, and a mock that was left running.");
    let mut history = attempt(&transcript, "sum", 16, 10, "start submit");
    history += &attempt(&transcript, "lamps", 15, 20, "start hint submit");
    history += &attempt(&transcript, "ferries", 14, 0, "start mock");
    sandbox.write(HISTORY, &history);
    for command in ["today", "today --json", "stats", "stats --json"] {
        transcript.run(&format!("practice {command}"));
    }
    sandbox.xtask("practice start").says("ferries/attempt").never_says("Mock");

    transcript.comment("Nearly an hour went on another problem today.");
    sandbox.write(HISTORY, history + &attempt(&transcript, "coins", 0, 55, "start submit"));
    transcript.run("practice today");
    assert_eq!(sandbox.xtask("practice start --json").json()["problem"], "ferries");
    transcript.assert_matches("practice-today");
}

#[test]
fn a_plan() {
    let sandbox = catalogue();
    let mut transcript = Transcript::new(&sandbox);
    let today = transcript.today;
    transcript.run("practice plan");
    for (days, minutes) in [(30, 45), (3, 60), (0, 60), (-1, 60)] {
        let flags = format!("--until {} --minutes {minutes}", today + days.days());
        let command = sandbox.command(&format!("practice plan {flags}"));
        let shown = format!("practice plan --until [TODAY{days:+}] --minutes {minutes}");
        transcript.run_command(&shown, command);
        if days > 0 {
            transcript.run("practice today");
        }
    }
    for flags in ["--until 2031-02-30", "--until friday", "--minutes 0", "--clear"] {
        transcript.run(&format!("practice plan {flags}"));
    }
    for settings in ["\nuntil = \"soon\"\n", "minutes = 1.5\n", "until = 2020-01-01\n"] {
        sandbox.write(SETTINGS, settings);
        transcript.cat(SETTINGS);
        transcript.run("practice plan");
    }
    transcript.assert_matches("practice-plan");
}

#[test]
fn settings_keep_what_the_user_wrote() {
    let sandbox = catalogue();
    let tables = "\n# My laptop is slow.\n[time_factor]\npython = 5 # at least\n";
    sandbox.write(SETTINGS, format!("# Mine.\nlang = 'cobol' # for now\n{tables}"));
    sandbox.xtask("practice lang Python").exits(0).says("python");
    let before = format!("# Mine.\nlang = \"python\" # for now\n{tables}");
    assert_eq!(sandbox.read(SETTINGS), before);
    for before in [before.replace('\n', "\r\n"), tables.to_string(), before] {
        sandbox.write(SETTINGS, &before);
        sandbox.xtask("practice plan --until 2999-01-01 --minutes 30").exits(0);
        sandbox.xtask("practice plan --minutes 90").says("90 min a day").says("2999-01-01");
        sandbox.xtask("practice plan --clear").exits(0);
        assert_eq!(sandbox.read(SETTINGS), before);
    }
    sandbox.write(SETTINGS, "\nlang = \n");
    sandbox.xtask("practice lang go").exits(2).says("settings.toml:2");
    assert_eq!(sandbox.read(SETTINGS), "\nlang = \n");
}

#[test]
fn lang_is_offered_until_one_is_stored() {
    let sandbox = catalogue();
    sandbox.xtask("practice lang").exits(0).says("rust, as no language is stored");
    sandbox.xtask("practice start sum").exits(0).never_says("practice lang");
    sandbox.xtask("practice start coins --lang python").exits(0).says("practice lang python");
    sandbox.xtask("practice lang python").exits(0);
    sandbox.xtask("practice start lamps").exits(0).says("attempt-1.py");
    sandbox.xtask("practice start masks --lang c").exits(0).never_says("practice lang");
}

#[test]
fn a_failure_offers_more_of_its_technique_and_names_no_topic() {
    let sandbox = catalogue();
    sandbox.xtask("practice start stairs").exits(0);
    for command in ["practice drop", "practice reveal"] {
        sandbox.xtask(command).exits(0).says("easiest first: coins, towers.");
    }
    sandbox.xtask("practice today").says("like stairs").never_says("dp");
    assert_eq!(sandbox.xtask("practice start --json").json()["problem"], "coins");
    sandbox.write("practice/coins/attempt-1.rs", SUM);
    sandbox.xtask("practice submit").exits(0).never_says("towers");
}

#[test]
fn a_submit_after_the_mock_has_ended_still_counts() {
    let sandbox = catalogue();
    sandbox.xtask("practice mock").exits(0).says("sum and");
    sandbox.xtask("practice mock --end").exits(0).says("back for review");
    assert!(sandbox.xtask("practice today --json").json()["current"].is_null());
    sandbox.xtask("practice hint").exits(2).says("ended with its mock");
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    sandbox.xtask("practice submit").exits(0).says("Solved").says("tomorrow");
}
