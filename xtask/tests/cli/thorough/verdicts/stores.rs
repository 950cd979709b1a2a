//! Commands that store at the same time, and limits that nothing can meet.

use std::process::Stdio;

use jiff::Timestamp;
use serde_json::json;

use crate::support::{SUM, Said, Sandbox, eventually, installed};

fn at_once(sandbox: &Sandbox, commands: &[String]) -> Vec<Said> {
    let mut children = Vec::new();
    for arguments in commands {
        let mut command = sandbox.command(arguments);
        children.push(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    }
    children.into_iter().map(|child| Said::from(child.wait_with_output().unwrap())).collect()
}

#[test]
fn parallel_adds_are_all_stored_whole() {
    let sandbox = Sandbox::workspace();
    for round in 0..30 {
        let mut commands = Vec::new();
        for number in 4 * round..4 * round + 4 {
            sandbox.write(&number.to_string(), format!("{number}\n"));
            commands.push(format!("add sum --input {number} --output {number}"));
        }
        for said in at_once(&sandbox, &commands) {
            said.exits(0);
        }
    }
    for number in 1..=120 {
        let read = |side| sandbox.read(&format!("problems/sum/case-{number}.{side}"));
        assert_eq!(read("in"), read("out"));
    }
    assert_eq!(sandbox.snapshot("problems/sum").len(), 2 * 122);
}

#[test]
fn one_slug_is_made_once() {
    let sandbox = Sandbox::workspace();
    sandbox.case("cases/1", "1\n", "1\n");
    for round in 0..10 {
        for said in at_once(&sandbox, &vec![format!("import old-{round} cases"); 4]) {
            said.exits(0);
        }
        let made = at_once(&sandbox, &vec![format!("new new-{round}"); 4]);
        assert_eq!(made.iter().filter(|said| said.code == Some(0)).count(), 1);
        for said in made.iter().filter(|said| said.code != Some(0)) {
            said.exits(2).never_says("os error");
        }
    }
}

#[test]
fn an_import_raises_a_limit_that_nothing_can_meet() {
    let sandbox = Sandbox::workspace();
    sandbox.write("task.json", r#"{"name":"Tiny","timeLimit":1,"memoryLimit":1,"tests":[]}"#);
    let said = sandbox.xtask("import tiny task.json");
    said.exits(0).says("memory limit of 1 MB").says("time limit of 1 ms");
    let settings = sandbox.read("problems/tiny/problem.toml");
    assert!(settings.contains("time_limit_ms = 250\nmemory_limit_mb = 64\n"), "{settings}");
}

#[test]
fn a_late_submit_starts_no_second_clock() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("other", SUM);
    let (now, mut history) = (Timestamp::now().as_second(), String::new());
    let story = [("sum", "start", 60), ("other", "start", 40), ("sum", "submit", 50)];
    for (slug, event, minutes_ago) in story {
        let record = json!({
            "version": 1, "at": now - 60 * minutes_ago, "day": "2020-01-01", "event": event,
            "problem": slug, "attempt": 1, "file": format!("{slug}/attempt-1.rs"), "verdict": "WA",
        });
        history += &format!("{record}\n");
    }
    sandbox.write("practice/history.jsonl", history);
    sandbox.xtask("practice start sum").exits(0);
    sandbox.xtask("practice pause").exits(0).says("20 min");
}

#[test]
fn an_attempt_that_is_dropped_during_its_submit_stays_dropped() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/sum/problem.toml", "time_limit_ms = 60000\n");
    sandbox.xtask("practice start sum --lang python").exits(0);
    let (started, go) = (sandbox.root.join("started"), sandbox.root.join("go"));
    let waits = format!(
        "import os, time\nopen({started:?}, 'w')\n\
         while not os.path.exists({go:?}): time.sleep(0.01)\nprint(sum(map(int, input().split())))"
    );
    sandbox.write("practice/sum/attempt-1.py", waits);
    let submit = sandbox.command("practice submit").stdout(Stdio::piped()).spawn().unwrap();
    eventually("the submit", || started.exists());
    sandbox.xtask("practice drop").exits(0);
    sandbox.write("go", "");
    Said::from(submit.wait_with_output().unwrap()).exits(0);
    assert!(!sandbox.read("practice/history.jsonl").contains("submit"));
}

#[test]
fn a_refused_practice_command_has_every_field() {
    let sandbox = Sandbox::workspace();
    // Every practice command refuses a history of a newer format.
    sandbox.write("practice/history.jsonl", "{\"version\":2}\n");
    let refusals = [
        ("start", json!({"problem": null, "file": null})),
        ("today", json!({"current": null, "due": [], "recall": [], "new": []})),
        ("test", json!({"results": [], "skipped": []})),
        ("submit", json!({"results": [], "skipped": [], "growth": null, "own_tests": null})),
    ];
    for (command, expected) in &refusals {
        let mut document = sandbox.xtask(&format!("practice {command} --json")).exits(2).json();
        let errors = document.as_object_mut().unwrap().remove("errors").unwrap();
        assert!(errors[0].as_str().unwrap().contains("format version 2"), "{command}: {errors}");
        assert_eq!(&document, expected, "{command}");
    }

    // The same commands print no other field when they work.
    sandbox.remove("practice/history.jsonl");
    for (command, refusal) in &refusals {
        let document = sandbox.xtask(&format!("practice {command} --json")).json();
        for field in document.as_object().unwrap().keys().filter(|field| *field != "errors") {
            assert!(refusal.get(field).is_some(), "a refused `{command}` lacks `{field}`");
        }
    }
}
