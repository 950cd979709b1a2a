//! Commands that store several files, killed at each of their renames and removals in turn.

#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::process::Command;

use crate::support::{Sandbox, installed};

/// Runs the command under strace, which kills it as it enters the `nth` call of one of `syscalls`.
/// Returns false if the command ended before that.
fn kill_at(sandbox: &Sandbox, arguments: &str, syscalls: &str, nth: usize) -> bool {
    let output = Command::new("strace")
        .args(["-f", "-o", "/dev/null", "-e", &format!("inject={syscalls}:signal=KILL:when={nth}")])
        .arg(env!("CARGO_BIN_EXE_xtask"))
        .args(arguments.split(' '))
        .current_dir(&sandbox.root)
        .env_remove("XTASK_WORKSPACE")
        .output()
        .unwrap();
    assert!(matches!(output.status.code(), None | Some(0)), "{output:?}");
    output.status.code().is_none()
}

fn visible_files(sandbox: &Sandbox) -> BTreeMap<String, Vec<u8>> {
    let mut files = sandbox.snapshot("");
    files.retain(|path, _| !path.contains(".xtask-"));
    files
}

fn workspace() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.case("given", "4 5\n", "9\n");
    sandbox.write("pkg/problem.yaml", "validation: custom\n");
    sandbox.case("pkg/data/secret/1", "1\n", "1\n");
    sandbox.write("pkg/output_validators/any/any.py", "exit(42)\n");
    sandbox.write("pkg/problem_statement/problem.md", "Add.\n");
    sandbox.write("page.txt", "Add them.\nInput: 7 1\nOutput: 8\nInput: 2\nOutput: 2\n");
    sandbox.write("task.json", r#"{"name":"A","tests":[{"input":"1","output":"1"}]}"#);
    sandbox
}

#[test]
fn a_killed_store_is_absent_or_finished_by_the_next_command() {
    if !installed("strace") {
        return;
    }
    for command in [
        "new fresh",
        "import fresh pkg",
        "import sum pkg",
        "import fresh task.json",
        "import sum page.txt",
        "remove sum",
        "add sum --input given.in --output given.out",
        "add sum --input given.in --output given.out --name negative --replace",
    ] {
        let uninterrupted = workspace();
        let before = visible_files(&uninterrupted);
        uninterrupted.xtask(command).exits(0);
        let after = visible_files(&uninterrupted);

        let (mut absent, mut finished) = (0, 0);
        for syscalls in ["/^rename(at)?$", "renameat2", "/^unlink$", "unlinkat"] {
            for nth in 1.. {
                let sandbox = workspace();
                if !kill_at(&sandbox, command, syscalls, nth) {
                    break;
                }
                let killed = visible_files(&sandbox);
                let is_part_of = |whole: &BTreeMap<String, Vec<u8>>| {
                    // A folder that is moved is whole in one place or the other.
                    let mut stored = killed.iter().filter(|it| !it.0.starts_with("removed/"));
                    stored.all(|(path, bytes)| whole.get(path) == Some(bytes))
                };
                assert!(is_part_of(&before) || is_part_of(&after), "{command}: old and new mixed");

                sandbox.xtask("list").exits(0);
                if visible_files(&sandbox) == before {
                    absent += 1;
                    sandbox.xtask(command).exits(0);
                } else {
                    finished += 1;
                }
                assert!(visible_files(&sandbox) == after, "{command}: {syscalls} {nth}");
            }
        }
        assert!(absent >= 1 && finished >= 2, "{command}: {absent} absent, {finished} finished");
    }
}

#[test]
fn a_file_that_appears_after_the_kill_is_kept_and_the_store_is_undone() {
    if !installed("strace") {
        return;
    }
    let sandbox = workspace();
    let replace = "add sum --input given.in --output given.out --name negative --replace";
    assert!(kill_at(&sandbox, replace, "/^rename(at)?$", 4));
    assert_eq!(sandbox.read("problems/sum/negative.in"), "4 5\n");
    sandbox.write("problems/sum/negative.out", "mine\n");

    sandbox.xtask("list").exits(2).says("negative.out exists").says("run it again");
    assert_eq!(sandbox.read("problems/sum/negative.in"), "10 -20 3\n");
    assert_eq!(sandbox.read("problems/sum/negative.out"), "mine\n");
    sandbox.xtask("list").exits(0);
}

#[test]
fn a_killed_rename_loses_no_file_and_no_record() {
    if !installed("strace") {
        return;
    }
    let practised = || {
        let sandbox = workspace();
        sandbox.write("crates/sum/src/lib.rs", "pub fn one() {}");
        sandbox.write("crates/sum/src/bin/sum-brute.rs", "fn main() { sum::one() }");
        sandbox.xtask("practice start sum --blank").exits(0);
        sandbox.xtask("practice note mine").exits(0);
        sandbox
    };
    let mut finished = 0;
    for syscalls in ["/^rename(at)?$", "renameat2", "/^unlink$"] {
        for nth in 1.. {
            let sandbox = practised();
            if !kill_at(&sandbox, "rename sum total", syscalls, nth) {
                break;
            }
            assert!(sandbox.has("crates/sum/Cargo.toml") || sandbox.has("crates/total/Cargo.toml"));
            sandbox.xtask("list").exits(0);
            let slug = if sandbox.has("crates/sum") { "sum" } else { "total" };
            finished += usize::from(slug == "total");
            let brute = sandbox.read(&format!("crates/{slug}/src/bin/{slug}-brute.rs"));
            assert!(
                brute.contains(&format!("{slug}::one"))
                    && sandbox.has(&format!("problems/{slug}/negative.in"))
            );
            sandbox
                .xtask(&format!("practice writeup {slug}"))
                .exits(0)
                .says("- mine")
                .says("fn main");
        }
    }
    assert!(finished >= 5, "{finished} were finished");
}
