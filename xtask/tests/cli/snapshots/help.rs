//! Every `--help`, and what a wrong command line gets.

use super::transcript::Transcript;
use crate::support::Sandbox;

/// The help of `command`, and of each command that it lists.
fn walk(transcript: &mut Transcript, command: &str) {
    let said = transcript.run(format!("{command} --help").trim_start());
    let Some((_, list)) = said.exits(0).stdout.split_once("Commands:\n") else { return };
    for line in list.lines().take_while(|line| !line.is_empty()) {
        // A description that is wrapped goes on further to the right.
        let name = line.strip_prefix("  ").unwrap().split(' ').next().unwrap();
        if !name.is_empty() && name != "help" {
            walk(transcript, format!("{command} {name}").trim_start());
        }
    }
}

#[test]
fn every_help() {
    let sandbox = Sandbox::empty();
    let mut transcript = Transcript::new(&sandbox);
    walk(&mut transcript, "");
    transcript.assert_matches("help");
}

#[test]
fn mistakes() {
    let sandbox = Sandbox::workspace();
    let mut transcript = Transcript::new(&sandbox);
    for command in [
        "tset",
        "test --jbos 2",
        "test --shard 3/2",
        "test --compare roughly",
        "test sun",
        "test sum --case nothing",
        "test sum --solution missing.py",
        "run sum --solver brute",
        "stress sum",
        "bench sum --growth",
        "new sum",
        "new Two_Sum",
        "list --topic graph",
        "practice start --lang cobol",
        "practice submit",
        "practice mock",
    ] {
        transcript.run(command);
    }
    transcript.comment("A key of problem.toml is misspelt.");
    sandbox.write("problems/sum/problem.toml", "title = \"Sum\"\ntime_limit = 5\n");
    transcript.run("show sum");
    transcript.assert_matches("mistakes");
}

#[test]
fn documents_on_an_error() {
    let sandbox = Sandbox::workspace();
    let mut transcript = Transcript::new(&sandbox);
    for command in [
        "test sun",
        "test --jbos 2",
        "stress sun",
        "bench sun",
        "list --topic graph",
        "show sun",
        "practice start sun",
        "practice test",
        "practice submit",
    ] {
        transcript.run(&format!("{command} --json"));
    }
    transcript.comment("The history is from a later release.");
    sandbox.write("practice/history.jsonl", "{\"version\":99}\n");
    transcript.run("practice stats --json");
    transcript.assert_matches("json-errors");
}
