//! `init`, and the life of a workspace of one's own.

use std::collections::BTreeMap;
use std::process::Command;

use crate::support::{SUM, Said, Sandbox, installed, repository};

pub fn git(sandbox: &Sandbox, arguments: &str) -> Said {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=Tester", "-c", "user.email=tester@example.com"]);
    Said::by(git.args(arguments.split(' ')).current_dir(&sandbox.root))
}

pub fn commit(sandbox: &Sandbox) {
    git(sandbox, "add -A").exits(0);
    git(sandbox, "commit -q -m work").exits(0);
}

#[test]
fn the_runners_copy_of_the_libraries_is_in_step() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    let mut files = BTreeMap::new();
    for (path, bytes) in sandbox.snapshot("crates") {
        let text = String::from_utf8(bytes).unwrap();
        // The copy has no tests, and its workspace has no licence of its own.
        let text = text
            .split("\n[dev-dependencies]")
            .next()
            .unwrap()
            .replace("license.workspace", "license");
        let text = text.replace("license = true", "license = \"MIT\"");
        if !path.contains("/tests/") {
            files.insert(
                format!("crates/{path}"),
                text.lines().map(String::from).collect::<Vec<_>>(),
            );
        }
    }
    let current = serde_json::to_string(&files).unwrap() + "\n";
    let path = repository().join("xtask/src/authoring/init/libraries.json");
    if std::env::var_os("INSTA_UPDATE").is_some_and(|value| value == "always") {
        return std::fs::write(path, current).unwrap();
    }
    let command = "INSTA_UPDATE=always cargo test -p xtask --test cli in_step";
    assert!(
        std::fs::read_to_string(path).unwrap() == current,
        "kit or testgen has changed; run `{command}`"
    );
}

#[test]
fn a_new_workspace_takes_every_kind_of_problem_through_cargo() {
    let sandbox = Sandbox::empty();
    sandbox.write("README.md", "Mine\n");
    sandbox.write(".gitignore", "*.log");
    sandbox.xtask("init .").exits(0).says("README.md was there already");
    assert!(
        sandbox.read("README.md") == "Mine\n"
            && sandbox.read(".gitignore").starts_with("*.log\n/target")
    );
    let before = sandbox.snapshot("");
    sandbox.xtask("init .").exits(2).says("Cargo.toml exists");
    assert_eq!(sandbox.snapshot(""), before);

    let cargo = |dir: &str, arguments: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.arg("xtask").args(arguments).current_dir(sandbox.root.join(dir));
        Said::by(cargo.env_remove("CARGO_TARGET_DIR").env_remove("XTASK_PRACTICE_DIR"))
    };
    cargo("", &["list"]).exits(0).says("No problem fits");
    cargo("problems", &["new", "twice", "--full", "--signature", "int twice(int n)"])
        .exits(0)
        .says("cargo xtask import");
    assert!(sandbox.read("Cargo.lock").contains("name = \"twice\""));
    cargo("", &["add", "twice", "--name", "sample-1", "--call", "2", "--returns", "4"]).exits(0);
    cargo("", &["practice", "start", "twice"]).exits(0);
    sandbox.edit("practice/twice/attempt-1.rs", "todo!()", "unsafe { n.unchecked_mul(2) }");
    cargo("practice", &["practice", "submit"]).exits(0).never_says("warning");
    cargo("", &["practice", "keep", "--reference"]).exits(0);
    sandbox.edit("crates/twice/src/bin/twice-brute.rs", "todo!()", "n + n");
    cargo("", &["stress", "twice", "--runs", "5"]).exits(0);
}

#[test]
fn two_people_add_problems_with_no_conflict() {
    if !installed("git") {
        return;
    }
    let sandbox = Sandbox::empty();
    sandbox.xtask("init .").exits(0);
    git(&sandbox, "init -q -b main").exits(0);
    commit(&sandbox);
    for slug in ["boj-1", "boj-2"] {
        git(&sandbox, &format!("checkout -q -b {slug} main")).exits(0);
        sandbox.xtask(&format!("new {slug}")).exits(0);
        sandbox.xtask(&format!("add {slug} --input README.md --output README.md")).exits(0);
        sandbox.xtask(&format!("test {slug}")).exits(1);
        commit(&sandbox);
    }
    git(&sandbox, "merge -q --no-edit boj-1").exits(0);
    sandbox.xtask("list").exits(0).says("boj-1").says("boj-2");
}

