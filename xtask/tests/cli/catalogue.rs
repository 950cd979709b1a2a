//! This repository's own problems, and the page that lists them.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;

use crate::support::{SUM, Said, Sandbox, repository};

fn catalogue() -> Vec<Value> {
    let sandbox = Sandbox::empty();
    let mut list = sandbox.command("list --json");
    list.current_dir(repository()).env("XTASK_PRACTICE_DIR", &sandbox.root);
    let mut problems = Said::by(&mut list).exits(0).json()["problems"].as_array().unwrap().clone();
    // A user's own problems are not held to the catalogue's standards.
    problems.retain(|problem| {
        let path = format!("problems/{}/problem.toml", problem["slug"].as_str().unwrap());
        let settings = fs::read_to_string(repository().join(path)).unwrap_or_default();
        settings.lines().any(|line| line == "catalogue = true")
    });
    problems
}

/// The catalogue without the later parts of its tasks, which the manual does not give away.
fn listed() -> Vec<Value> {
    catalogue().into_iter().filter(|problem| problem["follows"].is_null()).collect()
}

/// The main topics, in an order of study.
const TOPICS: [&str; 20] = [
    "arrays",
    "hashing",
    "two-pointers",
    "sliding-window",
    "stack",
    "strings",
    "binary-search",
    "linked-list",
    "tree",
    "trie",
    "heap",
    "intervals",
    "greedy",
    "backtracking",
    "graph",
    "dp",
    "bits",
    "math",
    "simulation",
    TASKS,
];
const TASKS: &str = "multi-part";
const TABLES_START: &str = "<!-- From here on, a test writes this page. -->\n";

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

fn level(problem: &Value) -> u64 {
    problem["level"].as_u64().unwrap()
}

fn row(problem: &Value) -> String {
    let (slug, level) = (problem["slug"].as_str().unwrap(), level(problem));
    let name = ["easy", "medium", "hard", "hard"][(level as usize - 1) / 3];
    let core = if problem["core"] == true { "core" } else { "" };
    let techniques = texts(&problem["topics"]).into_iter().skip(1).collect::<Vec<_>>().join(", ");
    let like = texts(&problem["like"]).join("; ").replace('|', "\\|");
    let link = format!("[{slug}](../problems/{slug}/statement.md)");
    format!("| {link} | {name} {level} | {core} | {techniques} | {like} |\n")
}

/// A table for each main topic. One that is not in [`TOPICS`] comes last.
fn tables() -> String {
    let mut by_topic: BTreeMap<(usize, String), Vec<Value>> = BTreeMap::new();
    for problem in listed() {
        let topic = problem["topics"][0].as_str().unwrap_or("other").to_string();
        let place = TOPICS.iter().position(|known| *known == topic).unwrap_or(TOPICS.len());
        by_topic.entry((place, topic)).or_default().push(problem);
    }
    let mut text = String::new();
    for ((_, topic), mut problems) in by_topic {
        problems.sort_by_key(|problem| (level(problem), problem["core"] != true));
        text += &format!("\n### {topic}\n\n| problem | level | | techniques | like |\n");
        text += "|---|---|---|---|---|\n";
        text.extend(problems.iter().map(row));
    }
    text
}

/// Holds the part of a page after [`TABLES_START`] to `written`.
fn keep_in_step(name: &str, written: &str) {
    let path = repository().join(name);
    let page = fs::read_to_string(&path).unwrap();
    let (opening, _) = page.split_once(TABLES_START).unwrap();
    let current = format!("{opening}{TABLES_START}{written}");
    if std::env::var_os("INSTA_UPDATE").is_some_and(|value| value == "always") {
        return fs::write(path, current).unwrap();
    }
    let command = "INSTA_UPDATE=always cargo test -p xtask --test cli catalogue";
    assert!(page == current, "{name} is out of step; run `{command}`");
}

#[test]
fn the_tables_of_problems_are_in_step() {
    keep_in_step("docs/problems.md", &tables());
}

#[test]
fn each_topic_has_a_lesson_that_lists_its_problems() {
    let mut problems = listed();
    problems.sort_by_key(|problem| (level(problem), problem["core"] != true));
    assert!(problems.iter().all(|it| TOPICS.contains(&it["topics"][0].as_str().unwrap())));
    for topic in TOPICS {
        let mut list = "\n".to_string();
        for problem in problems.iter().filter(|problem| problem["topics"][0] == topic) {
            let (slug, level) = (problem["slug"].as_str().unwrap(), level(problem));
            let core = if problem["core"] == true { ", core" } else { "" };
            list +=
                &format!("1. [{slug}](../../problems/{slug}/statement.md), level {level}{core}\n");
        }
        keep_in_step(&format!("docs/lessons/{topic}.md"), &list);
    }
}

const NOTES_HEADINGS: [&str; 9] = [
    "Hints",
    "In one line",
    "Brute force",
    "The technique",
    "Why it is right",
    "Trace",
    "Complexity",
    "Common mistakes",
    "Follow-ups",
];

fn section<'a>(page: &'a str, heading: &str) -> &'a str {
    let mut sections = page.split("\n## ");
    sections.find_map(|section| section.strip_prefix(heading)).unwrap_or_default().trim()
}

