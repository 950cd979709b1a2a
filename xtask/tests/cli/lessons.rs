//! `practice learn`, the plan's offers of lessons, and the code in this repository's lessons.

use std::fs;
use std::process::Command;

use crate::support::{SUM, Said, Sandbox, installed, repository};

/// Two problems on `math` and one on `stack`, with a lesson on each topic.
pub fn with_lessons() -> Sandbox {
    let sandbox = Sandbox::workspace();
    for (slug, topic, level) in [("sum", "math", 1), ("total", "math", 9), ("pile", "stack", 9)] {
        if slug != "sum" {
            sandbox.problem(slug, SUM);
        }
        let settings = format!("level = {level}\ntopics = [\"{topic}\"]\n");
        sandbox.write(&format!("problems/{slug}/problem.toml"), settings);
    }
    sandbox.write("docs/lessons/math.md", "# Math\n\nCount.\n\n## Problems\n\n- sum\n");
    sandbox.write("docs/lessons/Stack.md", "\u{feff}# Stack\r\n\r\nPush.\r\n");
    sandbox.xtask("practice plan --minutes 15").exits(0);
    sandbox
}

fn clean_solves(sandbox: &Sandbox) -> u64 {
    sandbox.xtask("practice stats --json").json()["topics"]["math"]["clean"].as_u64().unwrap()
}

#[test]
fn a_lesson_is_listed_and_found_by_its_first_letters() {
    Sandbox::workspace().xtask("practice learn").exits(2).says("docs/lessons/TOPIC.md");
    let sandbox = with_lessons();
    sandbox.xtask("practice learn").exits(0).says("math").says("stack").never_says("(read)");
    sandbox.xtask("practice learn MA").exits(0).says("Count.").says("total").never_says("pile");
    sandbox.xtask("practice learn stack").exits(0).says("Push.");
    sandbox.xtask("practice learn").says("math (read)");
    sandbox.xtask("practice learn stick").exits(2).says("no lesson on `stick`").says("stack");
}

#[test]
fn the_plan_offers_a_lesson_before_a_topic_and_after_a_failure() {
    let sandbox = with_lessons();
    sandbox.xtask("practice today").says("practice learn math").never_says("stack");
    sandbox.xtask("practice start sum").exits(0);
    sandbox.xtask("practice today").never_says("math");
    sandbox.xtask("practice drop").exits(0);
    sandbox.xtask("practice today").says("Worth a lesson: math");

    sandbox.xtask("practice start total").exits(0);
    sandbox.xtask("practice today").never_says("math");
    sandbox.xtask("practice drop").exits(0);
    sandbox.xtask("practice learn math").exits(0);
    sandbox.xtask("practice today").never_says("math");
}

#[test]
fn only_the_lesson_of_an_open_attempt_costs_a_clean_solve() {
    for (before, during, clean) in [("math", "stack", 1), ("stack", "math", 0)] {
        let sandbox = with_lessons();
        sandbox.xtask(&format!("practice learn {before}")).exits(0).never_says("hint");
        sandbox.xtask("practice start sum").exits(0);
        let lesson = sandbox.xtask(&format!("practice learn {during}"));
        lesson.exits(0).says("counts as a hint").never_says("sum");
        sandbox.write("practice/sum/attempt-1.rs", SUM);
        sandbox.xtask("practice submit").exits(0);
        assert_eq!(clean_solves(&sandbox), clean);
    }
}

#[test]
fn a_mock_has_no_lessons() {
    let sandbox = with_lessons();
    sandbox.xtask("practice mock").exits(0);
    sandbox.xtask("practice learn math").exits(2).says("no help in a mock");
    sandbox.xtask("practice today").never_says("learn");
}

/// Each lesson's file name, and all its blocks of one language joined.
fn code_of_lessons(language: &str) -> Vec<(String, String)> {
    let mut lessons = Vec::new();
    for entry in fs::read_dir(repository().join("docs/lessons")).unwrap().map(Result::unwrap) {
        let page = fs::read_to_string(entry.path()).unwrap();
        let blocks = page.split("```").skip(1).step_by(2);
        let code: String = blocks.filter_map(|block| block.strip_prefix(language)).collect();
        assert!(code.contains("assert"), "{entry:?} asserts nothing in {language}");
        lessons.push((entry.file_name().into_string().unwrap(), code));
    }
    lessons
}

#[test]
fn the_rust_in_each_lesson_runs() {
    let (sandbox, mut program, mut calls) = (Sandbox::empty(), String::new(), String::new());
    for (name, code) in code_of_lessons("rust") {
        let module = name.trim_end_matches(".md").replace('-', "_");
        program += &format!("mod {module} {{ {} }}\n", code.replace("fn main", "pub fn main"));
        calls += &format!("{module}::main();");
    }
    sandbox.write("lessons.rs", format!("{program} fn main() {{ {calls} }}"));
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Dwarnings", "lessons.rs"]).current_dir(&sandbox.root);
    Said::by(&mut rustc).exits(0);
    Said::by(&mut Command::new(sandbox.root.join("lessons"))).exits(0);
}

#[test]
fn the_python_in_each_lesson_runs() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::empty();
    for (name, code) in code_of_lessons("python") {
        sandbox.write(&name, code);
        Said::by(Command::new("python3").arg(name).current_dir(&sandbox.root)).exits(0);
    }
}