#[test]
fn a_conflict_in_this_repositorys_lock_file_leaves_cargo_working() {
    if !installed("git") {
        return;
    }
    let sandbox = Sandbox::workspace();
    sandbox.copy(".gitattributes");
    sandbox.copy(".gitignore");
    sandbox.xtask("test").exits(0);
    git(&sandbox, "init -q -b main").exits(0);
    commit(&sandbox);
    for slug in ["aa", "ab"] {
        git(&sandbox, &format!("checkout -q -b {slug} main")).exits(0);
        sandbox.xtask(&format!("new {slug}")).exits(0);
        commit(&sandbox);
    }
    git(&sandbox, "merge -q --no-edit aa").exits(1).says("Cargo.lock");
    sandbox.xtask("test").exits(0);
    assert!(["\"aa\"", "\"ab\""].iter().all(|name| sandbox.read("Cargo.lock").contains(name)));
}

fn three_problems() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write(".gitignore", "/target\n/removed\n*.log\nCargo.lock\n");
    sandbox.problem("boj-1", SUM);
    sandbox.problem("boj-22", SUM);
    let settings = "title = \"줄 | 세우기\"\nnumber = 2252\nlike = [\"Two Sum\"]\ndraft = true\n[extra]\nweek = [3]\n";
    sandbox.write("problems/boj-22/problem.toml", settings);
    sandbox
}

fn judged(said: Said) -> Vec<String> {
    let mut problems = said.exits(0).column("problem");
    problems.dedup();
    problems
}

#[test]
fn problems_are_selected_by_pattern_and_by_path() {
    let sandbox = three_problems();
    sandbox.xtask("new boj-3").exits(0);
    assert_eq!(judged(sandbox.xtask("test boj-* --json")), ["boj-1", "boj-22"]);
    assert_eq!(
        judged(sandbox.xtask("test crates/sum/src/main.rs problems/boj-1/ --json")),
        ["boj-1", "sum"]
    );
    assert_eq!(judged(sandbox.xtask("test . --json")), ["boj-1", "sum"]);
    let inside = sandbox.root.join("crates/boj-22/src");
    assert_eq!(judged(Said::by(sandbox.command("test . --json").current_dir(inside))), ["boj-22"]);
    sandbox.xtask("test cf-*").exits(2).says("no problem matches `cf-*`");
    sandbox.xtask("test boj-* --solution crates/sum/src/main.rs").exits(2).says("one SLUG");
    sandbox.xtask("check boj-?").exits(0).says("boj-1").never_says("boj-22");

    for words in ["2252", "세우기", "two SUM", "*2", "crates/boj-22"] {
        let listed = sandbox.xtask(&format!("list {words} --json")).exits(0).json();
        let slugs: Vec<_> =
            listed["problems"].as_array().unwrap().iter().map(|it| &it["slug"]).collect();
        assert_eq!(slugs, ["boj-22"], "{words}");
    }
    let index = sandbox.xtask("list boj --markdown");
    index.exits(0).says("| [boj-22](problems/boj-22) | 줄 \\| 세우기 |").never_says("[sum]");
    index.says("[main](crates/boj-1/src/main.rs)").never_says("crates/boj-3");
}

#[test]
fn changed_follows_a_library_that_another_library_uses() {
    if !installed("git") {
        return;
    }
    let sandbox = Sandbox::workspace();
    for (name, dependencies) in [
        ("inner", ""),
        ("outer", "inner = { path = \"../inner\" }"),
        ("sum", "outer = { path = \"../outer\" }"),
    ] {
        let package = format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n");
        sandbox.write(
            &format!("crates/{name}/Cargo.toml"),
            format!("{package}[dependencies]\n{dependencies}\n"),
        );
        sandbox.write(&format!("crates/{name}/src/lib.rs"), "");
    }
    git(&sandbox, "init -q").exits(0);
    commit(&sandbox);
    sandbox.write("crates/inner/src/lib.rs", "pub const ONE: i32 = 1;\n");
    assert_eq!(judged(sandbox.xtask("test --json --changed")), ["sum"]);
}

#[test]
fn changed_selects_what_differs_from_a_revision() {
    if !installed("git") {
        return;
    }
    let sandbox = three_problems();
    sandbox.xtask("test --changed").exits(2).says("git repository");
    git(&sandbox, "init -q").exits(0);
    assert_eq!(judged(sandbox.xtask("test --json --changed")).len(), 3);
    commit(&sandbox);
    for command in ["test", "check"] {
        sandbox
            .xtask(&format!("{command} --changed"))
            .exits(0)
            .says("No problem differs from HEAD");
    }
    sandbox.case("problems/boj-22/new case", "1\n", "1\n");
    sandbox.edit("crates/sum/src/main.rs", "a + b", "b + a");
    assert_eq!(judged(sandbox.xtask("test --json --changed")), ["boj-22", "sum"]);
    commit(&sandbox);
    assert_eq!(judged(sandbox.xtask("test boj-* --json --changed HEAD~1")), ["boj-22"]);
    sandbox.xtask("test --changed=--output=x").exits(2).says("no revision");
}