/// What `check` cannot ask of a user's own problem, it is this repository's business to have.
#[test]
fn every_problem_has_model_answers_constraints_and_notes_that_teach() {
    let mut with_like = 0;
    for problem in catalogue() {
        let slug = problem["slug"].as_str().unwrap();
        let read = |path: String| {
            fs::read_to_string(repository().join(&path)).unwrap_or_else(|_| panic!("no {path}"))
        };
        let answer = read(format!("problems/{slug}/solution.py"));
        assert!(answer.starts_with("\"\"\""), "{slug}: solution.py opens with its insight");
        for extension in ["java", "cpp", "js", "go"].iter().filter(|_| problem["core"] == true) {
            let answer = read(format!("problems/{slug}/solution.{extension}"));
            assert!(answer.contains("O("), "{slug}: solution.{extension} states its cost");
        }
        let has_quiz = read(format!("problems/{slug}/problem.toml")).contains("\n[quiz]\nsizes = ");
        assert_eq!(has_quiz, problem["topics"][0] != TASKS, "{slug}");
        if problem["core"] == true {
            let mistakes = read(format!("problems/{slug}/mistakes.toml"));
            assert!(mistakes.matches("[[mistake]]").count() >= 3, "{slug} has too few mistakes");
        }
        let reference = read(format!("crates/{slug}/src/main.rs"));
        let opening: String = reference.lines().take_while(|it| it.starts_with("//!")).collect();
        assert!(opening.contains("O("), "{slug}: the reference opens with its cost");

        let notes = read(format!("problems/{slug}/notes.md"));
        for heading in NOTES_HEADINGS {
            assert!(!section(&notes, heading).is_empty(), "{slug}: notes.md lacks `## {heading}`");
        }
        let follow_ups = section(&notes, "Follow-ups");
        assert!(follow_ups.split("\n- ").all(|it| it.contains("**Answer:**")), "{slug}");
        for key in ["time", "space"] {
            let cost = problem[key].as_str().unwrap_or_else(|| panic!("{slug} has no `{key}`"));
            assert!(section(&notes, "Complexity").contains(cost), "{slug}: the notes lack {cost}");
        }

        let statement = read(format!("problems/{slug}/statement.md"));
        for heading in ["Input", "Output", "Constraints"] {
            assert!(!section(&statement, heading).is_empty(), "{slug} lacks `## {heading}`");
        }
        let like = texts(&problem["like"]);
        for title in &like {
            assert!(!statement.contains(title), "{slug}: the statement gives `{title}` away");
        }
        with_like += usize::from(!like.is_empty());
    }
    assert!(with_like * 5 >= listed().len() * 4, "only {with_like} problems have `like`");
}

#[test]
fn the_catalogue_has_every_level_and_a_core_in_every_topic() {
    let problems = catalogue();
    let count =
        |is_counted: &dyn Fn(&Value) -> bool| problems.iter().filter(|it| is_counted(it)).count();
    assert!(count(&|problem| level(problem) <= 3) >= 30, "too few are easy");
    assert!(count(&|problem| level(problem) >= 7) >= 22, "too few are hard");
    let core = count(&|problem| problem["core"] == true);
    assert!((70..90).contains(&core), "a core of {core} is not a month's work");
    for topic in TOPICS.into_iter().filter(|topic| *topic != TASKS) {
        let in_core = count(&|problem| problem["core"] == true && problem["topics"][0] == topic);
        assert!(in_core > 0, "the core has nothing on {topic}");
    }
}

#[test]
fn a_later_part_has_the_cases_of_the_part_before_and_notes_on_design() {
    let inputs = |slug: &str| -> Vec<String> {
        let files = fs::read_dir(repository().join("problems").join(slug)).unwrap();
        let paths = files.map(|entry| entry.unwrap().path());
        let inputs = paths.filter(|path| path.extension().is_some_and(|it| it == "in"));
        inputs.map(|path| fs::read_to_string(path).unwrap()).collect()
    };
    let later_parts: Vec<Value> =
        catalogue().into_iter().filter(|problem| problem["follows"].is_string()).collect();
    assert!(later_parts.len() >= 18, "six tasks have three later parts each");
    for part in later_parts {
        let (slug, previous) = (part["slug"].as_str().unwrap(), part["follows"].as_str().unwrap());
        let own = inputs(slug);
        assert!(inputs(previous).iter().all(|input| own.contains(input)), "{slug} lacks a case");
        let notes = fs::read_to_string(repository().join(format!("problems/{slug}/notes.md")));
        assert!(!section(&notes.unwrap(), "Which design made this easy").is_empty(), "{slug}");
    }
}

#[test]
fn the_core_is_what_is_marked_or_else_everything() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("add-up", SUM);
    sandbox.xtask("list --core").exits(0).says("add-up").says("sum");
    sandbox.write("problems/sum/problem.toml", "core = true\n");
    sandbox.xtask("list --core").exits(0).never_says("add-up").says("sum");
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in docs.filter(|path| path.is_file()).chain([repository().join("README.md")]) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_there = target.starts_with("https://") || page.with_file_name(target).exists();
            assert!(is_there, "{}: {target}", page.display());
        }
    }
}
