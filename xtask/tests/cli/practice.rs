//! An attempt, from `practice start` to its verdict.

use std::process::Command;

use crate::support::{Running, SUM, Said, Sandbox, installed, sum_but};

const ATTEMPT: &str = "practice/sum/attempt-1.rs";
const NOTES: &str = "# Sum\n\n## Hints\n\n1. Nudge.\n2. Push.\n3. Add\n   them.\n\n\
                     ## Intended complexity\n\nLinear.\n\n## Follow-up\n\n- And a product?\n";

fn started() -> Sandbox {
    let sandbox = Sandbox::whole_problem();
    sandbox.write("problems/sum/notes.md", NOTES);
    sandbox.xtask("practice start sum").exits(0);
    sandbox
}

/// Each secret is a word of the problem's reference solver, and none is in the starter.
#[track_caller]
fn assert_keeps_secrets(sandbox: &Sandbox, slug: &str, secrets: &[&str]) {
    let reference = sandbox.read(&format!("crates/{slug}/src/main.rs"));
    let starter = sandbox.read(&format!("practice/{slug}/attempt-1.rs"));
    for secret in secrets {
        assert!(reference.contains(secret), "{slug}'s reference has no {secret:?} to give away");
        assert!(!starter.contains(secret), "{secret:?} in:\n{starter}");
    }
}

#[test]
fn going_back_to_a_language_takes_up_its_file() {
    let sandbox = started();
    sandbox.xtask("practice start sum --lang c").exits(0).says("attempt-2.c");
    sandbox.xtask("practice start sum --lang rust").exits(0).says(ATTEMPT);
    sandbox.xtask("practice start sum --lang c").exits(0).says("attempt-2.c");
    sandbox.xtask("practice drop").exits(0);
    sandbox.xtask("practice start sum --lang rust").exits(0).says("attempt-3.rs");
}

#[test]
fn the_typed_starter_gives_nothing_away_and_changes_nothing_tracked() {
    let sandbox = Sandbox::with_problems(&["beer-walk"]);
    sandbox.write(".gitignore", "/target\nCargo.lock\n");
    let git =
        |args: &str| Said::by(Command::new("git").args(args.split(' ')).current_dir(&sandbox.root));
    git("init -q").exits(0);
    git("add .").exits(0);
    let before = git("status --porcelain").stdout;

    let said = sandbox.xtask("practice start");
    said.exits(0).says("Beer Walk").says("1000 ms, 128 MiB").says("Why this one");
    said.never_says("bfs").never_says("graph");
    let path = "practice/beer-walk/attempt-1.rs";
    let starter = sandbox.read(path);
    assert!(starter.contains("festival: Point) -> bool {\n    todo!()\n}"), "{starter}");
    assert_keeps_secrets(&sandbox, "beer-walk", &["VecDeque", "queue", "breadth", "LONGEST_LEG"]);
    sandbox.xtask("practice test").exits(1).says("not yet implemented");

    sandbox.edit(path, "todo!()", "home.distance_to(festival) <= 1000");
    sandbox.xtask("practice submit").exits(1).says("wrong answer").says("smallest found");
    sandbox.write(path, sandbox.read("crates/beer-walk/src/main.rs"));
    sandbox.xtask("practice submit").exits(0).says("with 1 failed submit").says("reference");
    assert_eq!(git("status --porcelain").stdout, before);
}

#[test]
fn a_design_problem_gives_a_struct_and_a_tree_problem_its_nodes() {
    let sandbox = Sandbox::with_problems(&["desk-cards", "pear-picking"]);
    for (slug, given, secrets) in [
        (
            "desk-cards",
            "impl CardBox for Desk {\n    fn new(capacity: usize) -> Self {",
            ["link", "HashMap", "DIVIDER"],
        ),
        (
            "pear-picking",
            "// #[derive(Debug, PartialEq, Eq)]\n// pub struct TreeNode {",
            ["next_tier", "reverse", "widest tier"],
        ),
    ] {
        sandbox.xtask(&format!("practice start {slug}")).exits(0);
        let starter = sandbox.read(&format!("practice/{slug}/attempt-1.rs"));
        assert!(starter.contains(given), "{starter}");
        assert_keeps_secrets(&sandbox, slug, &secrets);
        sandbox.xtask("practice test").exits(1).says("not yet implemented");
    }
}

#[test]
fn starting_again_resumes_and_a_new_attempt_keeps_the_old_file() {
    let sandbox = started();
    sandbox.write(ATTEMPT, SUM);
    let file = |said: Said| said.exits(0).json()["file"].as_str().unwrap().replace('\\', "/");
    assert!(file(sandbox.xtask("practice start --json")).ends_with(ATTEMPT));
    sandbox.xtask("practice submit").exits(0).says("Linear.").says("And a product?");
    assert!(file(sandbox.xtask("practice start sum --json")).ends_with("attempt-2.rs"));
    assert_eq!(sandbox.read(ATTEMPT), SUM);

    // A broken attempt stops no other.
    sandbox.write(ATTEMPT, "nonsense");
    sandbox.write("practice/sum/attempt-2.rs", SUM);
    assert_eq!(sandbox.xtask("practice test --json").exits(0).column("case"), ["sample-1"]);
}