#[test]
fn remove_keeps_what_git_cannot_restore_and_frees_the_name() {
    if !installed("git") {
        return;
    }
    let sandbox = three_problems();
    git(&sandbox, "init -q").exits(0);
    commit(&sandbox);
    sandbox.xtask("remove boj-1").exits(0).says("last commit");
    assert!(
        !sandbox.has("crates/boj-1") && !sandbox.has("problems/boj-1") && !sandbox.has("removed")
    );

    sandbox.write("problems/sum/ignored.log", "mine");
    sandbox.xtask("remove sum").exits(0).says("removed/sum");
    assert_eq!(sandbox.read("removed/sum/problems/sum/ignored.log"), "mine");
    sandbox.xtask("new sum").exits(0);
    sandbox.xtask("remove sum").exits(0).says("removed/sum-2");
    for name in [".", "..", "../crates", "nope"] {
        sandbox.xtask(&format!("remove {name}")).exits(2).says("there is no problem");
    }
}

#[test]
fn rename_takes_the_solvers_and_the_practice_history_along() {
    let sandbox = Sandbox::with_problems(&["bun-money"]);
    sandbox.xtask("practice start bun-money").exits(0);
    sandbox.write("practice/bun-money/attempt-1.rs", sandbox.read("crates/bun-money/src/main.rs"));
    sandbox.xtask("practice note mine").exits(0);
    sandbox.xtask("rename bun-money kit").exits(2).says("taken");
    sandbox.xtask("rename bun-money buns").exits(0);

    assert!(
        !sandbox
            .snapshot("")
            .keys()
            .any(|path| !path.starts_with("target") && path.contains("bun-money"))
    );
    sandbox.xtask("test").exits(0).says("buns-brute");
    sandbox.xtask("practice test").exits(0);
    sandbox.xtask("practice writeup buns").exits(0).says("buns::run").says("- mine");
    let mut check = Command::new("cargo");
    Said::by(
        check
            .args(["check", "-q"])
            .current_dir(sandbox.root.join("practice"))
            .env_remove("CARGO_TARGET_DIR"),
    )
    .exits(0);

    sandbox.xtask("remove buns").exits(0);
    sandbox.xtask("new other").exits(0);
    sandbox.xtask("rename other buns").exits(2).says("attempts at an earlier problem");
}

#[test]
fn full_adds_what_is_missing_later() {
    let sandbox = Sandbox::with_problems(&[]);
    sandbox.problem("sum", SUM);
    let mut new = sandbox.command("new twice --source https://example.com/1 --title");
    Said::by(new.args(["A \"b\"", "--signature", "def twice(n: int) -> int:"])).exits(0);
    assert!(
        sandbox
            .read("problems/twice/problem.toml")
            .starts_with("title = \"A \\\"b\\\"\"\nsource = \"https://example.com/1\"")
    );
    sandbox.edit("crates/twice/src/main.rs", "todo!()", "2 * n");

    let before = sandbox.snapshot("");
    for slug in ["sum", "twice"] {
        sandbox.xtask(&format!("new {slug} --full")).exits(0).says(&format!("{slug}-gen.rs"));
        sandbox.xtask(&format!("new {slug} --full")).exits(0).says("has all its files");
    }
    let after = sandbox.snapshot("");
    assert!(
        before.iter().all(|(path, bytes)| path == "crates/sum/Cargo.toml" || after[path] == *bytes)
    );
    sandbox.edit("crates/twice/src/bin/twice-brute.rs", "todo!()", "n + n");
    sandbox.write("crates/sum/src/bin/sum-brute.rs", SUM);
    sandbox.xtask("add twice --call 2").exits(0);
    sandbox.xtask("stress twice --runs 5").exits(0);
    sandbox.xtask("test sum").exits(0);
}

#[test]
fn a_writeup_has_the_users_notes_each_solver_and_their_figures() {
    let sandbox = three_problems();
    sandbox.write("crates/boj-22/src/bin/boj-22-dfs.rs", format!("// ```\n{SUM}"));
    sandbox
        .write("problems/boj-22/notes.md", "# 제목\n\n## 아이디어\n\n위상 **정렬**\n\n## Hints\n");
    let said = sandbox.xtask("writeup boj-22");
    said.exits(0)
        .says("# 줄 \\| 세우기\n")
        .says("2252")
        .says("## 아이디어\n\n위상 **정렬**")
        .never_says("Hints");
    said.says("## boj-22-dfs\n\n````rust\n// ```")
        .says("| boj-22-dfs | ")
        .says("too small to tell");

    sandbox.write("problems/boj-22/notes.md", "<!-- open");
    sandbox.xtask("writeup boj-22").exits(0).says("```text\n<!-- open\n```");
    sandbox.edit("crates/boj-22/src/main.rs", "a + b", "a - b");
    assert_eq!(sandbox.xtask("writeup boj-22").exits(1).stdout, "");
}
