//! This repository's own problems, and the page that lists them.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::support::{Said, Sandbox, repository};

fn catalogue() -> Vec<Value> {
    let sandbox = Sandbox::empty();
    let mut list = sandbox.command("list --json");
    list.current_dir(repository()).env("XTASK_PRACTICE_DIR", &sandbox.root);
    let mut problems = Said::by(&mut list).exits(0).json()["problems"].as_array().unwrap().clone();
    // Drafts and imports have no level, and need no row.
    problems.retain(|problem| problem["draft"] == false && !problem["level"].is_null());
    problems
}

#[test]
fn the_table_of_problems_is_in_step() {
    let page = fs::read_to_string(repository().join("docs/problems.md")).unwrap();
    let rows = page.lines().filter(|line| line.contains("/statement.md)"));
    let mut listed = BTreeSet::new();
    for (number, row) in (1..).zip(rows) {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        assert_eq!(cells[1], number.to_string(), "{row}");
        assert!(listed.insert(cells[2..5].join(" | ")), "{row} stands twice");
    }
    let row = |problem: &Value| {
        let (slug, level) = (problem["slug"].as_str().unwrap(), problem["level"].as_u64().unwrap());
        let name = ["easy", "medium", "hard", "hard"][(level as usize - 1) / 3];
        let topic = problem["topics"][0].as_str().unwrap_or("other");
        format!("[{slug}](../problems/{slug}/statement.md) | {name} {level} | {topic}")
    };
    let stored: BTreeSet<String> = catalogue().iter().map(row).collect();
    let (to_add, to_remove) = (&stored - &listed, &listed - &stored);
    assert!(stored == listed, "docs/problems.md lacks {to_add:#?} and has {to_remove:#?} too many");
}

/// What `check` cannot ask of a user's own problem, it is this repository's business to have.
#[test]
fn every_problem_has_a_model_answer_and_notes_that_teach() {
    let mut with_like = 0;
    for problem in catalogue() {
        let slug = problem["slug"].as_str().unwrap();
        let read = |path: String| {
            fs::read_to_string(repository().join(&path)).unwrap_or_else(|_| panic!("no {path}"))
        };
        let answer = read(format!("problems/{slug}/solution.py"));
        assert!(answer.starts_with("\"\"\""), "{slug}: solution.py opens with its insight");
        let reference = read(format!("crates/{slug}/src/main.rs"));
        let opening: String = reference.lines().take_while(|it| it.starts_with("//!")).collect();
        assert!(opening.contains("O("), "{slug}: the reference opens with its cost");

        let notes = read(format!("problems/{slug}/notes.md"));
        for heading in ["Hints", "The technique", "Why it is right", "Trace", "Follow"] {
            let section = notes.split("\n## ").find(|section| section.starts_with(heading));
            let lines = section.map_or(0, |section| section.trim().lines().count());
            assert!(lines > 2, "{slug}: notes.md has nothing under `## {heading}`");
        }

        let statement = read(format!("problems/{slug}/statement.md"));
        let like = problem["like"].as_array().unwrap();
        for title in like.iter().map(|title| title.as_str().unwrap()) {
            assert!(!statement.contains(title), "{slug}: the statement gives `{title}` away");
        }
        with_like += usize::from(!like.is_empty());
    }
    assert!(with_like * 5 >= catalogue().len() * 4, "only {with_like} problems have `like`");
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in docs.chain([repository().join("README.md")]) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_there = target.starts_with("https://") || page.with_file_name(target).exists();
            assert!(is_there, "{}: {target}", page.display());
        }
    }
}