#[test]
fn a_reference_that_does_not_parse_gives_the_blank_starter() {
    let sandbox = Sandbox::for_small_inputs(&["beer-walk"]);
    sandbox.edit("crates/beer-walk/src/main.rs", "fn solve(", "fn solve((");
    sandbox.xtask("practice start beer-walk").exits(0);
    assert!(sandbox.read("practice/beer-walk/attempt-1.rs").contains("read the input"));
}

#[test]
fn the_starter_imports_only_what_the_signature_names() {
    let sandbox = Sandbox::for_small_inputs(&["beer-walk"]);
    let reference = "use std::{collections::{BinaryHeap, HashMap}, fmt::{self, Write}};\n\
        fn solve<'a>(mut a: &'a mut HashMap<u8, u8>) -> fmt::Result { Ok(()) }\n\
        fn main() { beer_walk::run(solve) }\n";
    sandbox.write("crates/beer-walk/src/main.rs", reference);
    sandbox.xtask("practice start beer-walk").exits(0);
    let starter = sandbox.read("practice/beer-walk/attempt-1.rs");
    assert!(starter.starts_with("use std::{collections::HashMap, fmt::{self}};\n"), "{starter}");
    assert!(starter.contains("fn solve<'a>(a: &'a mut HashMap<u8, u8>)"), "{starter}");
}

#[test]
fn every_language_has_a_starter_that_compiles_and_fails() {
    let sandbox = Sandbox::workspace();
    for (language, tool) in [
        ("rust", "rustc"),
        ("python", "python3"),
        ("cpp", "g++"),
        ("c", "gcc"),
        ("java", "javac"),
        ("javascript", "node"),
        ("go", "go"),
    ] {
        if installed(tool) {
            sandbox.xtask(&format!("practice start sum --lang {language}")).exits(0);
            assert_eq!(sandbox.xtask("practice test --json").exits(1).column("verdict"), ["RE"]);
        }
    }
}

#[test]
fn the_language_follows_the_users_setting() {
    let sandbox = Sandbox::workspace();
    sandbox.write("practice/settings.toml", "\nlang = \"cobol\"\n");
    sandbox.xtask("practice start").exits(2).says("settings.toml:2: `lang` is one of");
    sandbox.write("practice/settings.toml", "lang = \"python\"\n");
    sandbox.xtask("practice start").exits(0).says("attempt-1.py");
}

#[test]
fn test_shows_debug_output_and_takes_an_input_of_ones_own() {
    let sandbox = started();
    sandbox.write(ATTEMPT, sum_but("true", "eprintln!(\"so far so good\")"));
    sandbox.xtask("practice test").exits(0).says("so far so good").never_says("negative");
    Said::given(&mut sandbox.command("practice test -"), "40 2\n").exits(0).says("42");
    sandbox.write(ATTEMPT, SUM.replace("a + b", "a * b"));
    sandbox.write("mine.txt", "40 2\n");
    sandbox.xtask("practice test mine.txt").exits(1).says("1 - 42").says("1 + 0");
}

#[test]
fn a_draft_can_be_practised_with_no_reference() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("import fresh problems/sum").exits(0);
    sandbox.xtask("practice start fresh").exits(0).says("There is no statement.md");
    sandbox.write("practice/fresh/attempt-1.rs", "fn main() { println!(\"3\") }");
    let again = "practice test problems/fresh/negative.in";
    sandbox.xtask("practice submit").exits(1).says(again);
    sandbox.xtask(again).exits(1).says("1 - -7");
    sandbox.write("practice/fresh/attempt-1.rs", SUM);
    sandbox.xtask("practice submit").exits(0).never_says("reference");
}

#[test]
fn watch_runs_again_after_a_save() {
    let sandbox = started();
    let running = Running::start(sandbox.command("practice test --watch"));
    assert!(running.until("Watching").contains("FAIL"));
    sandbox.write(ATTEMPT, SUM);
    running.until("ok    sample-1");
}

#[test]
fn submit_tells_slow_from_wrong() {
    let sandbox = started();
    let slow = sum_but("text.len() > 150", "loop { std::hint::black_box(()) }");
    sandbox.write(ATTEMPT, &slow);
    sandbox.xtask("practice submit").exits(1).says("Too slow, though right on the small tests.");

    sandbox.write(ATTEMPT, slow.replace("{sum}\")", "{}\", sum.min(11))"));
    let said = sandbox.xtask("practice submit");
    said.exits(1).never_says("too slow").says("1 + 11");
    let input = said.stdout.lines().find_map(|line| line.strip_prefix("  input")).unwrap();
    assert_eq!(input.split_whitespace().count(), 2, "{said:?}");

    sandbox.write(ATTEMPT, slow.replace("text.len() > 150", "text.contains('-')"));
    sandbox.xtask("practice submit").says("10 -20 3").says("never ends").never_says("Correct");

    sandbox.write(ATTEMPT, "nonsense");
    assert_eq!(sandbox.xtask("practice submit --json").exits(1).column("verdict"), ["CE"]);
    sandbox.write(ATTEMPT, SUM);
    sandbox.xtask("practice submit").exits(0).says("with 3 failed submits");
}

