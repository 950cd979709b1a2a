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