#[test]
fn hints_come_one_at_a_time_and_a_note_after_the_next_attempt() {
    let sandbox = started();
    sandbox.xtask("practice hint").exits(0).says("Hint 1 of 3").says("Nudge").never_says("Push");
    sandbox.xtask("practice hint").says("Push").never_says("Add");
    sandbox.xtask("practice hint").says("Add\nthem.");
    sandbox.xtask("practice hint").says("no more");
    sandbox.xtask("practice reveal").exits(0).says("Linear.").says("split_whitespace");
    sandbox.write(ATTEMPT, SUM);
    sandbox.xtask("practice submit").says("3 hints and the solution shown").says("tomorrow");
    sandbox.xtask("practice note mind the -7\x1b[2J").exits(0);

    sandbox.xtask("practice start sum").never_says("mind the");
    sandbox.xtask("practice drop").exits(0).says("mind the -7").never_says("\x1b");
    sandbox.xtask("practice hint").exits(2).says("sum is dropped");
}

#[test]
fn a_mock_has_two_topics_no_help_and_a_scorecard() {
    let sandbox = Sandbox::workspace();
    for (slug, level, topic) in [("sum", 2, "math"), ("twin", 3, "math"), ("far", 9, "graph")] {
        if slug == "far" {
            sandbox.xtask("practice mock").exits(2).says("from different topics");
        }
        sandbox.problem(slug, SUM);
        let settings = format!("level = {level}\ntopics = [\"{topic}\"]\n");
        sandbox.write(&format!("problems/{slug}/problem.toml"), settings);
    }
    sandbox.xtask("practice mock").exits(0).says("sum and far in 55 min").never_says("math");
    for command in ["hint", "reveal", "pause"] {
        sandbox.xtask(&format!("practice {command}")).exits(2).says("mock");
    }
    sandbox.xtask("practice drop").exits(0).never_says("reveal");
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-2.rs", SUM);
    sandbox.xtask("practice submit").exits(0).says("practice start far").never_says("Scorecard");
    sandbox.xtask("practice start far").says("left.");
    sandbox.xtask("practice drop").says("Scorecard: 1 of 2 solved").says("far  unsolved");
}

#[test]
fn the_practice_folder_may_lie_elsewhere() {
    let sandbox = Sandbox::workspace();
    let dir = sandbox.root.with_file_name("desk \"'$x");
    let xtask = |line| Said::by(sandbox.command(line).env("XTASK_PRACTICE_DIR", &dir));
    xtask("practice test").exits(2).says("no attempt yet");
    xtask("practice start").exits(0);
    std::fs::write(dir.join("sum/attempt-1.rs"), SUM).unwrap();
    xtask("practice submit").exits(0);
    assert!(dir.join("history.jsonl").exists() && !sandbox.has("practice"));
}

#[test]
fn another_project_is_no_practice_folder_and_a_lost_problem_is_named() {
    let sandbox = started();
    sandbox.write("theirs/Cargo.toml", "[package]\n");
    let mut start = sandbox.command("practice start");
    Said::by(start.env("XTASK_PRACTICE_DIR", "theirs")).exits(2).says("holds another project");
    assert_eq!(sandbox.snapshot("theirs").len(), 1);
    ["crates/sum", "problems/sum"].iter().for_each(|dir| sandbox.remove(dir));
    sandbox.xtask("practice test").exits(2).says("your attempt is at sum, which is gone");
}

#[test]
fn cargo_xtask_works_inside_a_practice_folder_wherever_it_is_moved() {
    let sandbox = started();
    // It stands in for the runner's crate, and hands over to the runner that is under test.
    let shim = format!(
        "fn main() {{ std::process::Command::new({:?}).args(std::env::args().skip(1)).status().unwrap(); }}",
        env!("CARGO_BIN_EXE_xtask")
    );
    sandbox.write("xtask/src/main.rs", shim);
    sandbox.write(
        "xtask/Cargo.toml",
        "[package]\nname = \"xtask\"\nedition = \"2021\"\n[workspace]\n",
    );
    sandbox.copy(".cargo");
    let note_in = |dir: &str, text: &str| {
        let mut cargo = Command::new("cargo");
        cargo.args(["xtask", "practice", "note", text]).current_dir(sandbox.root.join(dir));
        Said::by(cargo.env_remove("XTASK_PRACTICE_DIR").env_remove("CARGO_TARGET_DIR"))
            .says("Noted");
    };
    note_in("practice/sum", "first");
    std::fs::rename(sandbox.root.join("practice"), sandbox.root.join("moved")).unwrap();
    note_in("moved/sum", "second");
    let history = sandbox.read("moved/history.jsonl");
    assert!(history.contains("first") && history.contains("second") && !sandbox.has("practice"));
}
